import { html, type TemplateResult } from 'lit';
import type { Kind } from '../common/kinds.ts';

/** The colours of tokens.css, for a canvas, which cannot read them. All carry white text. */
export const KIND_COLORS: Record<Kind, string> = {
  technical: '#bf3a2b',
  agricultural: '#2563b0',
  ecological: '#2b7a3b',
  organisational: '#946a00',
};

/** For shapes with an outline, where yellow can be yellow. */
export const KIND_FILLS: Record<Kind, string> = { ...KIND_COLORS, organisational: '#f2c230' };

/** Square, circle, triangle and diamond, each in a box of 20 × 20. */
export const KIND_PATHS: Record<Kind, string> = {
  technical: 'M3 3h14v14H3z',
  agricultural: 'M2 10a8 8 0 1 0 16 0a8 8 0 1 0-16 0z',
  ecological: 'M10 2l8.5 15h-17z',
  organisational: 'M10 1.5l8.5 8.5-8.5 8.5-8.5-8.5z',
};

/** A decorative badge as large as the text beside it. `--kind-outline` rims it on a dark ground. */
export function kindShape(kind: Kind): TemplateResult {
  return html`<svg
    class="kind-shape"
    viewBox="0 0 20 20"
    width="1em"
    height="1em"
    aria-hidden="true"
    style="flex: none; vertical-align: -0.125em; stroke: var(--kind-outline, ${KIND_COLORS[kind]})"
  >
    <path d=${KIND_PATHS[kind]} fill=${KIND_FILLS[kind]} stroke-width="2" stroke-linejoin="round" />
  </svg>`;
}
