import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { at } from '../../../../common/lists.ts';
import { INK } from './tiles.ts';

interface Team {
  colour: string;
  pale: string;
  /** For a number on the colour. */
  ink: string;
  /** Each colour has a shape of its own, about 28 units across. */
  shape: string;
}

const TEAMS: readonly Team[] = [
  { colour: '#c9302a', pale: '#f8d5cf', ink: '#fff', shape: 'M0-14a14 14 0 1 0 .01 0z' },
  { colour: '#1f62c0', pale: '#d2e3f9', ink: '#fff', shape: 'M-12-12h24v24h-24z' },
  { colour: '#1d7c3a', pale: '#d3edd3', ink: '#fff', shape: 'M0-15 14.5-4.4 9 12.5H-9l-5.5-16.9z' },
  { colour: '#f6c523', pale: '#fdf0bb', ink: INK, shape: 'M0-16 16 0 0 16-16 0z' },
];

export function teamOf(seat: number): Team {
  return at(TEAMS, seat);
}

/** The custom properties that tint an element in a player's colour. */
export function teamStyle(seat: number): string {
  const { colour, pale } = teamOf(seat);
  return `--team: ${colour}; --team-pale: ${pale}`;
}

export function pawnArt(seat: number, pawn?: number): SVGTemplateResult {
  const { colour, ink, shape } = teamOf(seat);
  return svg`
    <g stroke-linejoin="round">
      <path d=${shape} transform="translate(0 2)" fill=${INK} stroke=${INK} stroke-width="5" />
      <path d=${shape} stroke=${INK} stroke-width="5" />
      <path d=${shape} fill=${colour} stroke="#fff" stroke-width="1.5" />
    </g>
    <text y="6" fill=${ink} font-size="17" font-weight="700" text-anchor="middle">${pawn === undefined ? '' : pawn + 1}</text>
  `;
}

/** Points up, from a pawn at the origin. */
export const HEADING_ARROW = svg`
  <path d="M0-31 11-17H-11z" fill=${INK} stroke="#fff" stroke-width="2" stroke-linejoin="round" />
`;

export function pawnIcon(seat: number, pawn?: number): TemplateResult {
  return html`<svg class="icon pawn-icon" viewBox="-19 -19 38 40" aria-hidden="true">
    ${pawnArt(seat, pawn)}
  </svg>`;
}
