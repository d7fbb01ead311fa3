import { at } from '../../../../common/lists.ts';
import type { Seat } from '../../../../engine/rules.ts';
import { localize } from '../../../../ui/localize.ts';
import { houseName } from '../../pack/houses.ts';
import type { Move } from '../../rules/moves.ts';
import type { Card } from '../../rules/setup.ts';
import type { GameView } from '../../rules/state.ts';
import { measureName, nameOfSeat } from '../play/wording.ts';
import { phoneMessages } from './messages.ts';

export function describeMove(move: Move, view: GameView): string | null {
  const text = localize(phoneMessages).asked;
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
      return slot ? text.pick(cards([slot.measure])) : null;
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
      return null;
  }
}
