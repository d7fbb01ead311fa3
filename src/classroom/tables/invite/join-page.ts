import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { FolderOpen } from 'lucide';
import { navigate } from '../../../ui/route.ts';
import { fail, type Result } from '../../../common/result.ts';
import { listPacks, loadPack } from '../../../editor/pack-library.ts';
import type { Pack } from '../../../games/inundo/pack/pack.ts';
import { roomIn } from '../../../room/protocol/room-code.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { chooseFiles } from '../../../platform/files.ts';
import { icon } from '../../../ui/icon.ts';
import { localize } from '../../../ui/localize.ts';
import { valueOf } from '../../../ui/fields.ts';
import {
  openParcel,
  parseInvitationFile,
  parseInvitationLink,
  type Invitation,
  type JoinProblem,
  type Parcel,
} from './invitation.ts';
import { tableMessages } from '../messages.ts';
import '../qr-camera.ts';
import './table-chooser.ts';
import { loadPart } from '../../../engine/games.ts';
import { FIRST_GAME } from '../../../lesson/lesson.ts';

const MAX_FILE_BYTES = 10_000_000;

async function devicePacks(): Promise<Pack[]> {
  const packs = await Promise.all(
    (await listPacks(FIRST_GAME)).map(({ id }) => loadPack(FIRST_GAME, id)),
  );
  return packs.filter((pack) => pack !== undefined);
}

/** Where a table's device starts: from a link, a typed code, a scanned one, or a file. */
@customElement('join-page')
export class JoinPage extends AppElement {
  static override styles = css`
    .page {
      max-width: 40rem;
    }

    input {
      width: 100%;
      font:
        600 clamp(1.1rem, 5vw, 1.8rem) ui-monospace,
        monospace;
    }
  `;

  /** The two parts of a link. */
  @property({ attribute: false }) code?: string;
  @property({ attribute: false }) payload?: string;

  @state() private opened?: Result<Invitation, JoinProblem>;
  private typed = '';

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.code) void this.open(parseInvitationLink(this.code, this.payload));
  }

  private async open(parcel: Result<Parcel, JoinProblem>): Promise<void> {
    await loadPart(FIRST_GAME, 'lesson');
    this.opened = parcel.ok ? openParcel(parcel.value, await devicePacks()) : parcel;
  }

  private openText(typed: string): void {
    const room = roomIn(typed);
    if (room) return navigate(`#/room/${room}`);
    const [, code = typed, payload] = /#\/join\/([\w-]+)(?:\?with=([\w-]*))?/.exec(typed) ?? [];
    void this.open(parseInvitationLink(code, payload));
  }

  private async openFile(): Promise<void> {
    const [file] = await chooseFiles('.json,application/json');
    if (!file) return;
    const content = file.size > MAX_FILE_BYTES ? '' : await file.text().catch(() => null);
    await this.open(content === null ? fail('damaged') : parseInvitationFile(content));
  }

  private submit(event: Event): void {
    event.preventDefault();
    this.openText(this.typed);
  }

  override render(): TemplateResult {
    const { opened } = this;
    if (opened?.ok) return html`<table-chooser .invitation=${opened.value}></table-chooser>`;
    const text = localize(tableMessages).join;
    return html`
      <div class="page">
        <h1>${text.title}</h1>
        <form class="panel stack" @submit=${this.submit}>
          <label class="field">
            <span>${text.code}</span>
            <input
              required
              autocomplete="off"
              autocapitalize="characters"
              spellcheck="false"
              @input=${(event: Event) => (this.typed = valueOf(event))}
            />
          </label>
          <button class="button primary">${text.go}</button>
        </form>
        ${opened ? html`<p class="notice error" role="alert">${text.problems[opened.error]}</p>` : nothing}
        <div class="row">
          <button class="button" @click=${this.openFile}>
            ${icon(FolderOpen)} ${text.openFile}
          </button>
          <qr-camera
            @scanned=${({ detail }: CustomEvent<string>) => this.openText(detail)}
          ></qr-camera>
        </div>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'join-page': JoinPage;
  }
}
