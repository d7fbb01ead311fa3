import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Copy, Download, Pencil, Play, Trash2, Upload } from 'lucide';
import { links } from '../common/links.ts';
import { deleteRecord, listSummaries, writeEntry } from '../storage/store.ts';
import { AppElement } from '../ui/app-element.ts';
import { icon } from '../ui/icon.ts';
import { language, localize } from '../ui/localize.ts';
import { advances } from '../ui/rest.ts';
import { navigate } from '../ui/route.ts';
import { showToast } from '../ui/toast-area.ts';
import { downloadWorkbook } from './downloads.ts';
import type { ImportedPack } from './import-files.ts';
import { chooseImport } from './import-preview.ts';
import { editorMessages, fileMessages, packListMessages } from './messages.ts';
import { addPack, listEveryPack, named, shippedSource, type Source } from './new-pack.ts';
import { loadDraft, type ListedPack } from './pack-library.ts';
import { readPackLink } from './pack-link.ts';
import { originOf, packsOf } from './pack.record.ts';

@customElement('pack-list')
export class PackList extends AppElement {
  static override styles = css`
    ul {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
      gap: var(--space-6);
      margin: 0;
      padding: 0;
      list-style: none;
    }

    li {
      display: flex;
      flex-direction: column;
      gap: var(--space-4);
      overflow-wrap: anywhere;
    }

    li.panel {
      border-top: 0.4rem solid var(--water);
    }

    li .row {
      gap: var(--space-2);
      margin-top: auto;
    }

    li .primary {
      width: 100%;
    }

    li .quiet {
      flex: auto;
      padding-inline: var(--space-2);
      font-size: var(--text-small);
    }
  `;

  /** Set when the page is opened by a link that carries a pack. */
  @property({ attribute: false }) link?: { version: string; payload: string };

  @state() private packs?: ListedPack[];
  @state() private imported?: ImportedPack;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.link)
      void readPackLink(this.link.version, this.link.payload).then(
        (read) => (this.imported = read),
      );
    void this.refresh();
  }

  private async refresh(): Promise<void> {
    this.packs = await listEveryPack();
  }

  private async create(source: Source, name: string): Promise<void> {
    navigate(links.pack(await addPack(source, name)), { replace: Boolean(this.link) });
  }

  private async copy(pack: ListedPack): Promise<void> {
    const source = pack.isShipped ? shippedSource(pack) : await loadDraft(pack.id);
    if (source) await this.create(source, localize(pack.name));
  }

  private async delete({ id, name }: ListedPack): Promise<void> {
    const text = localize(packListMessages);
    const summary = (await listSummaries()).find((each) => each.id === id);
    const entry = summary && (await deleteRecord(summary).catch(() => undefined));
    await this.refresh();
    if (!entry) return showToast({ text: text.notRemoved });
    const run = (): void => void writeEntry(entry).then(() => this.refresh());
    showToast({ text: text.removed(localize(name)), action: { label: text.restore, run } });
  }

  override render(): TemplateResult {
    const text = localize(packListMessages);
    const startImport = async (): Promise<void> => {
      this.imported = await chooseImport();
    };
    return html`
      <div class="page">
        <h1>${text.heading}</h1>
        <p>${text.intro}</p>
        ${this.renderGroup(text.own, false)} ${this.renderGroup(text.shipped, true)}
        <div class="row">
          <button class="button" @click=${startImport}>
            ${icon(Upload)} ${localize(fileMessages).open}
          </button>
          <span class="hint">${localize(fileMessages).openHint}</span>
        </div>
      </div>
      ${this.imported ? this.renderImport(this.imported) : nothing}
    `;
  }

  private renderGroup(heading: string, isShipped: boolean): TemplateResult | typeof nothing {
    const packs = this.packs?.filter((pack) => pack.isShipped === isShipped) ?? [];
    if (packs.length === 0) return nothing;
    return html`<section class="stack">
      <h2>${heading}</h2>
      <ul>
        ${packs.map((pack) => this.renderPack(pack))}
      </ul>
    </section>`;
  }

  private renderPack(pack: ListedPack): TemplateResult {
    const { id, isShipped, isPlayable } = pack;
    const text = localize(packListMessages);
    const name = localize(pack.name);
    const shippedActions = html`
      <button class="button primary" ${advances()} @click=${() => this.copy(pack)}>
        ${icon(Pencil)} ${text.copy}
      </button>
      <button
        class="button quiet"
        @click=${() => downloadWorkbook({ ...shippedSource(pack), name })}
      >
        ${icon(Download)} ${localize(fileMessages).workbook}
      </button>
    `;
    const ownActions = html`
      <a class="button primary" href=${links.pack(id)}>${icon(Pencil)} ${text.edit}</a>
      <button class="button quiet" ${advances()} @click=${() => this.copy(pack)}>
        ${icon(Copy)} ${localize(editorMessages).copy}
      </button>
      <button class="button quiet" ${advances()} @click=${() => this.delete(pack)}>
        ${icon(Trash2)} ${text.remove}
      </button>
    `;
    const play = html`<a class="button quiet" href=${links.newGame(id, named(pack).game)}
      >${icon(Play)} ${localize(editorMessages).play}</a
    >`;
    return html`<li class="panel">
      <h3>${name}</h3>
      <p class="hint">${localize(pack.description)}</p>
      ${isPlayable ? nothing : html`<p class="notice error">${text.broken}</p>`}
      <div class="row" role="group" aria-label=${name}>
        ${isShipped ? shippedActions : ownActions} ${isPlayable ? play : nothing}
      </div>
    </li>`;
  }

  private renderImport(imported: ImportedPack): TemplateResult {
    const { game, tables, preview } = imported;
    // An exported pack's `about` table still has the id of the pack that it was copied from.
    const origin = originOf({ game, origin: imported.origin ?? preview.id });
    const name = packsOf(imported).format.tables.about.titleOf(tables.about?.[0] ?? {}, language());
    const close = (): void => {
      this.imported = undefined;
      if (this.link) navigate(links.packs(), { replace: true });
    };
    return html`<import-preview
      .imported=${imported}
      .base=${shippedSource({ game, id: origin }).tables}
      .action=${localize(fileMessages).create}
      @import-accept=${() => this.create({ game, origin, tables }, name)}
      @import-close=${close}
    ></import-preview>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'pack-list': PackList;
  }
}
