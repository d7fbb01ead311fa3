import { html, nothing, type TemplateResult } from 'lit';
import { language, localize } from '../../../../../ui/localize.ts';
import type { Wording } from '../../../analysis/finding-messages.ts';
import { glossaryMessages, simplificationsOf } from '../../help/glossary-messages.ts';
import type { Pack, Question } from '../../../pack/pack.ts';
import { DEBRIEF_STAGES } from '../../../pack/vocabulary.ts';
import { debriefMessages } from '../messages.ts';
import { findingsIn, type Scope } from '../scope.ts';
import { section, type View } from '../../../../../classroom/debrief/layout.ts';

const FIRST_QUESTIONS = 3;

export function questionCard(question: string, hint = ''): TemplateResult {
  return html`<div class="panel question">
    <p class="claim">${question}</p>
    ${
      hint
        ? html`<details>
            <summary>${localize(debriefMessages).hint}</summary>
            <p>${hint}</p>
          </details>`
        : nothing
    }
  </div>`;
}

export function packQuestionCard({ text, hint }: Question): TemplateResult {
  return questionCard(localize(text), localize(hint));
}

/** The pack's essential questions; its other ones, and then the findings', fill any gap. */
export function firstQuestions(scope: Scope): View {
  const cards = [...scope.lesson.pack.questions]
    .sort((a, b) => Number(b.essential) - Number(a.essential))
    .map(packQuestionCard);
  if (cards.length < FIRST_QUESTIONS) {
    const findings = findingsIn(scope, FIRST_QUESTIONS);
    cards.push(...findings.map(([claim, , question]) => questionCard(`${claim} ${question}`)));
  }
  if (cards.length === 0) return nothing;
  return html`<div class="columns villages">${cards.slice(0, FIRST_QUESTIONS)}</div>`;
}

export function questionsByStage(questions: readonly Question[], level = 2): View[] {
  const { stages } = localize(debriefMessages);
  return DEBRIEF_STAGES.map((stage) => {
    const cards = questions.filter((question) => question.stage === stage).map(packQuestionCard);
    const list = cards.length > 0 ? html`<div class="columns villages">${cards}</div>` : nothing;
    return section(stages[stage], list, level);
  });
}

function findingCard([claim, evidence, question]: Wording): TemplateResult {
  return html`<div class="panel finding">
    <p class="claim">${claim}</p>
    <p>${evidence}</p>
    <p class="ask">${question}</p>
  </div>`;
}

export function findingCards(scope: Scope): View {
  const findings = findingsIn(scope);
  if (findings.length === 0) return nothing;
  return html`<div class="columns" style="--column: 20rem">${findings.map(findingCard)}</div>`;
}

export function simplifications(pack: Pack): TemplateResult {
  const { simplifiedIntro } = localize(glossaryMessages);
  return html`<p>${simplifiedIntro}</p>
    <dl class="columns">
      ${simplificationsOf(pack, language()).map(
        ([title, text]) =>
          html`<div class="panel finding">
            <dt class="claim">${title}</dt>
            <dd>${text}</dd>
          </div>`,
      )}
    </dl>`;
}
