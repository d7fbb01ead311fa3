import { css, html, type TemplateResult } from 'lit';
import { legendStyles, zoneLegend } from '../../town/draw/legend.ts';
import { drawStill } from '../../town/draw/still.ts';
import type { Town } from '../../town/model/town.ts';
import { language, localize } from '../../ui/localize.ts';
import { blank, paper, writingLines } from '../../ui/paper/paper.ts';
import '../../ui/paper/print-sheets.ts';
import type { PrintOut } from '../../ui/paper/print-sheets.ts';
import { floodZonesOf } from '../model/zones.ts';
import { ownTownMessages } from './messages.ts';

const styles = css`
  .paper img {
    width: 190mm;
    border: 0.2mm solid black;
  }
`;

/** One A4 page: the zones on the town, and three tasks. */
export function printedMap(town: Town): TemplateResult {
  const make = (): PrintOut => {
    const text = localize(ownTownMessages).sheet;
    const zones = floodZonesOf(town);
    const title = text.title(localize(town.name));
    const options = { width: 718, height: 570, density: 3, language: language() };
    const picture = drawStill({ town, zones: [...zones].reverse() }, options).toDataURL();
    const content = html`<img src=${picture} alt=${title} />
      ${zoneLegend(zones.map(({ look }) => look))}
      <p>${text.lead}</p>
      <ol>
        ${text.tasks.map((task) => html`<li>${task} ${writingLines(2)}</li>`)}
      </ol>
      <p>${blank(text.name)}</p>`;
    return {
      title,
      piles: [{ name: text.map, pages: [paper(title, 'Inundo', content)] }],
      styles: [legendStyles, styles],
    };
  };
  return html`<print-sheets .make=${make}></print-sheets>`;
}
