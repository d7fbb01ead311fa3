import { at } from '../../../common/lists.ts';
import { language, localize } from '../../../ui/localize.ts';
import { playerName } from '../name-messages.ts';
import { isJunction, type Board, type PawnId } from '../rules/board.ts';
import { COIN } from '../rules/make-move.ts';
import type { Outcome } from '../rules/outcome.ts';
import { historyOf } from '../game.ts';
import type { Race } from '../rules/race.ts';
import { starter } from '../rules/setup.ts';
import type { Pawn, Payment, RaceEvent, View } from '../rules/state.ts';
import { stepsToFreedom, waysFrom } from '../rules/walking.ts';
import { cardMessages } from './card-messages.ts';
import { logMessages } from './log-messages.ts';
import { playMessages } from './messages.ts';

export interface LogLine {
  seat: number;
  text: string;
  isNotable: boolean;
}

const NOTABLE: readonly RaceEvent['type'][] = [
  'escaped',
  'captured',
  'arrested',
  'slipped',
  'finished',
];

export function nameOf({ setup }: Race, seat: number): string {
  return playerName(language(), at(setup.players, seat), seat);
}

export function pawnName(race: Race, { seat, pawn }: PawnId): string {
  return localize(playMessages).pawnOf(nameOf(race, seat), pawn + 1);
}

function cellName(board: Board, cell: number): string {
  return localize(playMessages).cells[at(board.cells, cell).kind];
}

export function paymentName({ dice, cards }: Payment): string {
  const names = cards.map((card) => localize(cardMessages)[card].name.toLowerCase());
  return [...dice, ...names].join(' + ');
}

export function signedBobs(amount: number): string {
  return `${amount > 0 ? '+' : ''}${localize(playMessages).bobs(amount)}`;
}

export function whereabouts(board: Board, pawn: Pawn): string {
  const { whereabouts: text, ways } = localize(playMessages);
  if (pawn.where === 'out') return text.out;
  if (pawn.where === 'cell') return text.cell(cellName(board, pawn.cell));
  const facing = waysFrom(board, pawn).map((way) => ways[way]);
  const place = text.corridor(stepsToFreedom(board, pawn), facing.join(' / '));
  return pawn.hasSlipped ? `${place}, ${text.slipped}` : place;
}

/** What waits at the end of a move, the most important thing first. */
export function forecast(race: Race, { board, turn }: View, outcome: Outcome): string[] {
  const text = localize(playMessages).ahead;
  const { pawn, capture, ending } = outcome;
  if (pawn.where === 'out') return [text.escape];
  if (pawn.where === 'cell') return [text.guard(cellName(board, pawn.cell))];
  const lines: string[] = [];
  if (capture) {
    const cell = cellName(board, capture.cell);
    const isOwn = capture.who.seat === turn.seat;
    lines.push(isOwn ? text.ownCapture(cell) : text.capture(pawnName(race, capture.who), cell));
  }
  if (ending === 'card') lines.push(text.card);
  if (isJunction(at(board.spaces, pawn.space))) lines.push(text.junction);
  return [...lines, text.distance(stepsToFreedom(board, pawn))];
}

/** What the player did. A try that fails, and a card's face, go unsaid. */
function deed(race: Race, board: Board, event: RaceEvent): string | undefined {
  const text = localize(logMessages);
  const pawn = 'who' in event ? event.who.pawn + 1 : 0;
  switch (event.type) {
    case 'rolled':
      return text.rolled(event.dice.join(' + '));
    case 'chose':
      return text.chose(event.die);
    case 'stuck':
      return event.triesLeft > 0 ? undefined : text.stuck;
    case 'freed':
      return text.freed(pawn, paymentName(event.payment));
    case 'walked':
      return (event.springs > 0 ? text.sprang : text.walked)(
        pawn,
        localize(playMessages).steps(event.steps),
      );
    case 'escaped':
      return text.escaped[event.tool ?? 'gate'](pawn);
    case 'captured':
      return text.captured(pawnName(race, event.who), cellName(board, event.cell));
    case 'arrested':
      return text.arrested[event.by](pawn, cellName(board, event.cell));
    case 'slipped':
      return text.slipped(pawnName(race, event.who));
    case 'finished':
      return text.finished(event.place);
    case 'drew':
    case 'deckEmpty':
      return text[event.type];
  }
}

function earnings(event: RaceEvent): number {
  if (event.type === 'arrested') return -COIN;
  const isPaid =
    event.type === 'escaped' || (event.type === 'captured' && event.by !== event.who.seat);
  return isPaid ? COIN : 0;
}

/** What the action that led to the state at this index did. At 0, who starts. */
export function logLines(race: Race, index: number): LogLine[] {
  const history = historyOf(race);
  const seat = index === 0 ? starter(race.setup) : at(history, index - 1).turn.seat;
  const line = (text: string, isNotable = false): LogLine => ({
    seat,
    text: `${nameOf(race, seat)}: ${text}`,
    isNotable,
  });
  if (index === 0) {
    const { opening } = race.setup;
    return [line(localize(logMessages).opening(at(at(opening, opening.length - 1), seat)))];
  }
  const { board, events } = at(history, index);
  return events.flatMap((event) => {
    const text = deed(race, board, event);
    const money = race.club && earnings(event) ? ` (${signedBobs(earnings(event))})` : '';
    return text ? [line(text + money, NOTABLE.includes(event.type))] : [];
  });
}
