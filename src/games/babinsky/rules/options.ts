import { at, range } from '../../../common/lists.ts';
import { isJunction, type PawnId } from './board.ts';
import { countOf, holdsAll, without } from './cards.ts';
import { releases } from './cells.ts';
import { afterMove, cardsSpent, diceSpent, originOf, stepsOf } from './outcome.ts';
import { pawnAt, runners, type Move, type Payment, type Runner, type View } from './state.ts';
import { walk, waysFrom } from './walking.ts';

const BANANA_REACH = 6;

/** Every distinct handful of a roll, the fullest first. A roll is sixes and at most one other die. */
function handfuls(dice: readonly number[]): number[][] {
  const sixes = countOf(dice, 6);
  const other = dice.slice(sixes);
  return range(sixes + 1).flatMap((left) => {
    const taken = dice.slice(left, sixes);
    return other.length > 0 ? [[...taken, ...other], taken] : [taken];
  });
}

function springChoices({ hand, turn }: View, dice: readonly number[]): number[][] {
  const springs = countOf(hand, 'spring');
  if (springs === 0) return [[]];
  const real = turn.chosen ? without(turn.dice, [turn.chosen]) : turn.dice;
  return handfuls(dice)
    .filter((sprung) => sprung.length <= springs && holdsAll(real, sprung))
    .reverse();
}

/** The ways to walk the steps of a move that has no way yet, through a side exit or not. */
function routed(view: View, move: Move): Move[] {
  const { board, pawns, turn, hand } = view;
  const pawn = pawnAt(pawns, { seat: turn.seat, pawn: move.pawn });
  const origin = originOf(view, move.pawn);
  const ways = waysFrom(board, pawn.where === 'corridor' ? pawn : { space: origin });
  const steps = stepsOf(move);
  const moves: Move[] = ways
    .filter((way) => walk(board, origin, way, steps))
    .map((way) => ({ ...move, way }));
  if (!hand.includes('rope') && !hand.includes('pickaxe')) return moves;
  for (const way of steps === 1 ? [undefined] : ways) {
    const arrow = way ? walk(board, origin, way, steps - 1)?.space : origin;
    const tool = arrow === undefined ? undefined : at(board.spaces, arrow).sideExit?.tool;
    if (tool && hand.includes(tool)) moves.push({ ...move, way, sideExit: tool });
  }
  return moves;
}

function movesAfter(view: View, pawn: number, release?: Payment): Move[] {
  const moves: Move[] = [];
  for (const dice of handfuls(without(view.turn.dice, release?.dice ?? []))) {
    const move: Move = { type: 'move', pawn, release, dice, springs: [], way: undefined };
    if (dice.length > 0) {
      for (const springs of springChoices(view, dice)) {
        moves.push(...routed(view, { ...move, springs }));
      }
    } else if (release) moves.push(move);
  }
  return moves;
}

/** What a pawn could do if there were no duty to use the dice. */
function candidates(view: View, number: number): Move[] {
  const { board, turn, hand } = view;
  const pawn = pawnAt(view.pawns, { seat: turn.seat, pawn: number });
  if (pawn.where === 'out' || turn.moved.includes(number)) return [];
  if (pawn.where === 'corridor') return pawn.hasSlipped ? [] : movesAfter(view, number);
  return releases(at(board.cells, pawn.cell), { dice: turn.dice, cards: hand }).flatMap((release) =>
    movesAfter(view, number, release),
  );
}

function ownPawns({ pawns, turn }: View): number[] {
  return range(at(pawns, turn.seat).length);
}

function diceUsedWith(view: View, move: Move): number {
  const spent = diceSpent(move).length;
  return spent === view.turn.dice.length ? spent : spent + diceOwed(afterMove(view, move));
}

/** The most dice that can be used without a card, which is how many the player must use. */
export function diceOwed(view: View): number {
  const emptyHanded = { ...view, hand: [] };
  let most = 0;
  for (const pawn of ownPawns(view)) {
    if (most === view.turn.dice.length) break;
    for (const move of candidates(emptyHanded, pawn)) {
      most = Math.max(most, diceUsedWith(emptyHanded, move));
      if (most === view.turn.dice.length) break;
    }
  }
  return most;
}

/** No move may waste a die: neither one owed anyway, nor one that its own cards make usable. */
export function movesOfPawn(view: View, pawn: number): Move[] {
  const moves = candidates(view, pawn);
  const used = moves.map((move) => diceUsedWith(view, move));
  if (used.every((count) => count === view.turn.dice.length)) return moves;
  const owed = diceOwed(view);
  const cards = moves.map((move) => cardsSpent(move).join());
  return moves.filter((_, index) => {
    const rivals = used.filter((_, other) => cards[other] === cards[index]);
    return at(used, index) >= Math.max(owed, ...rivals);
  });
}

export function legalMoves(view: View): Move[] {
  if (view.turn.phase !== 'move') return [];
  return ownPawns(view).flatMap((pawn) => movesOfPawn(view, pawn));
}

/** A pawn that is free to choose its way has no front, so anybody near is behind it. */
function isOnHeels({ board }: View, chaser: Runner, quarry: Runner): boolean {
  const here = at(board.spaces, quarry.space);
  const front = quarry.heading && !isJunction(here) ? here.links[quarry.heading] : undefined;
  return waysFrom(board, chaser).some((way) =>
    range(BANANA_REACH).some((before) => {
      const route = walk(board, chaser.space, way, before + 1);
      return route?.space === quarry.space && (route.path.at(-2) ?? chaser.space) !== front;
    }),
  );
}

export function bananaTargets(view: View): PawnId[] {
  if (view.turn.phase !== 'move' || !view.hand.includes('banana')) return [];
  const all = runners(view.pawns);
  const own = all.filter(({ id }) => id.seat === view.turn.seat);
  return all
    .filter(({ id, runner }) => id.seat !== view.turn.seat && !runner.hasSlipped)
    .filter(({ runner }) => own.some((quarry) => isOnHeels(view, runner, quarry.runner)))
    .map(({ id }) => id);
}

/** The 1–6 card replaces the turn's first roll. */
export function canChooseDie({ turn, hand }: View): boolean {
  const hasBegun = turn.rolls > 0 || turn.dice.length > 0;
  return turn.phase === 'roll' && !hasBegun && hand.includes('choice');
}

export function canPass(view: View): boolean {
  return view.turn.phase === 'move' && diceOwed(view) === 0;
}

/** The same for two moves exactly when they are the same move. */
export function moveKey({ pawn, release, dice, springs, way, sideExit }: Move): string {
  return [pawn, release?.dice, release?.cards, dice, springs, way, sideExit].join('/');
}
