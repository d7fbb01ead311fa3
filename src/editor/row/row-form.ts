import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { at } from '../../common/lists.ts';
import { AppElement } from '../../ui/app-element.ts';
import { language, localize } from '../../ui/localize.ts';
import { respell } from '../../games/inundo/pack/tables/cells.ts';
import { findSource } from '../../games/inundo/pack/effect-list.ts';
import { columnHints } from '../../games/inundo/pack/tables/guide-messages.ts';
import { holderOf } from '../../games/inundo/pack/tables/read-rows.ts';
import {
  cellType,
  columnsOf,
  splitColumn,
  type Row,
  type TableName,
} from '../../games/inundo/pack/tables/tables.ts';
import { SOURCES, type Source } from '../../games/inundo/pack/vocabulary.ts';
import { columnLabels } from '../../games/inundo/pack/word-messages.ts';
import { snakeCase } from '../../games/inundo/pack/words.ts';
import './effects-field.ts';
import type { EffectsEdit } from './effects-field.ts';
import { formStyles, problemNote, selectField, type Choice } from './form-parts.ts';
import {
  fallbackOf,
  isInLanguage,
  LONG_STEMS,
  problemAt,
  type Workings,
} from '../grid/grid-model.ts';
import { editorMessages, effectFormMessages } from '../messages.ts';
import { ownTranslation } from '../translations.ts';
import { typedField } from './typed-field.ts';

export interface RowEdit {
  /** The row that was edited, whichever is active by now. */
  row: number;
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

function splitReach(cell: string): { sources: Source[]; houses: string } {
  const items = cell.split(';');
  const houses = items.filter((item) => !findSource(item)).join(';');
  return { sources: items.flatMap((item) => findSource(item) ?? []), houses: houses.trim() };
}

function joinReach(sources: readonly Source[], houses: string): string {
  return respell(cellType('measures', 'reach'), [...sources.map(snakeCase), houses].join('; '));
}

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
    this.emit('row-edit', { row: this.index, cells: { [column]: value }, gesture });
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
        @effects-edit=${({ detail }: CustomEvent<EffectsEdit>) => this.set(column, detail.cell, detail.gesture)}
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
    const translation = ownTranslation(this.workings.original[this.table], this.row, column);
    const hint =
      value && translation
        ? localize(editorMessages).translation(translation)
        : localize(columnHints)[stem];
    const typing = typedField({
      value,
      spell: (typed) => respell(type, typed),
      keep: (typed) => this.set(column, respell(type, typed), column),
    });
    return html`<div class="field">
      <label class="label" for=${column}>${label}</label>
      ${
        LONG_STEMS.includes(stem)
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

  private renderReach(label: string, value: string): TemplateResult {
    const { sources, houses } = splitReach(value);
    const toggle = (source: Source): void => {
      const chosen = SOURCES.filter((each) => sources.includes(each) !== (each === source));
      this.set('reach', joinReach(chosen, houses));
    };
    const typing = typedField({
      value: houses,
      spell: (typed) => splitReach(joinReach(sources, typed)).houses,
      keep: (typed) => this.set('reach', joinReach(sources, typed), 'reach'),
    });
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
        <input ${typing} />
      </label>
    </fieldset>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'row-form': RowForm;
  }
}
