// The key to a map, for a page to put beside it. Its element needs `legendStyles`.
import { css, html, svg, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { localize } from '../../ui/localize.ts';
import { mapMessages } from './messages.ts';
import type { ZoneLook } from './scene.ts';
import { DEPTH_COLOURS } from './water-sheet.ts';
import { TILE, ZONE_LOOKS } from './zones.ts';

export const legendStyles = css`
  .legend {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-5);
    font-size: var(--text-small);
  }

  .legend > span {
    display: inline-flex;
    align-items: center;
    gap: var(--space-2);
  }

  .legend svg,
  .legend .ramp {
    width: 1.7em;
    height: 1.15em;
    border: 1px solid var(--ink-soft);
  }

  .legend .ramp {
    width: 4em;
  }
`;

export function zoneLegend(looks: readonly ZoneLook[]): TemplateResult {
  const entry = (look: ZoneLook): TemplateResult => {
    const { wash, line, pattern } = ZONE_LOOKS[look];
    const tiles = [0, 1, 2, 3, 4, 5].map(
      (tile) => svg`<path d=${pattern}
        transform="translate(${(tile % 3) * TILE} ${Math.floor(tile / 3) * TILE})" />`,
    );
    return html`<span>
      <svg viewBox="0 0 24 16" aria-hidden="true">
        <rect width="24" height="16" fill=${wash} />
        <g stroke=${line} stroke-width="1.3" stroke-linecap="round">${tiles}</g>
      </svg>
      ${localize(mapMessages).zones[look]}
    </span>`;
  };
  return html`<p class="legend">${looks.map(entry)}</p>`;
}

export function depthLegend(): TemplateResult {
  const deepest = DEPTH_COLOURS[4][0];
  const stops = DEPTH_COLOURS.map(
    ([metres, red, green, blue]) => `rgb(${red} ${green} ${blue}) ${(100 * metres) / deepest}%`,
  );
  const ramp = styleMap({ background: `linear-gradient(to right, ${stops.join()})` });
  return html`<p class="legend">
    <span
      >${localize(mapMessages).depth} 0 <span class="ramp" style=${ramp}></span> ${deepest} m</span
    >
  </p>`;
}
