import { html, type TemplateResult } from 'lit';
import { formatList, formatNumber } from '../../../../common/language.ts';
import { at } from '../../../../common/lists.ts';
import { language, localize } from '../../../../ui/localize.ts';
import { markColors, villageShape } from '../../../../art/village-marks.ts';
import { houseName } from '../../pack/houses.ts';
import { electionObstacle } from '../../rules/election.ts';
import type { Refusal } from '../../rules/moves.ts';
import { POINT_PARTS, pointsOf } from '../../rules/points.ts';
import type { Card } from '../../rules/setup.ts';
import type { Seat } from '../../../../engine/rules.ts';
import type { TableState } from '../../rules/state.ts';
import { villageName } from '../../rules/villages.ts';
import { playMessages } from './messages.ts';
import { turnMessages } from './turns/messages.ts';

export function nameOfSeat(state: TableState, seat: Seat): string {
  return villageName(state.pack, at(state.villages, seat), language());
}

export function namesOfSeats(state: TableState, seats: readonly Seat[]): string {
  return formatList(
    language(),
    seats.map((seat) => nameOfSeat(state, seat)),
  );
}

export function markOfSeat(state: TableState, seat: Seat): number {
  return at(state.villages, seat).card;
}

/** A village's shape and name. */
export function seatLabel(state: TableState, seat: Seat): TemplateResult {
  return html`${villageShape(markOfSeat(state, seat))} <bdi>${nameOfSeat(state, seat)}</bdi>`;
}

/** Sets `--village` and `--village-pale` for a style attribute. */
export function seatColors(state: TableState, seat: Seat): string {
  return markColors(markOfSeat(state, seat));
}

export function measureName({ pack }: TableState, measure: Card): string {
  return localize(at(pack.measures, measure).name);
}

/** Where a village's points came from. The figures add up to its total. */
export function describePoints(state: TableState, seat: Seat): string {
  const { pointParts } = localize(playMessages);
  const points = pointsOf(state.pack, at(state.villages, seat));
  return POINT_PARTS.filter((part) => points[part] !== 0)
    .map((part) => `${pointParts[part]}\u00a0${formatNumber(language(), points[part])}`)
    .join(' · ');
}

export function describeRefusal(refusal: Refusal): string {
  const text = localize(playMessages).refusals;
  switch (refusal.code) {
    case 'tooExpensive':
      return text.tooExpensive(refusal.price, refusal.gold);
    case 'tooManyBuilds':
      return text.tooManyBuilds(refusal.limit);
    case 'outOfReach':
    case 'noCapacity':
      return text[refusal.code](houseName(refusal.house));
    default:
      return text[refusal.code];
  }
}

/** Adds that a thrown-out group keeps its vote, unless there can be no election. */
export function withVoteNote(sentence: string, state: TableState): string {
  return electionObstacle(state)
    ? sentence
    : `${sentence} ${localize(turnMessages).watch.stillVotes}`;
}
