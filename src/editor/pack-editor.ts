import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { keyed } from 'lit/directives/keyed.js';
import {
  ArrowLeft,
  Check,
  CircleCheck,
  CircleX,
  FileSpreadsheet,
  Pencil,
  Play,
  Printer,
  Redo2,
  Undo2,
} from 'lucide';
import { links, linkTo } from '../common/links.ts';
import { at } from '../common/lists.ts';
import { gamesWith, loadPart } from '../engine/games.ts';
import { gameIdOf } from '../lesson/lesson.ts';
import { listChanges, revertChange } from '../sheets/tables/changes.ts';
import { tablesOf } from '../sheets/tables/format.ts';
import { isError, type Place, type Problem } from '../sheets/tables/problems.ts';
import type { Table, Tables } from '../sheets/tables/table.ts';
import type { OpenRecord } from '../storage/open-record.ts';
import { RecordPage } from '../storage/record-page.ts';
import { icon } from '../ui/icon.ts';
import { language, localize } from '../ui/localize.ts';
import '../ui/modal-dialog.ts';
import './change-list.ts';
import type { GameEditor, Trial, Workings } from './contract.ts';
import { History } from './history.ts';
import type { ImportedPack } from './import-files.ts';
import { chooseImport } from './import-preview.ts';
import { editorMessages, fileMessages, packListMessages } from './messages.ts';
import { packEditorStyles } from './pack-editor.styles.ts';
import './pack-files.ts';
import {
  checkDraft,
  originOf,
  packsOf,
  recordKind,
  withTables,
  type Draft,
} from './pack.record.ts';
import './problem-list.ts';
import './table-editor.ts';
import type { TablesEdit } from './table-editor.ts';
import { withTranslationsInStep } from './translations.ts';

type Section = Table | 'changes' | 'trial';

@customElement('pack-editor')
export class PackEditor extends RecordPage<Draft> {
  static override styles = packEditorStyles;
  protected readonly kind = recordKind;

  /** The table to open at, and the path of the screen that sent the teacher to edit it. */
  @property() first = '';
  @property() back?: string;
  @state() private section!: Section;
  @state() private sought?: Place;
  @state() private showsFiles = false;
  @state() private imported?: ImportedPack;

  /** The table last looked at, which files are first taken to be about. */
  private table!: Table;
  private editor: GameEditor = {};
  private trial?: Trial;
  private readonly history = new History<Tables>();
  private workings?: Workings;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(window, 'keydown', (event: KeyboardEvent) => this.onShortcut(event));
    // The app says when the code for workbooks fails to load, and the dialog would cover that.
    this.listen(window, 'unhandledrejection', () => (this.showsFiles = false));
  }

  protected override async prepare(draft: Draft): Promise<void> {
    const game = gameIdOf(draft);
    const own = gamesWith('editor').includes(game) ? await loadPart(game, 'editor') : {};
    this.editor = {
      ...own,
      views: { ...own.views, quiz: { main: ['idea', 'question', 'right'] } },
    };
    this.trial = await this.editor.loadTrial?.();
    const tables = tablesOf(packsOf(draft).format);
    this.section = this.table = tables.find(({ name }) => name === this.first) ?? at(tables, 0);
  }

  private workingsOf(draft: Draft): Workings {
    const { tables } = draft;
    if (this.workings?.tables === tables) return this.workings;
    const packs = packsOf(draft);
    const original = packs.load(originOf(draft)).tables;
    const { editor } = this;
    return (this.workings = {
      format: packs.format,
      editor,
      tables,
      original,
      ...checkDraft(draft),
    });
  }

  private save(tables: Tables): void {
    void this.record?.updateWith((draft) =>
      tables === draft.tables ? draft : withTables(draft, tables, language()),
    );
  }

  private edit({ tables: edited, gesture, inView }: TablesEdit): void {
    if (!this.record) return;
    const { tables: present, original } = this.workingsOf(this.record.data);
    const start = this.history.startOf(gesture) ?? present;
    const tables = inView ? withTranslationsInStep(start, edited, original, inView) : edited;
    if (JSON.stringify(tables) === JSON.stringify(present)) return;
    this.history.remember(present, gesture);
    this.save(tables);
  }

  private cancel({ detail: gesture }: AppEvent<'gesture-cancel'>): void {
    if (this.record) this.save(this.history.cancel(this.record.data.tables, gesture));
  }

  private travel(direction: 'undo' | 'redo'): void {
    if (this.record) this.save(this.history[direction](this.record.data.tables));
  }

  private onShortcut(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const isShortcut =
      (event.ctrlKey || event.metaKey) && !event.altKey && (key === 'z' || key === 'y');
    if (!isShortcut || this.showsFiles || this.imported) return;
    event.preventDefault();
    this.travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  }

  private open(section: Section, sought?: Place): void {
    if (section !== 'changes' && section !== 'trial') this.table = section;
    this.section = section;
    // A new object, so that the same problem can be sought twice.
    this.sought = sought && { ...sought };
  }

  private seek(problem: Problem): void {
    const table = this.workings?.format.tables[problem.table?.name ?? ''];
    this.open(table ?? this.table, problem);
  }

  private async startImport(draft: Draft): Promise<void> {
    this.imported = await chooseImport({
      game: gameIdOf(draft),
      base: draft.tables,
      expected: this.table,
    });
    if (this.imported) this.showsFiles = false;
  }

  protected renderRecord(record: OpenRecord<Draft>): TemplateResult {
    const workings = this.workingsOf(record.data);
    const { format, problems } = workings;
    const text = localize(editorMessages);
    const seek = ({ detail }: AppEvent<'problem-select'>): unknown => this.seek(detail);
    return html`
      <div class="page">
        ${this.renderHeader(record, problems.filter(isError))}
        <nav class="row" aria-label=${text.sections}>
          ${tablesOf(format).map((table) => this.renderTab(table, localize(table.label), problems))}
          ${this.renderTab('changes', text.changes, [])}
          ${this.editor.loadTrial ? this.renderTab('trial', text.trial, []) : nothing}
        </nav>
        ${this.section === format.tables.quiz ? nothing : this.trial?.render(workings.pack ?? undefined, this.section === 'trial')}
        ${this.renderSection(record.data, workings)}
        <section class="stack" ?hidden=${problems.length === 0}>
          <h2>${text.problems}</h2>
          <problem-list linked .problems=${problems} @problem-select=${seek}></problem-list>
        </section>
      </div>
      ${this.renderDialog(record.data, workings)}
    `;
  }

  private renderHeader({ data, status }: OpenRecord<Draft>, errors: Problem[]): TemplateResult {
    const text = localize(editorMessages);
    const [first] = errors;
    const step = (direction: 'undo' | 'redo', isPossible: boolean): TemplateResult => html`
      <button
        class="button quiet"
        aria-label=${text[direction]}
        title=${text[direction]}
        aria-disabled=${isPossible ? 'false' : 'true'}
        @click=${() => this.travel(direction)}
      >
        ${icon(direction === 'undo' ? Undo2 : Redo2)}
      </button>
    `;
    const print = this.editor.printLink?.(data.id);
    const play = html`
      ${print ? html`<a class="button quiet" href=${print}>${icon(Printer)} ${text.print}</a>` : nothing}
      <a class="button primary" href=${links.newGame(data.id, data.game)}
        >${icon(Play)} ${text.play}</a
      >
    `;
    const done =
      this.back &&
      html`<a class="button primary" href=${linkTo([this.back])}>${icon(Check)} ${text.done}</a>`;
    const fix = html`<button class="button danger" @click=${() => first && this.seek(first)}>
      ${text.fixFirst}
    </button>`;
    return html`
      <header class="row">
        <a
          class="button quiet"
          href=${links.packs()}
          aria-label=${localize(packListMessages).heading}
          >${icon(ArrowLeft)}</a
        >
        <div class="title">
          <div class="name">
            <h1>${data.name}</h1>
            <button
              class="button quiet"
              aria-label=${text.rename}
              title=${text.rename}
              @click=${() => this.open(packsOf(data).format.tables.about, {})}
            >
              ${icon(Pencil)}
            </button>
          </div>
          <p>
            <span role="status" class=${first ? 'wrong' : 'right'}>
              ${icon(first ? CircleX : CircleCheck)}
              ${first ? text.errors(errors.length) : text.playable}
            </span>
            <span class="hint"
              >${status === 'saved' || status === 'saving' ? `· ${text[status]}` : nothing}</span
            >
          </p>
        </div>
        ${step('undo', this.history.canUndo)} ${step('redo', this.history.canRedo)}
        <button class="button quiet" @click=${() => (this.showsFiles = true)}>
          ${icon(FileSpreadsheet)} ${text.files}
        </button>
        ${first ? fix : done || play}
      </header>
    `;
  }

  private renderTab(section: Section, label: string, problems: readonly Problem[]): TemplateResult {
    const errors = problems.filter(
      (problem) => problem.table === section && isError(problem),
    ).length;
    const badge = html`<span
      class="badge"
      role="img"
      aria-label=${localize(editorMessages).errors(errors)}
      >${errors}</span
    >`;
    return html`<button
      class="button quiet ${section === 'changes' ? section : ''}"
      aria-current=${ifDefined(section === this.section ? 'true' : undefined)}
      @click=${() => this.open(section)}
    >
      ${label} ${errors > 0 ? badge : nothing}
    </button>`;
  }

  private renderSection(draft: Draft, workings: Workings): unknown {
    const { section } = this;
    const { format, tables, original, preview, pack } = workings;
    const text = localize(editorMessages);
    if (section === 'trial') return pack ? nothing : html`<p>${text.fixFirst}.</p>`;
    if (section === 'changes') {
      const revert = ({ detail }: AppEvent<'change-revert'>): void =>
        this.edit({ tables: revertChange(tables, original, detail) });
      return html`<section class="panel stack">
        <h2>${text.changesFrom(localize(packsOf(draft).load(originOf(draft)).pack.name))}</h2>
        <change-list
          revertible
          .changes=${listChanges(format, original, tables)}
          .preview=${preview}
          @change-revert=${revert}
        ></change-list>
      </section>`;
    }
    const edit = ({ detail }: AppEvent<'tables-edit'>): void => this.edit(detail);
    return keyed(
      section,
      html`<table-editor
        .workings=${workings}
        .table=${section}
        .sought=${this.sought}
        @tables-edit=${edit}
        @gesture-cancel=${this.cancel}
      ></table-editor>`,
    );
  }

  private renderDialog(draft: Draft, { tables, pack }: Workings): unknown {
    const { imported } = this;
    if (imported) {
      const accept = (): void => {
        this.edit({ tables: imported.tables });
        this.imported = undefined;
      };
      return html`<import-preview
        .imported=${imported}
        .base=${tables}
        .action=${localize(fileMessages).apply}
        @import-accept=${accept}
        @import-close=${() => (this.imported = undefined)}
      ></import-preview>`;
    }
    if (!this.showsFiles) return nothing;
    return html`<modal-dialog
      .heading=${localize(editorMessages).files}
      @close=${() => (this.showsFiles = false)}
    >
      <pack-files
        .draft=${draft}
        .table=${this.table}
        .playable=${Boolean(pack)}
        @import-choose=${() => this.startImport(draft)}
      ></pack-files>
    </modal-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'pack-editor': PackEditor;
  }
}
