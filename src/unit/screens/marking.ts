import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { range } from '../../common/lists.ts';
import { localize } from '../../ui/localize.ts';
import { ideasOf } from '../content.ts';
import { ticketsOf } from '../model/asking.ts';
import { everyPupil, scoreOf, withWork, workOf } from '../model/marks.ts';
import { printEntry, readEntry } from '../model/paper-entry.ts';
import { OPEN_POINTS, type Question } from '../model/questions.ts';
import type { Unit, Work } from '../model/unit.ts';
import type { Change } from '../unit-page-base.ts';
import { markMessages } from './messages.ts';

/** Each open question, with all of the class's answers under it. */
export function openAnswers(unit: Unit, change: Change): TemplateResult {
  const row = ({ id }: Question, work: Work, given: string): TemplateResult => {
    const give = (points: number): void =>
      change((now) => withWork(now, work, { ...work, points: { ...work.points, [id]: points } }));
    return html`<div class="answer" role="group" aria-label=${work.pupil}>
      <p><small class="hint">${work.pupil}</small><br />${given}</p>
      ${range(OPEN_POINTS + 1).map((points) => html`<button class="button" aria-pressed=${work.points[id] === points} @click=${() => give(points)}>${points}</button>`)}
    </div>`;
  };
  const sections = (unit.homework?.questions ?? []).flatMap((question, index) => {
    const rows = unit.works.flatMap((work) => {
      const given = work.answers[index]?.trim();
      return question.kind === 'open' && work.occasion === 'homework' && given
        ? row(question, work, given)
        : [];
    });
    return rows.length > 0
      ? html`<section class="panel stack">
          <h2>${question.text}</h2>
          <p class="notice good">${question.why}</p>
          ${rows}
        </section>`
      : [];
  });
  return html`${sections.length > 0 ? sections : html`<p class="notice">${localize(markMessages).noOpen}</p>`}`;
}

/** One line of typing for each paper ticket. */
export function ticketEntry(
  unit: Unit,
  occasion: 'before' | 'after',
  change: Change,
): TemplateResult {
  const text = localize(markMessages);
  const tickets = ticketsOf(unit, ideasOf(unit));
  const pupils =
    unit.pupils.length > 0
      ? everyPupil(unit)
      : range(unit.students).map((index) => text.numbered(index + 1));
  const enter = (pupil: string, field: HTMLInputElement): void => {
    const entry = field.value.trim() ? readEntry(field.value, tickets[occasion]) : undefined;
    const fault = entry?.ok === false ? entry.error : undefined;
    field.setCustomValidity(
      fault ? text.faults[fault.code]('number' in fault ? fault.number : 0) : '',
    );
    if (entry?.ok === false) return;
    const work = entry ? { pupil, occasion, ...entry.value } : null;
    change((now) => withWork(work ? { ...now, tickets } : now, workOf(now, pupil, occasion), work));
  };
  const onKey = ({ key, target }: KeyboardEvent): void => {
    const field = target as HTMLInputElement;
    if (key === 'Enter' && field.reportValidity())
      field.closest('tr')?.nextElementSibling?.querySelector('input')?.focus();
  };
  const row = (pupil: string): TemplateResult => {
    const work = workOf(unit, pupil, occasion);
    const score = work && scoreOf(unit, work);
    return html`<tr>
      <th scope="row">${pupil}</th>
      <td>
        <input
          aria-label=${pupil}
          autocomplete="off"
          size="14"
          value=${work ? printEntry(work) : ''}
          @input=${({ target }: Event) => enter(pupil, target as HTMLInputElement)}
          @keydown=${onKey}
        />
      </td>
      <td>${score ? `${score.points}/${score.most}` : ''}</td>
    </tr>`;
  };
  return html`<p>${text.entry}</p>
    ${keyed(
      occasion,
      html`<table class="entry">
        ${pupils.map(row)}
      </table>`,
    )}`;
}
