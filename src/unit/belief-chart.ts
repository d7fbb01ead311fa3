import { html, type TemplateResult } from 'lit';
import { IDEAS } from '../common/ideas.ts';
import { defineMessages } from '../common/language.ts';
import { ideaLabels } from '../editor/quiz/messages.ts';
import { barRows, type BarRow } from '../ui/charts/bar-rows.ts';
import { localize } from '../ui/localize.ts';
import { beliefsOf, WELL_KNOWN, type Belief } from './model/marks.ts';
import type { Unit } from './model/unit.ts';

export const beliefMessages = defineMessages('unit.beliefs', {
  en: {
    title: 'Right answers, before → after',
    percent: (share: number) => `${Math.round(100 * share)}%`,
    again: 'go over again',
    none: 'Nothing to show yet. Count the votes in the lesson, or enter tickets or homework.',
    compare: 'Compare with another class',
  },
  cs: {
    title: 'Správné odpovědi, před → po',
    percent: (share) => `${Math.round(100 * share)} %`,
    again: 'zopakovat',
    none: 'Zatím není co ukázat. Sečtěte v hodině hlasy, nebo zadejte lístky či domácí úkol.',
    compare: 'Porovnat s jinou třídou',
  },
});

const isShaky = ({ after }: Belief): boolean => after !== null && after < WELL_KNOWN;

function rowOf(belief: Belief, label: string, color: string): BarRow {
  const text = localize(beliefMessages);
  const { before, after } = belief;
  return {
    label,
    value: after ?? 0,
    behind: before ?? 0,
    color,
    figure: [before, after]
      .map((share) => (share === null ? '–' : text.percent(share)))
      .join(' → '),
    remark: isShaky(belief) ? text.again : '',
  };
}

/** It names no pupil, so it can be projected. Its host needs `barRowsStyles`. */
export function beliefChart(unit: Unit, other?: Unit): TemplateResult {
  const text = localize(beliefMessages);
  const [beliefs, others] = [beliefsOf(unit), other ? beliefsOf(other) : []];
  if (beliefs.length === 0) return html`<p class="notice">${text.none}</p>`;
  const rows = beliefs.flatMap((belief) => [
    rowOf(
      belief,
      localize(ideaLabels)[belief.idea],
      isShaky(belief) ? 'var(--gold)' : 'var(--good)',
    ),
    ...others
      .filter(({ idea }) => idea === belief.idea)
      .map((theirs) => rowOf(theirs, `↳ ${other?.name}`, 'var(--water)')),
  ]);
  const shakiest = beliefs.filter(isShaky).sort((a, b) => (a.after ?? 0) - (b.after ?? 0));
  return html`<h2>${text.title}</h2>
    ${barRows(rows, 1)}
    ${shakiest.slice(0, 2).map(({ idea }) => html`<p class="notice">${localize(IDEAS[idea].truth)}</p>`)}`;
}
