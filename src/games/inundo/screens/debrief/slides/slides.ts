import { html, nothing } from 'lit';
import type { Slide } from '../../../../../classroom/debrief/contract.ts';
import type { View } from '../../../../../classroom/debrief/layout.ts';
import '../../../../../ui/charts/chart-figure.ts';
import type { ChartSpec } from '../../../../../ui/charts/chart-spec.ts';
import { isGentle } from '../../../../../platform/gentle.ts';
import { localize } from '../../../../../ui/localize.ts';
import type { Question } from '../../../pack/pack.ts';
import { DEBRIEF_STAGES, type DebriefStage } from '../../../pack/vocabulary.ts';
import { natureChart } from '../charts/choice-charts.ts';
import { cohortNatureChart } from '../charts/cohort-charts.ts';
import { runningTotalChart } from '../charts/damage-charts.ts';
import { tableComparison, villageLuckCharts } from '../charts/scope-charts.ts';
import { oddsChart } from '../charts/why-charts.ts';
import { debriefMessages } from '../messages.ts';
import { replayMessages } from '../replay-messages.ts';
import { findingsIn, onlyGame, reviewsIn, villagesIn, type Game, type Scope } from '../scope.ts';
import { floodMaps } from '../views/maps.ts';
import { packQuestionCard, questionCard, simplifications } from '../views/questions.ts';
import { forecastCards } from '../views/remarks.ts';
import { resultCards, tableCards } from '../views/results.ts';
import { villageMessages } from '../village-messages.ts';
import '../what-if.ts';
import {
  luckSlide,
  preventedSlide,
  sourcesSlide,
  worthSlide,
  yearsSlide,
  type Draft,
} from './main-slides.ts';
import { slideMessages } from './messages.ts';

type Drafts = Partial<Record<DebriefStage, (Draft | null)[]>>;

const board = (title: string, content: View): Draft | null =>
  content === nothing ? null : { layout: 'board', title, content };
const chart = (spec: ChartSpec | null): Draft | null =>
  spec && {
    layout: 'chart',
    title: spec.title,
    content: html`<chart-figure bare .spec=${spec}></chart-figure>`,
  };

/** The village whose dice strayed furthest from the average. */
function oddestDice(scope: Scope): ChartSpec | null {
  const [oddest] = reviewsIn(scope).sort(
    (a, b) => Math.abs(b.breakdown.luck) - Math.abs(a.breakdown.luck),
  );
  if (!oddest) return null;
  const spec = oddsChart(oddest);
  return { ...spec, note: `${spec.note} ${localize(debriefMessages).asPlayed}` };
}

function tableSlides(scope: Scope, game: Game): Drafts {
  const text = localize(debriefMessages);
  const { figures, state } = game;
  const whatIf = html`<what-if .game=${game}></what-if>`;
  return {
    happened: [
      board(text.results, resultCards(game)),
      board(text.maps, floodMaps(scope)),
      chart(runningTotalChart(figures)),
      board(localize(villageMessages).forecasts.title, forecastCards(state)),
    ],
    why: [...villageLuckCharts(scope), oddestDice(scope), natureChart(figures)].map(chart),
    whatIf: [board(localize(replayMessages).whatIf.title, game.sheet ? nothing : whatIf)],
  };
}

function classSlides(scope: Scope): Drafts {
  return {
    happened: [board(localize(debriefMessages).results, tableCards(scope.games))],
    why: [chart(cohortNatureChart(tableComparison(scope)))],
  };
}

function findingSlides(scope: Scope): Draft[] {
  return findingsIn(scope).map(([title, evidence, question]) => ({
    layout: 'words',
    title,
    content: html`<p class="panel typed">${evidence}</p>`,
    question,
  }));
}

function realWorldSlide(question?: Question): Draft {
  const text = localize(slideMessages).realWorld;
  const content = question ? packQuestionCard(question) : questionCard(text.question);
  return { layout: 'words', title: text.title, content };
}

/**
 * Each stage has its main slides, which ask the pack's first questions, then more evidence, and
 * then the questions that are left.
 */
export function slidesOf(scope: Scope): Slide[] {
  const text = localize(debriefMessages);
  const { pack } = scope.lesson;
  const game = onlyGame(scope);
  const more = game ? tableSlides(scope, game) : classSlides(scope);
  const unasked = pack.questions
    .filter(({ stage }) => stage !== 'feelings' || !isGentle())
    .sort((a, b) => Number(b.essential) - Number(a.essential));
  const take = (stage: DebriefStage): Question | undefined => {
    const index = unasked.findIndex((question) => question.stage === stage);
    return index < 0 ? undefined : unasked.splice(index, 1)[0];
  };
  const asking = (stage: DebriefStage, draft: Draft | null): Draft | null => {
    const question = draft && take(stage);
    return question ? { ...draft, question: localize(question.text) } : draft;
  };
  const main: Drafts = {
    feelings: [asking('feelings', preventedSlide(scope))],
    happened: [yearsSlide(scope), asking('happened', sourcesSlide(scope))],
    why: [asking('why', luckSlide(villagesIn(scope))), asking('why', worthSlide(scope))],
    realWorld: [realWorldSlide(take('realWorld'))],
  };
  return DEBRIEF_STAGES.flatMap((stage) =>
    [
      ...(main[stage] ?? []).map((draft) => draft && { ...draft, isEssential: true }),
      ...(more[stage] ?? []),
      ...(stage === 'why' ? findingSlides(scope) : []),
      ...unasked
        .filter((question) => question.stage === stage)
        .map((question): Draft => ({
          layout: 'words',
          content: packQuestionCard(question),
          isEssential: question.essential,
        })),
      // This one gives answers away, so it follows the questions.
      stage === 'realWorld' ? board(text.simplified, simplifications(pack)) : null,
    ].flatMap((draft) =>
      draft
        ? { ...draft, stage: text.stages[stage === 'feelings' && isGentle() ? 'happened' : stage] }
        : [],
    ),
  );
}
