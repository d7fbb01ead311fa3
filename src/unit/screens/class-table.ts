import { html, nothing, type TemplateResult } from 'lit';
import type { CellValue } from '../../sheets/sheet.ts';
import { selectField } from '../../ui/fields.ts';
import { localize } from '../../ui/localize.ts';
import { withOwner } from '../model/collect.ts';
import { everyPupil, MARKED, scoreOf, withWork, workOf } from '../model/marks.ts';
import type { Unit, Work } from '../model/unit.ts';
import type { Change } from '../unit-page-base.ts';
import { markMessages } from './messages.ts';

function markedIn({ way, homework, works }: Unit): (typeof MARKED)[number][] {
  const isPlanned = { after: way === 'paper', homework: homework !== undefined };
  return MARKED.filter(
    (occasion) => isPlanned[occasion] || works.some((work) => work.occasion === occasion),
  );
}

/** For the school's register. Without names the rows go by points, so that their order names nobody. */
export function registerRows(unit: Unit, withNames: boolean): CellValue[][] {
  const text = localize(markMessages);
  const occasions = markedIn(unit);
  const rows = everyPupil(unit).map((pupil) => ({
    pupil,
    cells: occasions.flatMap((occasion) => {
      const work = workOf(unit, pupil, occasion);
      const score = work && scoreOf(unit, work);
      return [score?.points ?? null, score?.most ?? null, score?.mark ?? null];
    }),
  }));
  if (!withNames)
    rows.sort((a, b) => b.cells.join().localeCompare(a.cells.join(), 'en', { numeric: true }));
  return [
    [
      text.student,
      ...occasions.flatMap((occasion) =>
        Object.values(text.columns).map((column) => `${text.occasions[occasion]}: ${column}`),
      ),
    ],
    ...rows.map(({ pupil, cells }, index) => [
      withNames ? pupil : text.numbered(index + 1),
      ...cells,
    ]),
  ];
}

function ownerField(unit: Unit, work: Work, change: Change): TemplateResult {
  const text = localize(markMessages);
  const options = [
    [work.pupil, '–'] as const,
    ...unit.pupils.map((pupil) => [pupil, pupil] as const),
    [null, text.discard] as const,
  ];
  return selectField<string | null>(text.unlisted, options, work.pupil, (pupil) =>
    change((now) => (pupil === null ? withWork(now, work, null) : withOwner(now, work, pupil))),
  );
}

function cell(unit: Unit, work: Work | undefined, change: Change): TemplateResult {
  const text = localize(markMessages);
  if (!work) return html`<td class="missing">${text.missing}</td>`;
  const { points, most, mark } = scoreOf(unit, work);
  const isUnlisted = unit.pupils.length > 0 && !unit.pupils.includes(work.pupil);
  return html`<td>
    <b>${mark ?? text.unmarked}</b>
    <span class="hint"
      >(${points}/${most}) ${work.sent?.isDone === false ? `· ${text.undone}` : ''}</span
    >
    ${isUnlisted ? ownerField(unit, work, change) : nothing}
  </td>`;
}

export function classTable(unit: Unit, change: Change): TemplateResult {
  const text = localize(markMessages);
  const [pupils, occasions] = [everyPupil(unit), markedIn(unit)];
  if (pupils.length === 0) return html`<p class="notice">${text.empty}</p>`;
  return html`<table>
    <tr>
      ${[text.student, ...occasions.map((occasion) => text.occasions[occasion])].map((name) => html`<th scope="col">${name}</th>`)}
    </tr>
    ${pupils.map(
      (pupil) =>
        html`<tr>
          <th scope="row">${pupil}</th>
          ${occasions.map((occasion) => cell(unit, workOf(unit, pupil, occasion), change))}
        </tr>`,
    )}
  </table>`;
}
