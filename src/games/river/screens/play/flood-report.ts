import { css, html, type TemplateResult } from 'lit';
import { ArrowDown, ArrowUp } from 'lucide';
import { at } from '../../../../common/lists.ts';
import type { Seat } from '../../../../engine/rules.ts';
import { icon } from '../../../../ui/icon.ts';
import { localize } from '../../../../ui/localize.ts';
import { causesOf } from '../../analysis/causes.ts';
import type { FloodRecord } from '../../rules/state.ts';
import {
  millions,
  newsOf,
  noticeable,
  valleyMessages,
  wordCause,
  type Villages,
} from '../valley/wording.ts';

export const reportStyles = css`
  .report {
    display: grid;
    align-content: start;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    line-height: 1.15;
    list-style: none;
  }

  .damage {
    font: max(var(--text-lead), 4.4vh) var(--font-display);
  }

  .raised,
  .lowered {
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-small);
  }

  .raised {
    background: var(--danger-pale);
    color: #7d1d14;
  }

  .lowered {
    background: var(--good-pale);
    color: #174d27;
  }
`;

/** A village's damage, and who raised and who lowered its flood. In brief, one of each. */
export function floodReport(
  table: Villages,
  flood: FloodRecord,
  seat: Seat,
  isBrief = false,
): TemplateResult {
  const text = localize(valleyMessages);
  const outcome = at(flood.villages, seat);
  const all = noticeable(at(causesOf(table.pack, flood), seat));
  const causes = isBrief
    ? [all.find(({ cm }) => cm > 0), all.find(({ cm }) => cm < 0)].flatMap((cause) =>
        cause ? { ...cause, cards: cause.cards.slice(0, 1) } : [],
      )
    : all;
  const news = newsOf(table, outcome);
  const facts = isBrief ? news.slice(0, 2) : [text.houses(outcome.floodedHouses), ...news];
  return html`<ul class="report">
    <li class="damage">${millions(outcome.damage)}</li>
    <li>${text.gauge(Math.round(outcome.level))}</li>
    ${causes.map(
      (cause) =>
        html`<li class=${cause.cm > 0 ? 'raised' : 'lowered'}>
          ${icon(cause.cm > 0 ? ArrowUp : ArrowDown)} ${wordCause(table, seat, cause)}
        </li>`,
    )}
    ${facts.map((line) => html`<li class="fact"><b>${line}</b></li>`)}
  </ul>`;
}
