import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { at } from '../../../common/lists.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { valueOf } from '../../../ui/fields.ts';
import { language, localize } from '../../../ui/localize.ts';
import { respell } from '../../pack/tables/cells.ts';
import { findSource } from '../../pack/effect-list.ts';
import { columnHints } from '../../pack/tables/guide-messages.ts';
import { holderOf } from '../../pack/tables/read-rows.ts';
import {
  cellType,
  columnsOf,
  splitColumn,
  type Row,
  type TableName,
} from '../../pack/tables/tables.ts';
import { SOURCES, type Source } from '../../pack/vocabulary.ts';
import { columnLabels } from '../../pack/word-messages.ts';
import { snakeCase } from '../../pack/words.ts';
import './effects-field.ts';
import { formStyles, problemNote, selectField, type Choice } from './form-parts.ts';
import {
  fallbackOf,
  isInLanguage,
  LONG_STEMS,
  problemAt,
  type Workings,
} from '../grid/grid-model.ts';
import { editorMessages, effectFormMessages } from '../messages.ts';

export interface RowEdit {
  cells: Row;
  /** Edits in a row with the same gesture are undone together. */
  gesture?: string;
}

const FOLDED_STEMS = [
  'lifetime',
  'reach',
  'upkeep',
  'neglect',
  'green',
  'black',
  'beautiful',
  'picture',
  'site',
  'note',
];

/**
 * A row's cells as a form, in the current language.
 * @fires row-edit - with a `RowEdit`, at every keystroke
 */
@customElement('row-form')
export class RowForm extends AppElement {
  static override styles = formStyles;

  @property({ attribute: false }) workings!: Workings;
  @property() table: TableName = 'measures';
  @property({ type: Number }) index = 0;

  private get row(): Row {
    return at(this.workings.tables[this.table], this.index);
  }

  private set(column: string, value: string, gesture?: string): void {
    this.emit('row-edit', { cells: { [column]: value }, gesture });
  }

  override render(): TemplateResult {
    const columns = columnsOf(this.table).filter(
      (column) =>
        isInLanguage(column, language()) &&
        (this.table === 'floods' ? column.startsWith('story') : column !== 'id'),
    );
    const folded = columns.filter((column) => FOLDED_STEMS.includes(splitColumn(column).stem));
    const fields = (some: string[]): TemplateResult =>
      html`<div class="fields">${some.map((column) => this.renderField(column))}</div>`;
    return html`
      ${fields(columns.filter((column) => !folded.includes(column)))}
      ${
        folded.length > 0
          ? html`<details>
              <summary>${localize(editorMessages).moreFields}</summary>
              ${fields(folded)}
            </details>`
          : nothing
      }
    `;
  }

  private renderField(column: string): TemplateResult {
    const { form } = cellType(this.table, column);
    const problem = problemAt(this.workings, this.table, this.index, column);
    const isWide = form === 'text' || form === 'effects' || column === 'reach';
    return html`<div class="field ${isWide ? 'wide' : ''}">
      ${this.renderControl(column, problem?.severity === 'error')}
      ${problemNote(problem, `${column}-problem`)}
    </div>`;
  }

  private renderControl(column: string, isWrong: boolean): TemplateResult {
    const type = cellType(this.table, column);
    const label = localize(columnLabels)[splitColumn(column).stem];
    const value = this.row[column] ?? '';
    if (column === 'reach') return this.renderReach(label, value);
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
    if (type.form !== 'effects') return this.renderText(column, label, isWrong);
    return html`<fieldset>
      <legend>${label}</legend>
      <effects-field
        .value=${live(value)}
        .holder=${holderOf(this.table, this.row)}
        .places=${this.workings.preview.places}
        @effects-edit=${({ detail }: CustomEvent<string>) => this.set(column, detail)}
      ></effects-field>
    </fieldset>`;
  }

  private renderText(column: string, label: string, isWrong: boolean): TemplateResult {
    const type = cellType(this.table, column);
    const { stem } = splitColumn(column);
    const value = this.row[column] ?? '';
    const described = `${column}-hint ${column}-problem`;
    const fallback = fallbackOf(this.row, column);
    const invalid = isWrong ? 'true' : 'false';
    return html`<div
      class="field"
      @input=${(event: Event) => this.set(column, valueOf(event), column)}
      @change=${(event: Event) => this.set(column, respell(type, valueOf(event)), column)}
    >
      <label class="label" for=${column}>${label}</label>
      ${
        LONG_STEMS.includes(stem)
          ? html`<textarea
              id=${column}
              rows="3"
              placeholder=${fallback}
              aria-describedby=${described}
              aria-invalid=${invalid}
              .value=${live(value)}
            ></textarea>`
          : html`<input
              id=${column}
              placeholder=${fallback}
              inputmode=${type.form === 'number' ? 'numeric' : 'text'}
              aria-describedby=${described}
              aria-invalid=${invalid}
              .value=${live(value)}
            />`
      }
      <span id="${column}-hint" class="hint">${localize(columnHints)[stem]}</span>
    </div>`;
  }

  private renderReach(label: string, value: string): TemplateResult {
    const items = value.split(';');
    const sources = items.map(findSource);
    const houses = items
      .filter((_, position) => !sources[position])
      .join(';')
      .trim();
    const write = (chosen: (Source | undefined)[], listed: string): void => {
      const words = SOURCES.filter((source) => chosen.includes(source)).map(snakeCase);
      this.set('reach', respell(cellType(this.table, 'reach'), [...words, listed].join('; ')));
    };
    const toggle = (source: Source): void =>
      write(
        sources.includes(source) ? sources.filter((each) => each !== source) : [...sources, source],
        houses,
      );
    return html`<fieldset>
      <legend>${label}</legend>
      <p class="hint">${localize(columnHints).reach}</p>
      <div class="row">
        ${SOURCES.map(
          (source) =>
            html`<label class="check">
              <input
                type="checkbox"
                .checked=${live(sources.includes(source))}
                @change=${() => toggle(source)}
              />
              ${localize(this.workings.preview.places[source])}
            </label>`,
        )}
      </div>
      <label class="field">
        ${localize(effectFormMessages).houses}
        <input .value=${houses} @change=${(event: Event) => write(sources, valueOf(event))} />
      </label>
    </fieldset>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'row-form': RowForm;
  }
}
