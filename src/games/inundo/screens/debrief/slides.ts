import { html, nothing } from 'lit';
import '../../../../ui/charts/chart-figure.ts';
import type { ChartSpec } from '../../../../ui/charts/chart-spec.ts';
import { localize } from '../../../../ui/localize.ts';
import { DEBRIEF_STAGES, type DebriefStage } from '../../pack/vocabulary.ts';
import { natureChart } from './charts/choice-charts.ts';
import { cohortNatureChart } from './charts/cohort-charts.ts';
import { runningTotalChart, sourceChart } from './charts/damage-charts.ts';
import { luckChartOf, tableComparison, yearlyChartOf } from './charts/scope-charts.ts';
import { oddsChart, worthChart } from './charts/why-charts.ts';
import { debriefMessages } from './messages.ts';
import { replayMessages } from './replay-messages.ts';
import { findingsIn, onlyGame, reviewsIn, type Game, type Scope } from './scope.ts';
import { section, type View } from '../../../../classroom/debrief/layout.ts';
import { floodMaps } from './views/maps.ts';
import { findingCard, packQuestionCard, simplifications } from './views/questions.ts';
import { forecastCards } from './views/remarks.ts';
import { resultCards, tableCards } from './views/results.ts';
import { villageMessages } from './village-messages.ts';
import './what-if.ts';
import type { Slide } from '../../../../classroom/debrief/contract.ts';
import { marksNote } from './views/sheet-limits.ts';

type Draft = Omit<Slide, 'stage'>;
type Drafts = Partial<Record<DebriefStage, Draft[]>>;

const essential = (draft: Draft): Draft => ({ ...draft, isEssential: true });
const words = (content: View): Draft => ({ layout: 'words', content });
const board = (title: string, content: View): Draft => ({
  layout: 'board',
  content: section(title, content),
});
const chart = (spec: ChartSpec | null): Draft => ({
  layout: 'chart',
  content: spec ? html`<chart-figure .spec=${spec}></chart-figure>` : nothing,
});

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
  const { figures, state } = game;
  const whatIf = html`<what-if .game=${game}></what-if>`;
  return {
    happened: [
      chart(runningTotalChart(figures)),
      chart(sourceChart(figures)),
      board(localize(villageMessages).forecasts.title, forecastCards(state)),
    ],
    why: [chart(oddestDice(scope)), chart(natureChart(figures))],
    whatIf: [board(localize(replayMessages).whatIf.title, game.sheet ? nothing : whatIf)],
  };
}

/** Each stage shows its evidence first, and then asks the pack's questions. */
export function slidesOf(scope: Scope): Slide[] {
  const text = localize(debriefMessages);
  const game = onlyGame(scope);
  const own: Drafts = game
    ? tableSlides(scope, game)
    : { why: [chart(cohortNatureChart(tableComparison(scope)))] };
  const findings = findingsIn(scope).map((finding, index) => ({
    ...words(findingCard(finding)),
    isEssential: index === 0,
  }));
  const maps = floodMaps(scope);
  const evidence: Drafts = {
    happened: [
      board(text.results, game ? resultCards(game) : tableCards(scope.games)),
      essential(chart(yearlyChartOf(scope))),
      essential(board(text.maps, maps === nothing ? nothing : html`${maps} ${marksNote(scope)}`)),
      ...(own.happened ?? []),
    ],
    why: [
      essential(chart(luckChartOf(scope))),
      ...(own.why ?? []),
      chart(worthChart(reviewsIn(scope))),
      ...findings,
    ],
    whatIf: own.whatIf,
  };
  return DEBRIEF_STAGES.flatMap((stage) => {
    const questions = scope.lesson.pack.questions
      .filter((question) => question.stage === stage)
      .map((question) => ({
        ...words(packQuestionCard(question)),
        isEssential: question.essential,
      }));
    // This one gives answers away, so it follows the questions.
    const closing =
      stage === 'realWorld' ? [board(text.simplified, simplifications(scope.lesson.pack))] : [];
    return [...(evidence[stage] ?? []), ...questions, ...closing]
      .filter(({ content }) => content !== nothing)
      .map((draft) => ({ ...draft, stage: text.stages[stage] }));
  });
}
