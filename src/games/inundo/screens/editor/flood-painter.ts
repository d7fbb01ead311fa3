import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { sumBy } from '../../../../common/lists.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import { language, localize } from '../../../../ui/localize.ts';
import '../board/village-map.ts';
import { sheetOf } from '../board/water-sheet.ts';
import {
  ALL_HOUSES,
  housesOfRow,
  mergeHouses,
  printHouses,
  type House,
} from '../../pack/houses.ts';
import type { Flood, Pack } from '../../pack/pack.ts';
import { SOURCES, type Source } from '../../pack/vocabulary.ts';
import { snakeCase } from '../../../../sheets/tables/words.ts';
import type { ActiveCell } from '../../../../editor/contract.ts';
import { TABLES } from '../../pack/tables/tables.ts';
import { floodedBy, housesFrom, sourceOf } from './flood-rows.ts';
import { floodMessages } from './messages.ts';

/** A drag of the mouse. Its first house decides whether it floods or dries. */
interface Stroke {
  id: number;
  last: HTMLElement;
  /** The source's houses so far, since the row comes back only with the next render. */
  houses: readonly House[];
  isFlooding?: boolean;
}

/** One flood on the map, to be painted a source at a time. */
@customElement('flood-painter')
export class FloodPainter extends AppElement {
  static override styles = css`
    .stack {
      gap: var(--space-3);
    }

    h2 {
      font-size: var(--text-lead);
    }

    .row {
      gap: var(--space-2);
    }

    p,
    b,
    .button {
      font-size: var(--text-small);
    }

    .button {
      min-height: 2rem;
      padding: 0.15em 0.5em;
      border-width: 1px;
    }

    village-map {
      -webkit-user-select: none;
      user-select: none;
    }
  `;

  @property({ attribute: false }) cell!: ActiveCell<Pack>;

  /** That of the source's column which was last active. */
  private source: Source = 'river';
  private stroke?: Stroke;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(window, 'mouseup', () => (this.stroke = undefined));
  }

  /** A stroke holds the houses of one flood and source, so it ends with them. */
  protected override willUpdate(changed: PropertyValues<this>): void {
    const source = sourceOf(this.cell.column) ?? this.source;
    if (source !== this.source || (changed.get('cell') ?? this.cell).index !== this.cell.index)
      this.stroke = undefined;
    this.source = source;
  }

  private paint(houses: readonly House[]): void {
    const { stroke, source } = this;
    const wet = stroke?.houses ?? housesFrom(this.cell.row, source) ?? [];
    const isFlooding = stroke?.isFlooding ?? !houses.every((house) => wet.includes(house));

    const painted = isFlooding
      ? mergeHouses(wet, houses)
      : wet.filter((house) => !houses.includes(house));
    if (stroke) Object.assign(stroke, { isFlooding, houses: painted });
    this.emit('row-edit', {
      row: this.cell.index,
      cells: { [snakeCase(source)]: printHouses(painted) },
      gesture: stroke && `stroke ${stroke.id}`,
    });
  }

  /** Dragging presses the button that it began on, and then each that it crosses. */
  private onMouse(event: MouseEvent): void {
    const [target] = event.composedPath();
    if (!(target instanceof HTMLButtonElement)) return;
    if (event.type === 'mousedown') {
      this.stroke = {
        id: event.timeStamp,
        last: target,
        houses: housesFrom(this.cell.row, this.source) ?? [],
      };
    }
    const { stroke } = this;
    if (!stroke || stroke.last === target) return;
    if (stroke.isFlooding === undefined) stroke.last.click();
    stroke.last = target;
    target.click();
  }

  override render(): TemplateResult {
    const { source } = this;
    const { row, tables, preview } = this.cell;
    const text = localize(floodMessages);
    const water = Object.fromEntries(
      SOURCES.map((each) => [each, housesFrom(row, each) ?? []]),
    ) as Flood['houses'];
    const ofYear = TABLES.floods.rowsIn(tables).filter(({ year }) => year === row.year);
    const mean = sumBy(ofYear, (flood) => floodedBy(flood).length) / ofYear.length;
    return html`
      <div class="stack">
        <h2>${TABLES.floods.titleOf(row, language())}</h2>
        <p role="status">
          ${text.summary(text.houses(floodedBy(row).length), row.year ?? '', mean)}
        </p>
        <div class="row" role="group" aria-labelledby="source">
          <b id="source">${text.source}</b>
          ${SOURCES.map(
            (each) => html`
              <button
                class="button"
                aria-pressed=${each === source}
                @click=${() => this.emit('column-select', snakeCase(each))}
              >
                ${localize(preview.places[each])} (${water[each].length})
              </button>
            `,
          )}
        </div>
        <village-map
          .places=${preview.places}
          .water=${sheetOf(water)}
          .highlight=${water[source]}
          .selectable=${ALL_HOUSES}
          @house-select=${({ detail }: AppEvent<'house-select'>) => this.paint([detail])}
          @row-select=${({ detail }: AppEvent<'row-select'>) => this.paint(housesOfRow(detail))}
          @mousedown=${this.onMouse}
          @mousemove=${this.onMouse}
        ></village-map>
        <p class="hint">${housesFrom(row, source) ? text.paint : text.unreadable}</p>
        ${row.assumed ? this.renderInferred(row.assumed) : nothing}
      </div>
    `;
  }

  /** The button goes with its note, so the focus moves to the source in use. */
  private confirmInferred(): void {
    this.renderRoot.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus();
    this.emit('row-edit', { row: this.cell.index, cells: { assumed: '' } });
  }

  private renderInferred(rows: string): TemplateResult {
    const text = localize(floodMessages);
    return html`<div class="notice row">
      <p>${text.inferredNote(rows)}</p>
      <button class="button" @click=${this.confirmInferred}>${text.confirm}</button>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'flood-painter': FloodPainter;
  }
}
