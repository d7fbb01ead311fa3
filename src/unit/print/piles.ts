import { css, html, nothing, type TemplateResult } from 'lit';
import { range, sumBy } from '../../common/lists.ts';
import { localize } from '../../ui/localize.ts';
import { blank, cutOuts, grid, inBatches, paper, writingLines } from '../../ui/paper/paper.ts';
import type { Pile } from '../../ui/paper/print-sheets.ts';
import { ideasOf } from '../content.ts';
import { ticketsOf } from '../model/asking.ts';
import { answersOf, scoreOf, type Answer } from '../model/marks.ts';
import { choicesOf, rightPlace, type Question } from '../model/questions.ts';
import { VERSIONS, type Part, type Unit, type Version, type Work } from '../model/unit.ts';
import { partMessages, partName } from '../part-names.ts';
import { safetyAdvice } from '../safety-advice.ts';
import { careMessages } from '../screens/care-messages.ts';
import { markMessages } from '../screens/messages.ts';
import { printMessages } from './messages.ts';

/** A ticket with more questions takes half a page in place of a quarter. */
const SMALL_TICKET = 3;
const OTHER_TASKS = 3;

export const pileStyles = css`
  .quarters,
  .halves {
    --columns: 2;
    --height: minmax(126mm, auto);
    font-size: var(--text-paper);
  }

  .halves {
    --height: minmax(252mm, auto);
  }

  .asked,
  .asked ol,
  .advice ul {
    margin: 0;
    padding-inline-start: 5mm;
  }

  .asked {
    display: grid;
    gap: 3mm;
    list-style: upper-roman;
  }

  .asked ol {
    list-style: decimal;
  }

  .script {
    font-size: var(--text-paper);
  }

  table.script {
    table-layout: auto;
  }

  .script th {
    white-space: nowrap;
  }

  .script td {
    text-align: start;
  }
`;

const has = ({ parts }: Unit, kind: Part['kind']): boolean =>
  parts.some((part) => part.kind === kind);

function cutUp(
  unit: Unit,
  name: string,
  pieces: readonly TemplateResult[],
  isSmall: boolean,
): Pile {
  const pages = inBatches(pieces, isSmall ? 4 : 2).map((batch) =>
    paper(name, unit.name, cutOuts(isSmall ? 'quarters' : 'halves', batch)),
  );
  return { name, pages };
}

function ticket(
  { secret }: Unit,
  version: Version,
  questions: readonly Question[],
): TemplateResult {
  const text = localize(printMessages);
  const room = (question: Question): unknown =>
    question.kind === 'choice'
      ? html`<ol>
          ${choicesOf(question, secret).map((choice) => html`<li>${choice}</li>`)}
        </ol>`
      : writingLines(question.kind === 'open' ? 6 : 1);
  return html`<p class="row"><b>${version}</b> ${blank(text.name)}</p>
    <p>${text.circle}</p>
    <ol class="asked">
      ${questions.map((question) => html`<li><b>${question.text}</b> ${room(question)}</li>`)}
    </ol>`;
}

function occasionsOnPaper(unit: Unit): ('before' | 'after')[] {
  if (unit.way !== 'paper') return [];
  return (['before', 'after'] as const).filter((occasion) =>
    has(unit, occasion === 'before' ? 'ask' : 'check'),
  );
}

function script(unit: Unit): Pile {
  const text = localize(printMessages);
  const { parts, secret } = unit;
  const rows = parts.map((part, index) => {
    const start = sumBy(parts.slice(0, index), ({ minutes }) => minutes);
    return [
      `${start}–${start + part.minutes}`,
      partName(part),
      localize(partMessages).say[part.kind],
    ];
  });
  const keyOf = (question: Question): string =>
    ({
      choice: String(rightPlace(question, secret) + 1),
      number: question.answers.join(),
      open: question.why,
    })[question.kind];
  const tickets = ticketsOf(unit, ideasOf(unit));
  const keys = occasionsOnPaper(unit).flatMap((occasion) =>
    VERSIONS.map(
      (version) =>
        html`<p class="script">
          <b>${text.key}, ${text.tickets[occasion]} ${version}:</b>
          ${tickets[occasion][version].map(keyOf).join(' · ')}
        </p>`,
    ),
  );
  return {
    name: text.script,
    pages: [paper(text.script, unit.name, html`${grid('script', text.headings, rows)} ${keys}`)],
  };
}

/** All that the unit needs besides its game's hand-outs, in as many copies as the class has pupils. */
export function pilesOf(unit: Unit): Pile[] {
  const care = localize(careMessages);
  const pupils = range(unit.students);
  const tickets = occasionsOnPaper(unit).map((occasion) => {
    const asked = ticketsOf(unit, ideasOf(unit))[occasion];
    const pieces = pupils.map((pupil) =>
      pupil % 2 ? ticket(unit, 'B', asked.B) : ticket(unit, 'A', asked.A),
    );
    return cutUp(
      unit,
      localize(printMessages).tickets[occasion],
      pieces,
      asked.A.length <= SMALL_TICKET,
    );
  });
  const safety = cutUp(
    unit,
    localize(partMessages).names.safety,
    pupils.map(() => html`${safetyAdvice()}`),
    true,
  );
  const other = paper(
    care.otherTitle,
    unit.name,
    html`<ol>
      ${care.otherTask.map((step) => html`<li>${step} ${writingLines(4)}</li>`)}
    </ol>`,
  );
  return [
    script(unit),
    ...tickets,
    ...(has(unit, 'safety') ? [safety] : []),
    ...(unit.isGentle
      ? [{ name: care.otherTitle, pages: range(OTHER_TASKS).map(() => other) }]
      : []),
  ];
}

function slip(unit: Unit, work: Work): TemplateResult {
  const text = localize(printMessages);
  const { points, most, mark } = scoreOf(unit, work);
  const missed = answersOf(unit, work).filter(
    (answer) => answer.points !== null && answer.points < answer.most,
  );
  const advice = ({ question, points: got, most: all }: Answer): TemplateResult =>
    html`<p>
      <b>${question.text}</b>
      ${question.kind === 'open' ? `(${got}/${all})` : `${text.right} ${question.answers[0]}.`}
      ${question.why}
    </p>`;
  return html`<h3>${work.pupil}</h3>
    <p>
      ${localize(markMessages).occasions[work.occasion === 'homework' ? 'homework' : 'after']}:
      <b>${text.score(points, most, mark)}</b>
    </p>
    ${missed.map(advice)} ${points === most ? html`<p>${text.allRight}</p>` : nothing}`;
}

export function slipsOf(unit: Unit): Pile {
  const works = unit.works.filter(({ occasion }) => occasion !== 'before');
  const isSmall = works.every(
    (work) => answersOf(unit, work).filter(({ points, most }) => points !== most).length <= 4,
  );
  return cutUp(
    unit,
    localize(printMessages).slips,
    works.map((work) => slip(unit, work)),
    isSmall,
  );
}
