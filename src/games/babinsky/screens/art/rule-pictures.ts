import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { at } from '../../../../common/lists.ts';
import { unwrap } from '../../../../common/result.ts';
import { isJunction, type Direction, type Point } from '../../rules/board.ts';
import { parseBoard } from '../../rules/parse-board.ts';
import { walk } from '../../rules/walking.ts';
import { corridorArt } from './fortress-art.ts';
import { cellArt, sideExitArt, spaceArt } from './part-art.ts';
import { HEADING_ARROW, pawnArt, teamOf } from './pawn-art.ts';
import { lineThrough, place } from './tiles.ts';

const ORIGIN: Point = { x: 0, y: 0 };
const TEE = unwrap(parseBoard(['o o o o o', '# # o # #', '# # o # #']));
const CENTRE = TEE.spaces.findIndex(isJunction);

/** The routes are walked by the rules themselves, so the pictures cannot disagree with the game. */
function teePicture(from: number, ways: readonly Direction[], steps: number): TemplateResult {
  const { colour } = teamOf(0);
  const routes = ways.map((way) => {
    const path = [from, ...(walk(TEE, from, way, steps)?.path ?? [])];
    const points = path.map((space) => at(TEE.spaces, space));
    return svg`<path d=${lineThrough(points)} marker-end="url(#tip)" />`;
  });
  return html`
    <svg viewBox="-28 -28 216 136" aria-hidden="true">
      <marker id="tip" orient="auto" overflow="visible">
        <path d="M2 0-1-1.8v3.6z" fill=${colour} />
      </marker>
      <rect x="-28" y="-28" width="216" height="136" rx="8" fill="#7d7f82" />
      ${corridorArt(TEE, () => true)} ${TEE.spaces.map(spaceArt)}
      <g fill="none" stroke=${colour} stroke-width="6" stroke-linejoin="round">${routes}</g>
      <g transform=${place(at(TEE.spaces, from))}>${pawnArt(0)}</g>
    </svg>
  `;
}

export const JUNCTION_PICTURES = {
  bar: teePicture(0, ['right'], 4),
  stem: teePicture(TEE.spaces.length - 1, ['up'], 4),
  centre: teePicture(CENTRE, at(TEE.spaces, CENTRE).arms, 2),
};

function swatch(art: SVGTemplateResult): TemplateResult {
  return html`<svg viewBox="-30 -30 60 60" aria-hidden="true">${art}</svg>`;
}

const SPACE = { ...ORIGIN, links: {}, arms: [] };
const CELL = { ...ORIGIN, door: 0, facing: 'down' } as const;

export const KEY_PICTURES = {
  pawn: swatch(svg`${pawnArt(0, 0)}<g transform=${place(ORIGIN, 'right')}>${HEADING_ARROW}</g>`),
  junction: swatch(spaceArt({ ...at(TEE.spaces, CENTRE), ...ORIGIN })),
  card: swatch(spaceArt({ ...SPACE, kind: 'card' })),
  guard: swatch(spaceArt({ ...SPACE, kind: 'guard' })),
  ordinary: swatch(cellArt({ ...CELL, kind: 'ordinary' })),
  bones: swatch(cellArt({ ...CELL, kind: 'bones' })),
  exit: swatch(
    svg`<g transform="scale(.7)">${sideExitArt({ x: 0, y: -0.25, tool: 'rope', direction: 'up' })}</g>`,
  ),
  freedom: swatch(spaceArt({ ...SPACE, kind: 'freedom' })),
};
