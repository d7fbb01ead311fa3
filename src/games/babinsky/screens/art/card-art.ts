import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { Card } from '../../rules/cards.ts';
import { INK } from './tiles.ts';

const STEEL = '#b9c3c9';
const WOOD = '#b0713a';
const HEMP = '#dcae62';

const ROPE = 'M0-17c-17 0-15 28-1 28S15-17 0-17c-9 2-8 24 0 24s8-21 0-24m0 26c0 9 8 11 16 8';
const COIL = 'M-10 15 11 10-11 5 11 0-11-5 11-10-10-15';

/** Each fits a square of 40 units about the origin. */
const PICTURES: Readonly<Record<Card, SVGTemplateResult>> = {
  key: svg`
    <g transform="rotate(-40)" fill="#f2b632">
      <path d="M-6-2.5h26V9h-4V5h-3v4H9V2.5H-6z" />
      <circle cx="-11" r="9" />
      <circle cx="-12" r="3.5" fill="#fffefb" />
    </g>`,
  file: svg`
    <g transform="rotate(-45)">
      <path d="M-8-4.5h27l4 4.5-4 4.5H-8z" fill=${STEEL} />
      <path d="m-3-4 3 8m2-8 3 8m2-8 3 8m2-8 3 8" stroke-width="1" />
      <rect x="-23" y="-4" width="15" height="8" rx="3.5" fill=${WOOD} />
    </g>`,
  rope: svg`
    <path d=${ROPE} stroke-width="5" />
    <path d=${ROPE} stroke=${HEMP} stroke-width="2.8" />
    <path d=${ROPE} stroke=${WOOD} stroke-width="2.8" stroke-dasharray="1 3" stroke-linecap="butt" />
    <path d="M-6 6H6v3.5H-6zm0 3.5H6V13H-6z" fill=${HEMP} stroke-width="1.2" />`,
  pickaxe: svg`
    <g transform="rotate(35)">
      <rect x="-2.5" y="-19" width="5" height="40" rx="2" fill=${WOOD} />
      <path d="M-19-5Q0-28 19-5 0-15-19-5z" fill=${STEEL} />
    </g>`,
  banana: svg`
    <path d="M-3-8C-5 4-10 9-19 8c4 7 13 6 17-1h4c4 7 13 8 17 1C10 9 5 4 3-8z" fill="#eab81c" />
    <path d="M-3-9C-8 3-6 12 1 18 7 10 7 2 3-9z" fill="#fbdc4b" />
    <path d="m-3-9 1-7h4l1 7z" fill=${WOOD} />`,
  choice: svg`
    <rect x="-17" y="-17" width="34" height="34" rx="7" fill="#fff" />
    <text y="5.5" fill=${INK} stroke="none" font-size="15" font-weight="700" text-anchor="middle">1–6</text>`,
  spring: svg`
    <path d=${COIL} stroke-width="5.5" />
    <path d=${COIL} stroke=${STEEL} stroke-width="2.5" />
    <path d="M-13-19h26v4h-26zm0 34h26v4h-26z" fill="#c9302a" />`,
  mouse: svg`
    <path d="M12 9c10 0 8-11 3-13s-2-9 3-10" />
    <path d="M-18 9C-10-6 12-10 14 11H-14z" fill="#aaa39b" />
    <circle cx="-5" cy="-3" r="5.5" fill="#f0bdb9" />
    <path d="M-11 6h.1M-18 9h.1" stroke-width="3" />`,
  guard: svg`
    <circle cy="5" r="12" fill="#f2c9a0" />
    <path d="m-12-2-3-11Q0-21 15-13L12-2Q0 2-12-2z" fill="#2c3f73" />
    <circle cy="-9" r="3" fill="#f2b632" stroke="none" />
    <path d="M0 9c-3-2-5 2-10 0 2 6 8 4 10 2 2 2 8 4 10-2-5 2-7-2-10 0z" fill=${INK} stroke="none" />
    <path d="M-4.5 4h.1m9 0h.1" stroke-width="2.8" />`,
};

export function cardArt(card: Card): SVGTemplateResult {
  return svg`
    <g fill="none" stroke=${INK} stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
      ${PICTURES[card]}
    </g>`;
}

export function cardIcon(card: Card): TemplateResult {
  return html`<svg class="icon card-icon" viewBox="-21 -21 42 42" aria-hidden="true">
    ${cardArt(card)}
  </svg>`;
}
