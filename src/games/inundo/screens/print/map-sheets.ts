import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../../../common/lists.ts';
import '../../../../ui/die-face.ts';
import { localize } from '../../../../ui/localize.ts';
import { villageShape } from '../../../../art/village-marks.ts';
import { boardMessages } from '../board/messages.ts';
import '../board/village-map.ts';
import { zoneScale } from '../board/zone-scale.ts';
import { zoneShading } from '../board/zone-shading.ts';
import { reachMap } from '../cards/card-marks.ts';
import { floodsOfYear, housesInReach, housesOfFlood, sourcesOfFlood } from '../../pack/floods.ts';
import { printHouses, type House } from '../../pack/houses.ts';
import type { Flood, Pack, Village } from '../../pack/pack.ts';
import { SOURCES } from '../../pack/vocabulary.ts';
import { printMessages } from './messages.ts';
import { blank, grid, inBatches } from '../../../../ui/paper/paper.ts';
import { page, roundsOf, yearsOf, type Sheet } from './paper.ts';

const YEARS_PER_PAGE = 3;
const ROUNDS_PER_PAGE = 12;
const BUILT_PER_PAGE = 12;
/** With more, a column has room only for the round's number. */
const MOST_NAMED_ROUNDS = 6;

function houseList(houses: readonly House[]): string {
  return (
    printHouses(houses)
      .replace(/(?<=[A-P]) /g, '')
      .replaceAll('-', '\u2060–\u2060') || '–'
  );
}

function die({ die: value }: Flood): TemplateResult {
  return html`<die-face
    .value=${value}
    role="img"
    aria-label=${localize(boardMessages).zones.die(value)}
  ></die-face>`;
}

/** Each village's own map, to mark in pencil, with the houses that each source can reach. */
export const villageMaps: Sheet = (pack) => {
  const text = localize(printMessages);
  const reaches = SOURCES.map((source) => [
    localize(pack.places[source]),
    houseList(housesInReach(pack, { sources: [source], houses: [] })),
  ]);
  return pack.villages.map(({ name }, mark) =>
    page(
      pack,
      html`${villageShape(mark)} ${text.map.title(localize(name))}`,
      html`
        <p>${text.map.howTo}</p>
        <village-map .places=${pack.places} .mark=${mark}></village-map>
        ${grid('reaches', text.map.reachHeadings, reaches)}
        <p>${text.map.rowsHint}</p>
      `,
    ),
  );
};

function tallyPage(pack: Pack, village: Village, rounds: number[]): TemplateResult {
  const text = localize(printMessages);
  const headings =
    rounds.length > MOST_NAMED_ROUNDS
      ? [text.tally.round, ...rounds]
      : [text.tally.item, ...rounds.map(text.round)];
  const built = range(Math.min(BUILT_PER_PAGE, rounds.length * pack.rules.builds));
  const isLast = rounds.at(-1) === roundsOf(pack).length;
  return page(
    pack,
    html`${villageShape(pack.villages.indexOf(village))} ${text.tally.title(localize(village.name))}`,
    html`
      <p class="row">${blank(text.mayor)}</p>
      ${grid(
        'form tally',
        headings,
        text.tally.rows.map((row) => [row]),
      )}
      <h3>${text.tally.built}</h3>
      ${grid(
        'form built',
        text.tally.builtHeadings,
        built.map((index) => [`${index + 1}.`]),
      )}
      ${isLast ? html`<p class="row">${blank(text.tally.points(pack.rules))}</p>` : nothing}
    `,
  );
}

/** A long game's rounds are shared evenly between pages, so that there is room to write. */
export const tallies: Sheet = (pack) => {
  const rounds = roundsOf(pack);
  const pages = Math.ceil(rounds.length / ROUNDS_PER_PAGE);
  const batches = inBatches(rounds, Math.ceil(rounds.length / pages));
  return pack.villages.flatMap((village) =>
    batches.map((batch) => tallyPage(pack, village, batch)),
  );
};

export const floodZones: Sheet = (pack) => {
  const text = localize(boardMessages).zones;
  return yearsOf(pack).map((year) => {
    const floods = floodsOfYear(pack, year);
    const thumbnails = floods.map(
      (flood) =>
        html`<figure>
          ${reachMap(housesOfFlood(flood))}
          <figcaption>
            ${die(flood)} <b>${localize(flood.name)}</b>,
            ${text.houses(housesOfFlood(flood).length)}
          </figcaption>
        </figure>`,
    );
    return page(
      pack,
      text.map(year),
      html`
        <village-map
          .places=${pack.places}
          .shading=${zoneShading(floods)}
          .label=${text.map(year)}
        ></village-map>
        ${zoneScale()}
        <div class="thumbnails">${thumbnails}</div>
      `,
    );
  });
};

function floodRow(pack: Pack, flood: Flood): unknown[] {
  const sources = sourcesOfFlood(flood).map(
    (source) =>
      html`<i>${localize(pack.places[source])}:</i> <b>${houseList(flood.houses[source])}</b>. `,
  );
  return [html`${die(flood)} ${localize(flood.name)}`, sources, housesOfFlood(flood).length];
}

export const floodTable: Sheet = (pack) => {
  const text = localize(printMessages);
  const tables = yearsOf(pack).map((year) =>
    grid(
      'floods',
      [localize(boardMessages).zones.year(year), ...text.floodHeadings],
      floodsOfYear(pack, year).map((flood) => floodRow(pack, flood)),
    ),
  );
  return inBatches(tables, YEARS_PER_PAGE).map((batch) => page(pack, text.sheets.floods, batch));
};
