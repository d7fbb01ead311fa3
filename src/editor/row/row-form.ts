import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { at } from '../../common/lists.ts';
import { respell } from '../../sheets/tables/cells.ts';
import { splitColumn, type Row, type Table } from '../../sheets/tables/table.ts';
import { AppElement } from '../../ui/app-element.ts';
import { language, localize } from '../../ui/localize.ts';
import type { Workings } from '../contract.ts';
import { fallbackOf, problemAt, viewOf } from '../grid/grid-model.ts';
import { editorMessages } from '../messages.ts';
import { ownTranslation } from '../translations.ts';
import { formStyles, problemNote, selectField, type Choice } from './form-parts.ts';
import { typedField } from './typed-field.ts';

export interface RowEdit {
  /** The row that was edited, whichever is active by now. */
  row: number;
  cells: Row;
  /** Edits in a row with the same gesture are undone together. */
  gesture?: string;
}

/** A row's cells as a form, in the current language. */
@customElement('row-form')
export class RowForm extends AppElement {
  static override styles = formStyles;

  @property({ attribute: false }) workings!: Workings;
  @property({ attribute: false }) table!: Table;
  @property({ type: Number }) index = 0;
  @property({ attribute: false }) columns: readonly string[] = [];

  private get row(): Row {
    return at(this.table.rowsIn(this.workings.tables), this.index);
  }

  private set(column: string, value: string, gesture?: string): void {
    this.emit('row-edit', { row: this.index, cells: { [column]: value }, gesture });
  }

  override render(): TemplateResult {
    const { columns } = this;
    const more = viewOf(this.workings, this.table).folded;
    const folded = columns.filter((column) => more?.stems.includes(splitColumn(column).stem));
    const fields = (some: string[]): TemplateResult =>
      html`<div class="fields">${some.map((column) => this.renderField(column))}</div>`;
    return html`
      ${fields(columns.filter((column) => !folded.includes(column)))}
      ${
        folded.length > 0
          ? html`<details>
              <summary>${more?.label()}</summary>
              ${fields(folded)}
            </details>`
          : nothing
      }
    `;
  }

  private renderField(column: string): TemplateResult {
    const { workings, table, index, row } = this;
    const { tables, preview } = workings;
    const problem = problemAt(workings, table, index, column);
    const own = viewOf(workings, table).field?.(
      { tables, preview, index, row, column },
      (value, gesture) => this.set(column, value, gesture),
    );
    const { form, isLong } = table.typeOf(column);
    return html`<div class="field ${own || isLong || form === 'text' ? 'wide' : ''}">
      ${own ?? this.renderControl(column, problem?.severity === 'error')}
      ${problemNote(problem, `${column}-problem`)}
    </div>`;
  }

  private renderControl(column: string, isWrong: boolean): TemplateResult {
    const type = this.table.typeOf(column);
    const label = this.table.stemLabel(column, language());
    const value = this.row[column] ?? '';
    if (type.options) {
      const choices = type.options.map((option): Choice => [
        option,
        respell(type, option, language()),
      ]);
      return selectField(label, choices, value, (chosen) => this.set(column, chosen));
    }
    if (type.form === 'flag') {
      return html`<label class="check label">
        <input
          type="checkbox"
          .checked=${live(value === 'yes')}
          @change=${() => this.set(column, value === 'yes' ? '' : 'yes')}
        />
        ${label}
      </label>`;
    }
    return this.renderText(column, label, isWrong);
  }

  private renderText(column: string, label: string, isWrong: boolean): TemplateResult {
    const type = this.table.typeOf(column);
    const value = this.row[column] ?? '';
    const described = `${column}-hint ${column}-problem`;
    const fallback = fallbackOf(this.row, column);
    const invalid = isWrong ? 'true' : 'false';
    const translation = ownTranslation(this.table, this.workings.original, this.row, column);
    const hint =
      value && translation
        ? localize(editorMessages).translation(translation)
        : this.table.hint(column, language());
    const typing = typedField({
      value,
      spell: (typed) => respell(type, typed),
      keep: (typed) => this.set(column, respell(type, typed), column),
    });
    return html`<div class="field">
      <label class="label" for=${column}>${label}</label>
      ${
        type.isLong
          ? html`<textarea
              id=${column}
              rows="3"
              placeholder=${fallback}
              aria-describedby=${described}
              aria-invalid=${invalid}
              ${typing}
            ></textarea>`
          : html`<input
              id=${column}
              placeholder=${fallback}
              inputmode=${type.form === 'number' ? 'numeric' : 'text'}
              aria-describedby=${described}
              aria-invalid=${invalid}
              ${typing}
            />`
      }
      <span id="${column}-hint" class="hint">${hint}</span>
    </div>`;
  }
}

declare global {
  interface AppEvents {
    /** At every keystroke. */
    'row-edit': RowEdit;
  }

  interface HTMLElementTagNameMap {
    'row-form': RowForm;
  }
}
