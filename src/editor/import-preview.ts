import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { chooseFiles } from '../platform/files.ts';
import { listChanges } from '../sheets/tables/changes.ts';
import { isError, type Problem } from '../sheets/tables/problems.ts';
import type { Tables } from '../sheets/tables/table.ts';
import { AppElement } from '../ui/app-element.ts';
import { localize } from '../ui/localize.ts';
import { uiMessages } from '../ui/messages.ts';
import '../ui/modal-dialog.ts';
import { advances } from '../ui/rest.ts';
import './change-list.ts';
import { importFiles, type ImportedPack, type ImportTarget } from './import-files.ts';
import { fileMessages } from './messages.ts';
import { checkDraft, packsOf } from './pack.record.ts';
import './problem-list.ts';

/** Asks for files and reads them. Gives nothing when the user cancels. */
export async function chooseImport(target?: ImportTarget): Promise<ImportedPack | undefined> {
  const files = await chooseFiles('.xlsx,.csv,.tsv,.txt,.json,.ods,.xls', true);
  return files.length > 0 ? importFiles(files, target) : undefined;
}

/** A draft's own errors in other tables must not keep a good file out. */
function newProblems({ game, problems }: ImportedPack, base: Tables): Problem[] {
  const known = checkDraft({ game, tables: base }).problems;
  const isKnown = ({ table, row, column, message }: Problem): boolean =>
    row === undefined &&
    known.some(
      (old) => old.table === table && old.column === column && old.message.en === message.en,
    );
  return problems.filter((problem) => !isKnown(problem));
}

/** What an import would change, or why it is refused. */
@customElement('import-preview')
export class ImportPreview extends AppElement {
  static override styles = css`
    modal-dialog {
      --dialog-width: 44rem;
    }

    .actions {
      position: sticky;
      bottom: -1.25rem;
      padding-block: var(--space-5);
      background: var(--paper);
    }
  `;

  @property({ attribute: false }) imported!: ImportedPack;
  @property({ attribute: false }) base!: Tables;
  /** Names what accepting does. */
  @property() action = '';

  override render(): TemplateResult {
    const { imported, base } = this;
    const text = localize(fileMessages);
    const problems = newProblems(imported, base);
    const hasErrors = problems.some(isError);
    const isRefused = hasErrors && !imported.isDraft;
    const hint = hasErrors ? text.draftHint : text.previewHint;
    const close = (): void => this.emit('import-close');
    const offer = (): TemplateResult => html`
      <change-list
        .changes=${listChanges(packsOf(imported).format, base, imported.tables)}
        .preview=${imported.preview}
      ></change-list>
      <div class="row actions">
        <button class="button primary" ${advances()} @click=${() => this.emit('import-accept')}>
          ${this.action}
        </button>
        <button class="button" @click=${close}>${localize(uiMessages).cancel}</button>
      </div>
    `;
    return html`
      <modal-dialog .heading=${isRefused ? text.refused : text.preview} @close=${close}>
        <div class="stack">
          <p class="hint">${isRefused ? text.refusedHint : hint}</p>
          <problem-list .problems=${problems}></problem-list>
          ${isRefused ? html`<p><button class="button" @click=${close}>${localize(uiMessages).close}</button></p>` : offer()}
        </div>
      </modal-dialog>
    `;
  }
}

declare global {
  interface AppEvents {
    'import-accept': undefined;
    'import-close': undefined;
  }

  interface HTMLElementTagNameMap {
    'import-preview': ImportPreview;
  }
}
