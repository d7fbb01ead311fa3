import { css, html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { localize } from '../../../../ui/localize.ts';
import { influencesOf, type Influence } from '../../analysis/breakdown.ts';
import type { Table } from '../../rules/state.ts';
import { labelOf, millions, nameOf } from '../valley/wording.ts';
import { debriefMessages } from './messages.ts';

/** In millions. Less is too thin to draw. */
const LEAST = 0.5;
const MOST_ARCS = 12;
const THICKEST = 16;

export const influenceStyles = css`
  .influence {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr) auto minmax(0, 1fr) auto;
    height: var(--rows-height, 22rem);
    margin: 0;
    break-inside: avoid;
  }

  .influence > svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .influence path {
    vector-effect: non-scaling-stroke;
  }

  .influence .harm {
    color: var(--danger);
  }

  .influence .help {
    color: var(--good);
  }

  .influence .river {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    padding-block: var(--space-2);
    border-radius: var(--radius-small);
    background: var(--water-pale);
    font-size: max(var(--text-small), 0.8em);
    font-weight: 600;
    text-align: center;
  }

  .influence .river > span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;

function strongest(table: Table): Influence[] {
  return influencesOf(table)
    .filter(({ damage }) => Math.abs(damage) >= LEAST)
    .sort((a, b) => Math.abs(b.damage) - Math.abs(a.damage))
    .slice(0, MOST_ARCS);
}

function word(table: Table, { from, to, damage }: Influence): string {
  const text = localize(debriefMessages).influence;
  return text[damage > 0 ? 'harmed' : 'helped'](
    nameOf(table, from),
    nameOf(table, to),
    millions(Math.abs(damage)),
  );
}

export function influenceFinding(table: Table): string {
  const [first] = strongest(table);
  return first ? word(table, first) : localize(debriefMessages).influence.none;
}

/** Harm arches over the river and help under it, from each village down to the one that felt it. */
export function influencePicture(table: Table): TemplateResult {
  const text = localize(debriefMessages).influence;
  const all = strongest(table);
  const count = table.villages.length;
  const most = Math.max(...all.map(({ damage }) => Math.abs(damage)));
  const longest = Math.max(...all.map(({ from, to }) => to - from));
  const arc = (influence: Influence): SVGTemplateResult => {
    const { from, to, damage } = influence;
    const [base, up] = damage > 0 ? [1, -1] : [0, 1];
    const top = base + up * 1.3 * Math.sqrt((to - from) / longest);
    const [start, end] = [from + 0.62, to + 0.38];
    return svg`<path
      d="M${start} ${base}C${start} ${top} ${end} ${top} ${end} ${base}"
      stroke-width=${1.5 + (THICKEST * Math.abs(damage)) / most}
    ><title>${word(table, influence)}</title></path>`;
  };
  const half = (kind: 'harm' | 'help'): TemplateResult =>
    html`<svg
      class=${kind}
      viewBox="0 0 ${count} 1"
      preserveAspectRatio="none"
      fill="none"
      stroke="currentColor"
      stroke-opacity="0.65"
      aria-hidden="true"
    >
      ${all.filter(({ damage }) => damage > 0 === (kind === 'harm')).map(arc)}
    </svg>`;
  return html`<figure
    class="influence"
    role="img"
    aria-label=${all.map((one) => word(table, one)).join('. ') || text.none}
  >
    <b class="harm">→ ${text.harm}</b> ${half('harm')}
    <div class="river">
      ${table.villages.map((_, seat) => html`<span>${labelOf(table, seat)}</span>`)}
    </div>
    ${half('help')} <b class="help">→ ${text.help}</b>
  </figure>`;
}
