// The challenge's three goals, and how an attempt has done.
import { css, html, nothing, type TemplateResult } from 'lit';
import { Check, Circle, X } from 'lucide';
import { icon } from '../../ui/icon.ts';
import { localize, number } from '../../ui/localize.ts';
import { CHALLENGE, judge, type Goal } from '../model/challenge.ts';
import { unitMessages } from '../model/messages.ts';
import type { Outcome } from '../model/outcome.ts';
import { labMessages } from './messages.ts';

export interface Terms {
  budget: number;
  /** The flood with no works. */
  start: Outcome;
}

/** Before an attempt has ended only the limits are known. */
export function goals({ budget, start }: Terms, attempt?: Outcome): TemplateResult {
  const [text, { money, flow }] = [localize(labMessages), localize(unitMessages)];
  const verdict = judge(budget, start, attempt ?? start);
  const row = ({ id, name, value, limit, isMet }: Goal): TemplateResult => {
    const shown = { budget: money, protection: number, neighbours: flow }[id];
    const state = isMet ? 'met' : 'missed';
    return html`<li class=${attempt ? state : ''}>
      ${icon(attempt ? (isMet ? Check : X) : Circle)}
      <span
        >${localize(name)}${attempt && html`<span class="visually-hidden">, ${text[state]}</span>`}</span
      >
      <strong
        >${attempt ? `${number(value, value < 100 ? 1 : 0)} / ${shown(limit)}` : text.atMost(shown(limit))}</strong
      >
    </li>`;
  };
  const missed = verdict.goals.find(({ isMet }) => !isMet);
  const said = missed
    ? html`<p class="notice">${localize(missed.hint)}</p>`
    : html`<p class="notice good"><strong>${text.won}</strong> ${localize(CHALLENGE.won)}</p>`;
  return html`
    <ul class="goals">
      ${verdict.goals.map(row)}
    </ul>
    ${attempt ? html`<div role="status">${said}</div>` : nothing}
  `;
}

export const goalStyles = css`
  .goals {
    margin: 0;
    padding: 0;
    font-size: var(--text-small);
  }

  .goals li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .goals strong {
    margin-inline-start: auto;
    white-space: nowrap;
  }

  .met {
    color: var(--good);
  }

  .missed {
    color: var(--danger);
  }

  .notice {
    padding: var(--space-2) var(--space-4);
    font-size: var(--text-small);
  }
`;
