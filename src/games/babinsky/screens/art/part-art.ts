import { nothing, svg, type SVGTemplateResult } from 'lit';
import { isJunction, type Cell, type SideExit, type Space } from '../../rules/board.ts';
import { cardArt } from './card-art.ts';
import { teamOf } from './pawn-art.ts';
import { INK, place } from './tiles.ts';

export const FLOOR = '#dcc9a0';
const EXIT_GREEN = '#15893a';

const FREEDOM = svg`
  <circle r="17" fill="#fff6c9" stroke=${EXIT_GREEN} stroke-width="2.5" stroke-dasharray="5 3.9" />
  <path d="M-5 11v-22l16 6-16 6" fill=${EXIT_GREEN} stroke=${INK} stroke-width="2" stroke-linejoin="round" />`;

const SKULL = svg`
  <g stroke="#f4ecd8" stroke-width="3" stroke-linecap="round">
    <path d="M-11-5 11 10M11-5-11 10" />
  </g>
  <path d="M-4 7V4a7.5 7.5 0 1 1 8 0v3z" fill="#f4ecd8" stroke="#4a2226" />
  <path d="M-3-2h.1M3-2h.1" stroke="#4a2226" stroke-width="4" stroke-linecap="round" />`;

const BUNK = svg`
  <rect x="-13" y="3" width="26" height="11" rx="2" fill="#d5ab52" stroke="#6b4a22" />
  <rect x="-11" y="5" width="6" height="7" rx="2" fill="#f4ecd8" />
  <path d="M-1 4v9m4-9v9m4-9v9" stroke="#a87c2f" />
  <circle cx="8" cy="-6" r="3.5" fill="#8fb4c4" stroke="#4a4038" stroke-width="1.5" />`;

const MARKS: Readonly<Record<Space['kind'], SVGTemplateResult | typeof nothing>> = {
  plain: nothing,
  freedom: FREEDOM,
  guard: svg`
    <circle r="11.5" fill=${INK} />
    <g transform="scale(.48)">${cardArt('guard')}</g>`,
  card: svg`
    <circle r="13" fill="#f7d87c" />
    <text y="6.5" fill="#6d4300" font-size="19" font-family="Bree Serif, serif" text-anchor="middle">K</text>`,
};

export function spaceArt(space: Space): SVGTemplateResult {
  const arms = (isJunction(space) ? space.arms : []).map(
    (arm) => svg`<path transform=${place({ x: 0, y: 0 }, arm)} d="M0 0v-9m-3 2 3-3 3 3" />`,
  );
  return svg`
    <g transform=${place(space)}>
      <circle r="14.5" fill="#fffaf0" stroke="#8a7550" stroke-width="1.5" />
      <g fill="none" stroke="#7b6640" stroke-width="2" stroke-linecap="round">${arms}</g>
      ${MARKS[space.kind]}
    </g>`;
}

function furnishing({ kind, owner }: Cell): SVGTemplateResult {
  if (!owner) return kind === 'bones' ? SKULL : BUNK;
  const { shape, colour } = teamOf(owner.seat);
  return svg`<path d=${shape} transform="scale(.5)" fill=${colour} opacity=".35" />`;
}

/** A room with a barred door towards its space. */
export function cellArt(cell: Cell): SVGTemplateResult {
  const team = cell.owner && teamOf(cell.owner.seat);
  const floor = team?.pale ?? (cell.kind === 'bones' ? '#5c2a2e' : '#9c8c74');
  return svg`
    <g transform=${place(cell, cell.facing)}>
      <rect x="-17" y="-17" width="34" height="35" rx="2" fill=${floor} stroke=${INK} stroke-width="2.5" />
      <path d="M-16 17v-33h32" fill="none" stroke="#0003" stroke-width="2" />
      <rect x="-11" y="-24" width="22" height="9" rx="1" fill=${team?.colour ?? '#e6e2da'} stroke=${INK} stroke-width="1.5" />
      <path d="M-6.5-24v9m4.3-9v9m4.4-9v9m4.3-9v9" stroke=${INK} stroke-width="1.5" />
    </g>
    <g transform=${place(cell, cell.kind === 'ordinary' ? cell.facing : 'up')}>${furnishing(cell)}</g>`;
}

/** A breach in the wall, with the tool that it takes and a green arrow from its space. */
export function sideExitArt(exit: SideExit): SVGTemplateResult {
  return svg`
    <g transform=${place(exit, exit.direction)}>
      <path d="m-13 22-4-12 2-9-4-10 3-9-3-11h38l-3 10 3 10-4 9 2 10-4 12z" fill="#cfe6b4" />
      <path d="m-13 22-4-12 2-9-4-10 3-9-3-11m38 0-3 10 3 10-4 9 2 10-4 12" fill="none" stroke=${INK} stroke-width="2" />
      <path d="M-4 48V33h-6L0 19l10 14H4v15z" fill=${EXIT_GREEN} stroke="#fff" stroke-width="1.5" />
    </g>
    <g transform="${place(exit)} translate(0 -1) scale(.76)">${cardArt(exit.tool)}</g>`;
}
