import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { Columns3, Upload } from 'lucide';
import { navigate } from '../../ui/route.ts';
import { removeOne } from '../../common/lists.ts';
import { AppElement } from '../../ui/app-element.ts';
import { valueOf } from '../../ui/fields.ts';
import { chooseFiles } from '../../platform/files.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import { isComparable } from '../../lesson/comparable.ts';
import { listBin } from '../../storage/bin.ts';
import { isDatabaseReadable, type Binned } from '../../storage/database.ts';
import { storageMessages } from '../../storage/messages.ts';
import { askForPersistenceOnce } from '../../storage/safekeeping.ts';
import type { Summary } from '../../storage/record.ts';
import { listRecovered } from '../../storage/recovery.ts';
import { hasUnsavedRecords } from '../../storage/unsaved.ts';
import './file-importer.ts';
import type { FileImporter } from './file-importer.ts';
import './library-bin.ts';
import './library-item.ts';
import { libraryPageStyles } from './library-page.styles.ts';
import { libraryMessages } from './messages.ts';
import { deleteWithUndo, nameOf } from './record-actions.ts';
import './safekeeping-panel.ts';
import { searchByName } from './search.ts';
import { loadLooks, lookOf, looks } from './looks.ts';
import { links } from '../../common/links.ts';

const PAGE_SIZE = 20;
/** Only Safari has this flag, and only Safari gives an installed app an empty storage. */
const IS_ON_HOME_SCREEN = 'standalone' in navigator && navigator.standalone === true;

@customElement('library-page')
export class LibraryPage extends AppElement {
  static override styles = libraryPageStyles;

  @state() private summaries?: readonly Summary[];
  @state() private binned: readonly Binned[] = [];
  @state() private isReadable = true;
  @state() private search = '';
  @state() private type = 'all';
  @state() private limit = PAGE_SIZE;
  /** The ticked lessons' ids, while lessons are being picked to compare. */
  @state() private compared?: readonly string[];
  @state() private isDropping = false;
  @query('file-importer') private importer!: FileImporter;
  @query('h1') private heading!: HTMLElement;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(document, 'visibilitychange', () => void this.load());
    this.listen(window, 'dragover', (event: DragEvent) => this.drag(event));
    this.listen(window, 'drop', (event: DragEvent) => this.drag(event));
    this.listen(window, 'dragleave', () => (this.isDropping = false));
    void this.load();
  }

  private async load(): Promise<void> {
    [this.summaries, this.binned, this.isReadable] = await Promise.all([
      listRecovered(),
      listBin(),
      isDatabaseReadable(),
      loadLooks(),
    ]);
    if (this.summaries.length > 0) void askForPersistenceOnce();
  }

  private drag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.isDropping = event.type === 'dragover';
    if (!this.isDropping) void this.import([...event.dataTransfer.files]);
  }

  private async pickFiles(): Promise<void> {
    await this.import(await chooseFiles('.json,application/json', true));
  }

  private async import(files: File[]): Promise<void> {
    if (files.length > 0) this.heading.focus();
    await this.importer.import(files);
  }

  private async delete(summary: Summary): Promise<void> {
    this.heading.focus({ preventScroll: true });
    this.compared &&= removeOne(this.compared, summary.id);
    await deleteWithUndo(summary, () => void this.load());
  }

  private async onBinChange(): Promise<void> {
    await this.load();
    if (this.binned.length === 0) this.heading.focus({ preventScroll: true });
  }

  override render(): TemplateResult {
    const text = localize(libraryMessages);
    const { summaries } = this;
    const compare = html`<button
      class="button"
      aria-pressed=${Boolean(this.compared)}
      @click=${() => (this.compared = this.compared ? undefined : [])}
    >
      ${icon(Columns3)} ${text.compare}
    </button>`;
    const canCompare = this.compared ?? (summaries ?? []).filter(isComparable).length > 1;
    return html`
      <div class="page ${this.isDropping ? 'dropping' : ''}">
        <div class="row">
          <h1 tabindex="-1">${text.title}</h1>
          <div class="row">
            ${canCompare ? compare : nothing}
            <button class="button" @click=${this.pickFiles}>${icon(Upload)} ${text.import}</button>
          </div>
        </div>
        <file-importer @imported=${this.load}></file-importer>
        ${summaries ? this.renderContent(summaries) : nothing}
      </div>
    `;
  }

  private renderContent(summaries: readonly Summary[]): TemplateResult {
    const text = localize(libraryMessages);
    const empty = html`<div class="empty panel stack">
      <p>${text.empty}</p>
      ${IS_ON_HOME_SCREEN ? html`<p>${text.ownStorage}</p>` : nothing}
      <a class="button primary" href=${links.newGame()}>${text.play}</a>
    </div>`;
    const bin = html`<library-bin
      .items=${this.binned}
      @bin-change=${this.onBinChange}
    ></library-bin>`;
    const alert = (words: string): TemplateResult =>
      html`<p class="notice error" role="alert">${words}</p>`;
    return html`
      ${this.isReadable ? nothing : alert(localize(storageMessages).problems.unreadable)}
      ${hasUnsavedRecords() ? alert(text.someNotSaved) : nothing}
      ${summaries.length > 0 ? this.renderList(summaries) : nothing}
      ${summaries.length === 0 && this.isReadable ? empty : nothing}
      ${this.binned.length > 0 ? bin : nothing}
      <p class="hint">${text.dropHint}</p>
      <safekeeping-panel @pick-backup=${this.pickFiles}></safekeeping-panel>
    `;
  }

  private renderList(summaries: readonly Summary[]): TemplateResult {
    const text = localize(libraryMessages);
    const types = Object.keys(looks()).filter((type) =>
      summaries.some((each) => each.type === type),
    );
    const type = types.find((each) => each === this.type);
    const found = searchByName(summaries, this.search).filter((summary) =>
      this.compared ? isComparable(summary) : !type || summary.type === type,
    );
    const more = html`<button class="button" @click=${() => (this.limit += 5 * PAGE_SIZE)}>
      ${text.showMore(found.length - this.limit)}
    </button>`;
    return html`
      <div class="row">
        <input
          type="search"
          aria-label=${text.search}
          placeholder=${text.search}
          .value=${this.search}
          @input=${(event: Event) => (this.search = valueOf(event))}
        />
        ${types.length > 1 && !this.compared ? this.renderFilters(types, type) : nothing}
      </div>
      ${this.compared ? this.renderComparing(this.compared) : nothing}
      <p class=${found.length > 0 ? 'visually-hidden' : 'hint'} role="status">
        ${found.length > 0 ? text.found(found.length) : text.noMatch}
      </p>
      <ul class="stack">
        ${repeat(
          found.slice(0, this.limit),
          ({ id }) => id,
          (summary) => this.renderItem(summary),
        )}
      </ul>
      ${found.length > this.limit ? more : nothing}
    `;
  }

  private renderFilters(types: readonly string[], chosen?: string): TemplateResult {
    const text = localize(libraryMessages);
    return html`<div class="row" role="group" aria-label=${text.filter}>
      ${['all', ...types].map(
        (type) =>
          html`<button
            class="button quiet"
            aria-pressed=${type === (chosen ?? 'all')}
            @click=${() => (this.type = type)}
          >
            ${type === 'all' ? text.all : localize(lookOf(type).names).filter}
          </button>`,
      )}
    </div>`;
  }

  private renderComparing(ids: readonly string[]): TemplateResult {
    const text = localize(libraryMessages);
    return html`<div class="comparing notice row">
      <p>${text.compareHint}</p>
      <button
        class="button primary"
        ?disabled=${ids.length < 2}
        @click=${() => navigate(links.compare(ids))}
      >
        ${text.compareChosen(ids.length)}
      </button>
    </div>`;
  }

  private renderItem(summary: Summary): TemplateResult {
    return html`<li>
      <library-item .summary=${summary} @renamed=${this.load} @delete=${() => this.delete(summary)}
        >${this.compared ? this.renderTick(summary, this.compared) : nothing}</library-item
      >
    </li>`;
  }

  private renderTick(summary: Summary, ids: readonly string[]): TemplateResult {
    const isTicked = ids.includes(summary.id);
    return html`<input
      slot="badge"
      type="checkbox"
      aria-label=${localize(libraryMessages).compareOne(nameOf(summary))}
      .checked=${isTicked}
      @change=${() => (this.compared = isTicked ? removeOne(ids, summary.id) : [...ids, summary.id])}
    />`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'library-page': LibraryPage;
  }
}
