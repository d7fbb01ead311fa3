import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { ActiveCell, SetCell, TableView } from '../../../../editor/contract.ts';
import { blankRow } from '../../../../editor/edits.ts';
import type { Row, Table } from '../../../../sheets/tables/table.ts';
import { snakeCase } from '../../../../sheets/tables/words.ts';
import { localize } from '../../../../ui/localize.ts';
import type { Holder } from '../../pack/effects.ts';
import type { Pack } from '../../pack/pack.ts';
import { toAdvantage, toMeasure, toStoryCard } from '../../pack/tables/assemble.ts';
import { holderOfAdvantage } from '../../pack/tables/cells.ts';
import { columnLabels } from '../../pack/tables/label-messages.ts';
import { TABLES } from '../../pack/tables/tables.ts';
import { SOURCES } from '../../pack/vocabulary.ts';
import '../board/village-map.ts';
import '../cards/measure-card.ts';
import '../cards/story-card.ts';
import './effects-field.ts';
import './flood-painter.ts';
import { floodedBy, floodMarks, yearTools } from './flood-rows.ts';
import { effectFormMessages, floodMessages } from './messages.ts';
import { reachField } from './reach-field.ts';

type View = TableView<Pack>;

function cardField(
  cell: ActiveCell<Pack>,
  set: SetCell,
  holder: Holder,
): TemplateResult | undefined {
  if (cell.column === 'reach') return reachField(cell, set);
  if (cell.column !== 'effects') return undefined;
  return html`<fieldset>
    <legend>${localize(columnLabels).effects}</legend>
    <effects-field
      .value=${live(cell.row.effects ?? '')}
      .holder=${holder}
      .places=${cell.preview.places}
      @effects-edit=${({ detail }: AppEvent<'effects-edit'>) => set(detail.cell, detail.gesture)}
    ></effects-field>
  </fieldset>`;
}

/** A cell that cannot be read shows as a new card's, so that the card stays while it is typed. */
function valuesOf<Values extends Record<string, unknown>>(table: Table<Values>, row: Row): Values {
  return { ...table.read(blankRow(table)).cells, ...table.read(row).cells } as Values;
}

function storyView(table: typeof TABLES.events, type: 'event' | 'hardTime'): View {
  return {
    main: ['name', 'effects'],
    field: (cell, set) => cardField(cell, set, type),
    preview: ({ preview, row }) =>
      html`<story-card
        .type=${type}
        .pack=${preview}
        .card=${toStoryCard(valuesOf(table, row))}
      ></story-card>`,
  };
}

export const views: Readonly<Partial<Record<keyof typeof TABLES, View>>> = {
  floods: {
    main: ['year', 'die', 'name', ...SOURCES.map(snakeCase)],
    form: ['story'],
    derived: {
      label: () => localize(floodMessages).total,
      value: (row) => String(floodedBy(row).length),
    },
    marks: floodMarks,
    tools: yearTools,
    panel: (cell) => html`<flood-painter .cell=${cell}></flood-painter>`,
  },
  measures: {
    main: ['name', 'kind', 'sets', 'price', 'capacity'],
    folded: {
      stems: [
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
        'gist',
        'left_out',
        'development',
      ],
      label: () => localize(effectFormMessages).moreFields,
    },
    field: (cell, set) => cardField(cell, set, 'measure'),
    preview: ({ preview, row }) =>
      html`<measure-card
        size="large"
        .pack=${preview}
        .measure=${toMeasure(valuesOf(TABLES.measures, row))}
      ></measure-card>`,
  },
  places: {
    heading: (column) => (column === 'id' ? localize(columnLabels).site : undefined),
    preview: ({ preview }) => html`<village-map .places=${preview.places}></village-map>`,
  },
  villages: {
    main: ['name', 'title', 'effects'],
    field: (cell, set) => cardField(cell, set, 'village'),
  },
  events: storyView(TABLES.events, 'event'),
  advantages: {
    main: ['name', 'duration', 'effects'],
    field: (cell, set) => cardField(cell, set, holderOfAdvantage(cell.row)),
    preview: ({ preview, row }) =>
      html`<story-card
        type="advantage"
        .pack=${preview}
        .card=${toAdvantage(valuesOf(TABLES.advantages, row))}
      ></story-card>`,
  },
  hardTimes: storyView(TABLES.hardTimes, 'hardTime'),
  questions: { main: ['stage', 'essential', 'text'] },
};
