import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { Download, Link, Upload } from 'lucide';
import { downloadRecord } from '../storage/open-record.ts';
import { AppElement } from '../ui/app-element.ts';
import { icon } from '../ui/icon.ts';
import { MAIL_LINK_LENGTH, MAX_LINK_LENGTH } from '../platform/link-payload.ts';
import { localize } from '../ui/localize.ts';
import { shareAddress } from '../platform/share-address.ts';
import type { Table } from '../sheets/tables/table.ts';
import { downloadTable, downloadWorkbook } from './downloads.ts';
import { editorMessages, fileMessages } from './messages.ts';
import { printPackLink } from './pack-link.ts';
import { recordKind, type Draft } from './pack.record.ts';

/** The ways in and out of a pack. */
@customElement('pack-files')
export class PackFiles extends AppElement {
  @property({ attribute: false }) draft!: Draft;
  /** The table that is offered as CSV. */
  @property({ attribute: false }) table!: Table;
  @property({ type: Boolean }) playable = false;

  @state() private copying?: 'copied' | 'copyByHand';
  @query('input') private linkField!: HTMLInputElement;

  private async copyLink(): Promise<void> {
    this.linkField.select();
    try {
      await navigator.clipboard.writeText(this.linkField.value);
      this.copying = 'copied';
    } catch {
      // Pages on plain http have no clipboard.
      this.copying = 'copyByHand';
    }
  }

  override render(): TemplateResult {
    const { draft, table } = this;
    const text = localize(fileMessages);
    const save = (label: string, run: () => unknown): TemplateResult =>
      html`<button class="button" @click=${run}>${icon(Download)} ${label}</button>`;
    return html`
      <div class="stack">
        <p>
          <button class="button" @click=${() => this.emit('import-choose')}>
            ${icon(Upload)} ${text.open}
          </button>
        </p>
        <p class="hint">${text.openHint}</p>
        <h3>${text.download}</h3>
        <div class="row">
          ${save(text.workbook, () => downloadWorkbook(draft))}
          ${save(text.table(localize(table.label)), () => downloadTable(draft, table))}
          ${save(text.packFile, () => downloadRecord(recordKind, draft))}
        </div>
        <p class="hint">${text.downloadHint}</p>
        <h3 id="link">${text.link}</h3>
        ${this.playable ? this.renderLink() : html`<p>${localize(editorMessages).fixFirst}.</p>`}
      </div>
    `;
  }

  private renderLink(): TemplateResult {
    const text = localize(fileMessages);
    const address = shareAddress();
    const link = (address ?? location.href.replace(/#.*/, '')) + printPackLink(this.draft);
    if (link.length > MAX_LINK_LENGTH) return html`<p class="notice">${text.longLink}</p>`;
    return html`
      ${address ? html`<p class="hint">${text.linkHint}</p>` : html`<p class="notice">${text.localLink}</p>`}
      ${link.length > MAIL_LINK_LENGTH ? html`<p class="notice">${text.longForMail}</p>` : nothing}
      <input readonly aria-labelledby="link" .value=${link} />
      <div class="row">
        <button class="button" @click=${this.copyLink}>${icon(Link)} ${text.copyLink}</button>
        <span role="status">${this.copying ? text[this.copying] : nothing}</span>
      </div>
    `;
  }
}

declare global {
  interface AppEvents {
    'import-choose': undefined;
  }

  interface HTMLElementTagNameMap {
    'pack-files': PackFiles;
  }
}
