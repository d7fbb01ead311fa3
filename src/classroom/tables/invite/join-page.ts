import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { FolderOpen } from 'lucide';
import { links } from '../../../common/links.ts';
import { fail, type Result } from '../../../common/result.ts';
import { chooseFiles } from '../../../platform/files.ts';
import { roomIn } from '../../../room/protocol/room-code.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { valueOf } from '../../../ui/fields.ts';
import { icon } from '../../../ui/icon.ts';
import { localize } from '../../../ui/localize.ts';
import { navigate } from '../../../ui/route.ts';
import { tableMessages } from '../messages.ts';
import '../qr-camera.ts';
import type { Invitation, JoinProblem, Source } from './invitation.ts';

const MAX_FILE_BYTES = 10_000_000;

/** A phone passes this page on the way to its seat, so all that only a table needs loads late. */
async function read(source: Source): Promise<Result<Invitation, JoinProblem>> {
  const loading = Promise.all([import('./invitation.ts'), import('./table-chooser.ts')]);
  const [reader] = await loading.catch(() => []);
  return reader ? reader.readInvitation(source) : fail('notLoaded');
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
        600 var(--text-code-typed) ui-monospace,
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
    if (this.code) void this.open({ code: this.code, payload: this.payload });
  }

  private async open(source: Source): Promise<void> {
    this.opened = await read(source);
  }

  private openText(typed: string): void {
    const room = roomIn(typed);
    if (room) return navigate(links.room(room));
    const [, code = typed, payload] = /#\/join\/([\w-]+)(?:\?with=([\w-]*))?/.exec(typed) ?? [];
    void this.open({ code, payload });
  }

  private async openFile(): Promise<void> {
    const [file] = await chooseFiles('.json,application/json');
    if (!file) return;
    const content = file.size > MAX_FILE_BYTES ? '' : await file.text().catch(() => null);
    if (content === null) this.opened = fail('damaged');
    else await this.open({ file: content });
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
            @scanned=${({ detail }: AppEvent<'scanned'>) => this.openText(detail)}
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
