import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ArrowLeft, Download } from 'lucide';
import { at } from '../../../common/lists.ts';
import { icon } from '../../../ui/icon.ts';
import { MAX_LINK_LENGTH } from '../../../platform/link-payload.ts';
import { localize } from '../../../ui/localize.ts';
import { fitsQrCode } from '../../../ui/qr-code.ts';
import { shareAddress } from '../../../platform/share-address.ts';
import { progressOf, type Joined, type Lesson } from '../../../lesson/lesson.ts';
import type { OpenRecord } from '../../../storage/open-record.ts';
import { LessonPageBase } from '../../lesson-page-base.ts';
import type { HandIn } from '../contract.ts';
import '../copy-field.ts';
import { handInOf, printHandInDigits, printHandInLink } from './hand-in.ts';
import { tableMessages } from '../messages.ts';
import { posterStyles } from '../poster.styles.ts';
import { links } from '../../../common/links.ts';

/** A table's result as a QR code, a link and a file. */
@customElement('hand-in-page')
export class HandInPage extends LessonPageBase<'handIn'> {
  static override styles = posterStyles;

  protected readonly partName = 'handIn';

  protected renderRecord(record: OpenRecord<Lesson>): TemplateResult {
    const text = localize(tableMessages).handIn;
    const { joined } = record.data;
    const explanation = html`
      <h1>${text.title}</h1>
      <p class="notice">${text.notJoined}</p>
      ${this.renderButtons(record)}
    `;
    return html`<div class="page">
      ${joined ? this.renderPoster(record, joined) : explanation}
    </div>`;
  }

  private renderPoster(record: OpenRecord<Lesson>, joined: Joined): TemplateResult {
    const text = localize(tableMessages).handIn;
    const lesson = record.data;
    const handIn = handInOf(lesson, joined);
    const digits = printHandInDigits(handIn);
    const fits = fitsQrCode(digits);
    const { isFinished } = progressOf(lesson, at(lesson.tables, 0));
    const hasWords = handIn.moves.some(this.gamePart.hasWords);
    return html`
      <div class="poster">
        ${fits ? html`<qr-code .text=${digits} .label=${text.label}></qr-code>` : nothing}
        <div class="stack">
          <h1>${text.title}</h1>
          <h2>${lesson.name}</h2>
          <p class="lead">${fits ? text.show : text.tooDense}</p>
          ${isFinished ? nothing : html`<p class="notice">${text.unfinished}</p>`}
          ${fits && hasWords ? html`<p class="notice">${text.wordsLeftOut}</p>` : nothing}
          ${fits ? html`<h3>${text.send}</h3>` : nothing} ${this.renderLink(handIn)}
          ${this.renderButtons(record)}
        </div>
      </div>
    `;
  }

  private renderLink(handIn: HandIn): TemplateResult {
    const words = localize(tableMessages);
    const address = shareAddress();
    const link = printHandInLink(address, handIn);
    const isLink = address !== null && link.length <= MAX_LINK_LENGTH;
    return html`<copy-field
      hasFile
      .text=${link}
      .label=${isLink ? words.link : words.handIn.text}
      .action=${isLink ? words.copyLink : words.handIn.copyText}
    ></copy-field>`;
  }

  private renderButtons(record: OpenRecord<Lesson>): TemplateResult {
    const words = localize(tableMessages);
    return html`
      <div class="row">
        <button class="button" @click=${() => record.download()}>
          ${icon(Download)} ${words.saveFile}
        </button>
        <a class="button quiet" href=${links.play(record.data.id)}
          >${icon(ArrowLeft)} ${words.handIn.back}</a
        >
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hand-in-page': HandInPage;
  }
}
