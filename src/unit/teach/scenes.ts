import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Check } from 'lucide';
import { replaceAt, sum, unique } from '../../common/lists.ts';
import { MAX_STUDENTS } from '../../lesson/plan.ts';
import { valueOf } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import type { Case } from '../content.ts';
import { votesOn } from '../model/asking.ts';
import type { Unit } from '../model/unit.ts';
import type { Change } from '../unit-page-base.ts';
import type { OpenPoll } from '../votes/protocol.ts';
import { teachMessages } from './messages.ts';
import type { Reveal } from './steps.ts';

const PICTURES = import.meta.glob<string>('../../../scenarios/classroom/cases/*.svg', {
  eager: true,
  import: 'default',
});

/** A poll of the debrief, and whether the class is still guessing. */
export interface Guess {
  poll: OpenPoll;
  isAsking: boolean;
}

/** Where the teacher counts in the hands for one answer. */
function handsField(
  unit: Unit,
  { id, choices }: OpenPoll,
  place: number,
  change: Change,
): TemplateResult {
  const count = (typed: string): void =>
    change((now) => {
      const hands = Math.min(MAX_STUDENTS, Math.max(0, Math.round(Number(typed))));
      const all = choices.map((_, each) => now.hands[id]?.[each] ?? 0);
      return { ...now, hands: { ...now.hands, [id]: replaceAt(all, place, hands) } };
    });
  return html`<input
    type="number"
    min="0"
    max=${MAX_STUDENTS}
    aria-label=${localize(teachMessages).hands(place + 1)}
    value=${unit.hands[id]?.[place] || ''}
    @input=${(event: Event) => count(valueOf(event))}
  />`;
}

/** A line under the debrief: the votes as they come in, and then how they fell, if there are any. */
export function guessTally(unit: Unit, { poll, isAsking }: Guess, change: Change): unknown {
  const text = localize(teachMessages);
  const votes = votesOn(unit, poll.id, poll.choices.length);
  if (!isAsking) {
    if (sum(votes) === 0) return undefined;
    return poll.choices.map((choice, place) => `${choice}: ${votes[place]}`).join(' · ');
  }
  if (unit.way === 'phones') return text.answered(sum(votes));
  const fields = poll.choices.map(
    (_, place) => html`<label><b>${place + 1}</b> ${handsField(unit, poll, place, change)}</label>`,
  );
  return keyed(poll.id, html`<span class="row tally">${text.countHands} ${fields}</span>`);
}

/** The phones' votes stay hidden until the reveal, so that nobody follows the crowd. */
export function pollScene(unit: Unit, poll: OpenPoll, change: Change): TemplateResult {
  const text = localize(teachMessages);
  const { id, question, choices } = poll;
  const answer = (choice: string, place: number): TemplateResult =>
    html`<li class="panel">
      <b>${place + 1}</b> <span>${choice}</span> ${handsField(unit, poll, place, change)}
    </li>`;
  const votes = sum(votesOn(unit, id, choices.length));
  return html`<h2>${question}</h2>
    ${keyed(
      id,
      html`<ol>
        ${choices.map(answer)}
      </ol>`,
    )}
    <p class="hint" role="status">
      ${votes > 0 || unit.way === 'phones' ? text.answered(votes) : text.countHands}
    </p>`;
}

export function revealScene(
  unit: Unit,
  { id, question, choices }: OpenPoll,
  { right, why }: Reveal,
): TemplateResult {
  const votes = votesOn(unit, id, choices.length);
  const tick = html`${icon(Check)}<span class="visually-hidden"
      >${localize(teachMessages).right}</span
    >`;
  const answer = (choice: string, place: number): TemplateResult =>
    html`<li
      class="panel ${place === right ? 'right' : ''}"
      style="--share: ${(100 * (votes[place] ?? 0)) / (sum(votes) || 1)}%"
    >
      <b>${place === right ? tick : place + 1}</b> <span>${choice}</span>
      <b>${sum(votes) > 0 ? votes[place] : nothing}</b>
    </li>`;
  return html`<h2>${question}</h2>
    <ol>
      ${choices.map(answer)}
    </ol>
    <p class="why">${why}</p>`;
}

export function factsScene({ id, title, picture, facts }: Case, isGentle: boolean): TemplateResult {
  const text = localize(teachMessages);
  const shown = facts.filter(({ isHard }) => !(isGentle && isHard));
  const sources = unique(shown.flatMap(({ source }) => source.split('; ')));
  return html`<h2>${localize(title)}</h2>
    <div class="facts">
      <img
        src=${PICTURES[`../../../scenarios/classroom/cases/${id}.svg`] ?? ''}
        alt=${localize(picture)}
      />
      <div>
        ${shown.map((fact) => html`<p><b class="figure">${localize(fact.figure)}</b> ${localize(fact.text)}</p>`)}
      </div>
    </div>
    <p class="hint">${text.drawing} ${text.sources}: ${sources.join('; ')}</p>`;
}
