import { at } from '../../../common/lists.ts';
import { houseName } from '../../../games/inundo/pack/houses.ts';
import { measureName, nameOfSeat } from '../../../games/inundo/screens/play/wording.ts';
import type { Move } from '../../../games/inundo/rules/moves.ts';
import type { Card } from '../../../games/inundo/rules/setup.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { GameView } from '../../../games/inundo/rules/state.ts';
import { localize } from '../../../ui/localize.ts';
import type { SeatClient, Unanswered } from '../../../room/seat/seat-client.ts';
import { seatMessages } from './messages.ts';

function describeMove(move: Move, view: GameView): string {
  const text = localize(seatMessages).asked;
  const cards = (list: readonly Card[]): string =>
    list.map((card) => measureName(view, card)).join(', ');
  const villages = (list: readonly Seat[]): string =>
    list.map((seat) => nameOfSeat(view, seat)).join(', ');
  switch (move.type) {
    case 'upkeep':
      return text.upkeep(cards(move.pay));
    case 'advantage':
      return text.advantage(localize(at(view.pack.advantages, move.advantage).name));
    case 'pick': {
      // The game may have gone on, and cleared the cards away, before the answer comes.
      const slot = view.draft[move.slot];
      return slot ? text.pick(cards([slot.measure])) : text.move;
    }
    case 'offer':
      return text.offer(cards(move.measure === null ? [] : [move.measure]));
    case 'accept':
      return text.accept(villages(move.from));
    case 'build':
      return text.build(cards(move.measures));
    case 'protect':
      return text.protect(move.houses.map(houseName).join(', '));
    case 'ballot':
    case 'audienceBallot':
      return text.ballot(villages(move.ranking));
    case 'reflect':
    case 'continue':
      return text[move.type];
    default:
      return text.move;
  }
}

/** What a device is waiting to have answered, in its group's words. */
export function describeRequest(
  request: Unanswered,
  { view, snapshot }: Pick<SeatClient, 'view' | 'snapshot'>,
): string {
  const text = localize(seatMessages).asked;
  if (request.type === 'leave') return text.leave;
  if (request.type === 'play') {
    const isItsGame = view && snapshot.basis?.table === request.basis.table;
    return isItsGame ? request.moves.map((move) => describeMove(move, view)).join('; ') : text.move;
  }
  const { table, seat } = request.place;
  if (seat === null) return text.audience;
  const village = snapshot.lobby?.find(({ id }) => id === table)?.seats[seat];
  return village ? text.village(localize(village.name)) : text.move;
}
