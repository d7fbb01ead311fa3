import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { at } from '../../common/lists.ts';
import { AppElement } from '../../ui/app-element.ts';
import '../../games/inundo/screens/board/village-map.ts';
import '../../games/inundo/screens/cards/measure-card.ts';
import '../../games/inundo/screens/cards/story-card.ts';
import {
  readRow,
  toAdvantage,
  toMeasure,
  toStoryCard,
  type Values,
} from '../../games/inundo/pack/tables/read-rows.ts';
import type { TableName } from '../../games/inundo/pack/tables/tables.ts';
import { blankRow } from '../edits.ts';
import type { Workings } from '../grid/grid-model.ts';

/** A row as the class will see it: its card, or for places the map. */
@customElement('row-preview')
export class RowPreview extends AppElement {
  static override styles = css`
    measure-card,
    story-card {
      max-width: 18rem;
      margin-inline: auto;
    }
  `;

  @property({ attribute: false }) workings!: Workings;
  @property() table: TableName = 'measures';
  @property({ type: Number }) index = 0;

  /** A cell that cannot be read shows as a new card's, so that the card stays while it is typed. */
  private values<Table extends TableName>(table: Table): Values<Table> {
    const row = at(this.workings.tables[table], this.index);
    return {
      ...readRow(table, blankRow(table)).cells,
      ...readRow(table, row).cells,
    } as Values<Table>;
  }

  override render(): TemplateResult {
    const { table } = this;
    const pack = this.workings.preview;
    if (table === 'measures')
      return html`<measure-card
        size="large"
        .pack=${pack}
        .measure=${toMeasure(this.values(table))}
      ></measure-card>`;
    if (table === 'advantages')
      return html`<story-card
        type="advantage"
        .pack=${pack}
        .card=${toAdvantage(this.values(table))}
      ></story-card>`;
    if (table !== 'events' && table !== 'hardTimes')
      return html`<village-map .places=${pack.places}></village-map>`;
    return html`<story-card
      .type=${table === 'events' ? 'event' : 'hardTime'}
      .pack=${pack}
      .card=${toStoryCard(this.values(table))}
    ></story-card>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'row-preview': RowPreview;
  }
}
