// What is measured beside the map.
import { html, nothing, type TemplateResult } from 'lit';
import { toggle } from '../../ui/fields.ts';
import { localize, number } from '../../ui/localize.ts';
import type { Bench } from './bench.ts';
import { crossSection } from './cross-section.ts';
import { hydrograph } from './hydrograph.ts';
import { benchMessages } from './messages.ts';
import './plot.ts';

export function tallies(bench: Bench): TemplateResult {
  const text = localize(benchMessages);
  const { player, last } = bench;
  const now = player.outcome ?? player.frame;
  const peak = Math.max(0, ...bench.hydrograph.readings.map(({ below }) => below));
  const figure = (value: number): string => number(value, value < 100 ? 1 : 0);
  const tally = (name: string, value: number, before?: number, unit = ''): TemplateResult =>
    html`<div>
      <dt>${name}</dt>
      <dd><strong>${figure(value)}</strong> ${unit}</dd>
      ${before === undefined ? nothing : html`<dd>${text.before(figure(before))}</dd>`}
    </div>`;
  return html`<dl class="tallies">
    ${tally(text.flooded, now?.flooded ?? 0, last?.flooded)}
    ${tally(text.damage, now?.damage ?? 0, last?.damage)}
    ${tally(text.below, peak, last?.below.flow, 'm³/s')}
  </dl>`;
}

export function figure(bench: Bench): TemplateResult {
  const text = localize(benchMessages);
  if (bench.figure === 'section') {
    const { section, water: { depth = [] } = {} } = bench;
    const deepest = Math.max(0, ...section.points.map(({ cell }) => depth[cell] ?? 0));
    const label = text.sectionNow(number(section.length, 0), number(deepest));
    return html`<lab-plot
      role="img"
      aria-label=${label}
      .painter=${crossSection(section, depth)}
    ></lab-plot>`;
  }
  const { frame, outcome } = bench.player;
  const flow = (key: 'above' | 'below'): string =>
    number(outcome?.[key].flow ?? frame?.[key] ?? 0, 0);
  const label = text.flowNow(flow('above'), flow('below'));
  return html`<lab-plot
    role="img"
    aria-label=${label}
    .painter=${hydrograph(bench.hydrograph)}
  ></lab-plot>`;
}

export function comparing(bench: Bench): TemplateResult | typeof nothing {
  const text = localize(benchMessages);
  const { comparison, isComparing } = bench;
  if (!comparison) return nothing;
  const hint = text.compared(comparison.better, comparison.worse);
  return toggle({ label: text.compare, hint }, isComparing, (isOn) =>
    bench.set({ isComparing: isOn }),
  );
}

/** A few choices in one row, of which one holds. */
export function segments<Value extends string>(
  name: string,
  labels: Readonly<Record<Value, string>>,
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<div class="segments" role="group" aria-label=${name}>
    ${(Object.keys(labels) as Value[]).map(
      (value) =>
        html`<button aria-pressed=${value === chosen} @click=${() => choose(value)}>
          ${labels[value]}
        </button>`,
    )}
  </div>`;
}
