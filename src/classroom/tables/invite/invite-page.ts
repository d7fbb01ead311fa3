import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ArrowLeft, Download } from 'lucide';
import { villageShape } from '../../../art/village-marks.ts';
import { findRelay } from '../../../room/link/find-relay.ts';
import { downloadJson, fileName } from '../../../platform/files.ts';
import { icon } from '../../../ui/icon.ts';
import { MAX_LINK_LENGTH } from '../../../platform/link-payload.ts';
import { localize } from '../../../ui/localize.ts';
import { fitsQrCode } from '../../../ui/qr-code.ts';
import { shareAddress } from '../../../platform/share-address.ts';
import { villagesAt, type Lesson, type Table } from '../../../lesson/lesson.ts';
import { lessonMessages } from '../../../lesson/messages.ts';
import type { OpenRecord } from '../../../storage/open-record.ts';
import { LessonPageBase } from '../../lesson-page-base.ts';
import '../copy-field.ts';
import { parcelOf, printInvitationFile, printInvitationLink } from './parcel.ts';
import { tableMessages } from '../messages.ts';
import { posterStyles } from '../poster.styles.ts';
import { links } from '../../../common/links.ts';

/** The characters of a code that two lines hold at full size. */
const TWO_LINES = 24;

function saveFile(lesson: Lesson): void {
  downloadJson(fileName(lesson.name, 'tables.json'), printInvitationFile(lesson));
}

/** For the projector: one code, link and file that start every table of a lesson. */
@customElement('invite-page')
export class InvitePage extends LessonPageBase<'handIn'> {
  static override styles = [
    posterStyles,
    css`
      .code {
        padding: var(--space-4) var(--space-6);
        border: 2px dashed var(--brand);
        border-radius: var(--radius);
        background: var(--surface);
        font:
          700 var(--text-code-shown) / 1.2 ui-monospace,
          monospace;
        text-align: center;
      }

      .code.long {
        font-size: var(--text-fluid-heading);
      }

      .seating {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
        gap: var(--space-5);
        overflow-wrap: anywhere;
      }
    `,
  ];

  protected readonly partName = 'handIn';
  @state() private address = shareAddress();

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.address) void this.askServer();
  }

  /** A server that is open to the school's network knows its address there. */
  private async askServer(): Promise<void> {
    const addresses = (await findRelay())?.addresses ?? [];
    this.address = addresses.find((address) => shareAddress(address)) ?? null;
  }

  protected renderRecord({ data: lesson }: OpenRecord<Lesson>): TemplateResult {
    const words = localize(tableMessages);
    const text = words.invite;
    const { address } = this;
    const parcel = parcelOf(lesson);
    const wholeLink = address ? printInvitationLink(address, parcel) : '';
    const link = wholeLink.length <= MAX_LINK_LENGTH ? wholeLink : '';
    const hasQrCode = link !== '' && fitsQrCode(link);
    const whyNoQrCode = !address ? text.localOnly : link ? text.tooDense : text.tooLong;
    const codeSize = parcel.code.length > TWO_LINES ? 'long' : '';
    const linkField = html`<copy-field
      class="screen-only"
      hasFile
      .text=${link}
      .label=${words.link}
      .action=${words.copyLink}
    ></copy-field>`;
    return html`
      <div class="page">
        <div class="poster">
          ${hasQrCode ? html`<qr-code .text=${link}></qr-code>` : nothing}
          <div class="stack">
            <h1>${hasQrCode ? text.scan : text.typeOnly}</h1>
            ${hasQrCode ? html`<h2>${text.type}</h2>` : nothing}
            <p class="lead">${text.steps(address ?? text.anyCopy)}</p>
            <p class="code ${codeSize}" translate="no">${parcel.code}</p>
            <p class="lead">${text.thenPick}</p>
            ${hasQrCode ? nothing : html`<p class="notice">${whyNoQrCode}</p>`}
            ${parcel.pack ? html`<p class="notice">${text.ownPack}</p>` : nothing}
            ${parcel.tables ? html`<p class="notice">${text.ownNames}</p>` : nothing}
            ${link ? linkField : nothing}
            <div class="row screen-only">
              <a class="button primary" href=${links.lesson(lesson.id)}
                >${icon(ArrowLeft)} ${text.back}</a
              >
              <button class="button" @click=${() => saveFile(lesson)}>
                ${icon(Download)} ${words.saveFile}
              </button>
            </div>
          </div>
        </div>
        ${lesson.tables.some(({ groups }) => groups?.flat().length) ? this.renderSeating(lesson) : nothing}
      </div>
    `;
  }

  private renderSeating(lesson: Lesson): TemplateResult {
    const seatsOf = (table: Table, index: number): TemplateResult => html`
      <div class="panel">
        <h3>${localize(lessonMessages).table(index + 1)}</h3>
        ${villagesAt(lesson, table).map(
          (village, seat) => html`
            <p>
              ${villageShape(village.mark)}
              <strong>${localize(village.name)}</strong>
              ${table.groups?.[seat]?.join(', ')}
            </p>
          `,
        )}
      </div>
    `;
    return html`
      <h2>${localize(tableMessages).invite.whoSitsWhere}</h2>
      <div class="seating">${lesson.tables.map(seatsOf)}</div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'invite-page': InvitePage;
  }
}
