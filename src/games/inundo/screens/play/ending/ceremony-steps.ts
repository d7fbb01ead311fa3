// The closing ceremony: how each village has changed, the rankings one by one, and the podium.
import { html, type TemplateResult } from 'lit';
import type { CeremonyStep } from '../../../../../art/ceremony/ceremony-scene.ts';
import { REVEAL_MS, type Entrant } from '../../../../../art/ceremony/entrant.ts';
import '../../../../../art/ceremony/ranking-reveal.ts';
import type { RankedEntrant } from '../../../../../art/ceremony/ranking-reveal.ts';
import '../../../../../art/ceremony/winners-podium.ts';
import { formatNumber } from '../../../../../common/language.ts';
import { at, sum } from '../../../../../common/lists.ts';
import type { Seat } from '../../../../../engine/rules.ts';
import { language, localize } from '../../../../../ui/localize.ts';
import { housesKeptDry } from '../../../rules/flood.ts';
import { hasPlaces, standingsOf, type Standing } from '../../../rules/rankings.ts';
import type { ElectionResult, TableState } from '../../../rules/state.ts';
import { tracesOf } from '../../board/village-traces.ts';
import {
  describePoints,
  markOfSeat,
  nameOfSeat,
  namesOfSeats,
  seatColors,
  seatLabel,
} from '../wording.ts';
import { endingMessages } from './messages.ts';
import './village-change.ts';

const CHANGE_MS = 6000;
/** For reading a ranking, once all of it shows. */
const READING_MS = 6000;

export function verdictOf(state: TableState): string {
  const text = localize(endingMessages).results;
  const winners = standingsOf(state).flatMap(({ hasWon }, seat) => (hasWon ? [seat] : []));
  const names = namesOfSeats(state, winners);
  if (winners.length === 0) return text.nobody;
  if (state.villages.length === 1) return text.survived(names);
  return winners.length === 1 ? text.winner(names) : text.winners(names);
}

/** A thrown-out mayor comes last whatever the figures, so that takes the note's place. */
function entrant(state: TableState, seat: Seat, place: number, note: unknown): Entrant {
  const { thrownOut } = at(state.villages, seat);
  return {
    label: seatLabel(state, seat),
    colors: seatColors(state, seat),
    place,
    note: thrownOut ? localize(endingMessages).ceremony.thrownOut(thrownOut.round) : note,
  };
}

function ranking(title: string, why: string, entrants: readonly RankedEntrant[]): CeremonyStep {
  const content = html`<ranking-reveal .entrants=${entrants}></ranking-reveal>`;
  return { title, why, content, ms: entrants.length * REVEAL_MS + READING_MS };
}

function changeStep(state: TableState, seat: Seat): CeremonyStep {
  const text = localize(endingMessages).ceremony;
  return {
    title: text.change(nameOfSeat(state, seat)),
    why: text.changeWhy(at(state.villages, seat).built.length, housesKeptDry(state, seat)),
    content: html`<village-change .state=${state} .seat=${seat}></village-change>`,
    ms: CHANGE_MS,
  };
}

function countStep(state: TableState, count: 'flooded' | 'points'): CeremonyStep {
  const { results, ceremony } = localize(endingMessages);
  const standings = standingsOf(state);
  const most = Math.max(1, ...standings.map((standing) => standing[count]));
  const entrants = standings.map((standing, seat) => ({
    ...entrant(
      state,
      seat,
      standing.places[count],
      count === 'points' ? describePoints(state, seat) : '',
    ),
    figure: formatNumber(language(), standing[count]),
    share:
      standing.thrownOut && count === 'points' ? undefined : Math.max(0, standing[count]) / most,
  }));
  return ranking(results[count], ceremony[`${count}Why`], entrants);
}

/** Those whom the voters alone put first, if the dice changed who came first. */
export function robbedByDice({ candidates }: ElectionResult): Seat[] {
  const firstBy = (scores: readonly number[]): Seat[] =>
    scores.flatMap((score, seat) => (score === Math.min(...scores) ? [seat] : []));
  const byVotes = firstBy(candidates.map((each) => (each ? sum(each.places) : Infinity)));
  const byResult = firstBy(candidates.map((each) => each?.result ?? Infinity));
  return byVotes.join() === byResult.join() ? [] : byVotes;
}

function electionStep(state: TableState, election: ElectionResult): CeremonyStep {
  const { results, ceremony } = localize(endingMessages);
  const entrants = standingsOf(state).map(({ places }, seat) => {
    const votes = election.candidates[seat];
    const note =
      votes && `${ceremony.votes(votes.places.join(' + '), sum(votes.places))}, ${ceremony.die}`;
    return {
      ...entrant(state, seat, places.election ?? 1, note),
      die: votes?.die,
      figure: votes ? formatNumber(language(), votes.result) : '–',
    };
  });
  const robbed = robbedByDice(election);
  const upset = robbed.length > 0 ? ` ${ceremony.dieDecided(namesOfSeats(state, robbed))}` : '';
  return ranking(results.election, ceremony.electionWhy + upset, entrants);
}

function podiumStep(state: TableState): CeremonyStep {
  const { results, ceremony } = localize(endingMessages);
  const standings = standingsOf(state);
  const noteOf = ({ places, placeSum, place, flooded }: Standing): TemplateResult => {
    const parts = [places.flooded, places.points, places.election].filter(Boolean).join(' + ');
    const isTieBroken = standings.some(
      (other) => !other.thrownOut && other.placeSum === placeSum && other.place !== place,
    );
    return html`${ceremony.sum(parts, placeSum)}<br />${isTieBroken ? ceremony.tieBreak(flooded) : ''}`;
  };
  const entrants = standings.map((each, seat) => ({
    ...entrant(state, seat, each.place, noteOf(each)),
    picture: html`<village-map
      compact
      .mark=${markOfSeat(state, seat)}
      .built=${tracesOf(state, at(state.villages, seat))}
    ></village-map>`,
  }));
  const content = html`<winners-podium .entrants=${entrants}></winners-podium>`;
  return { title: verdictOf(state), why: results.how, content };
}

export function ceremonySteps(state: TableState): CeremonyStep[] {
  const changes = state.villages.map((_, seat) => changeStep(state, seat));
  if (state.villages.length === 1 || !hasPlaces(state)) return changes;
  return [
    ...changes,
    countStep(state, 'flooded'),
    countStep(state, 'points'),
    ...(state.election ? [electionStep(state, state.election)] : []),
    podiumStep(state),
  ];
}
