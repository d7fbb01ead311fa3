import { at, mapped, range, sumBy } from '../../../common/lists.ts';
import { randomStream } from '../../../common/random.ts';
import { measureAt, type Pack } from '../pack/pack.ts';
import { setOfRound } from '../rules/draft.ts';
import { standingsOf } from '../rules/rankings.ts';
import { createSetup, yearOfRound, type MayorId, type Setup } from '../rules/setup.ts';
import type { Seat } from '../../../engine/rules.ts';
import { seatsFrom } from '../rules/villages.ts';
import { playOut, type PlayedGame } from './play-out.ts';
import { uniformPack } from './uniform-pack.ts';

export interface Simulation {
  seed: string;
  /** One to four. They are dealt to villages and seats at random in each game. */
  mayors: readonly MayorId[];
  short: boolean;
}

export interface VillageResult {
  village: string;
  mayor: MayorId;
  flooded: number;
  floodedByYear: number[];
  points: number;
  thrownOut: boolean;
  won: boolean;
  /** Ids of measures, in the order in which they were built, and taken in the drafts. */
  built: string[];
  taken: string[];
}

export interface GameResult {
  /** Every round's die, even if all mayors were thrown out before it. */
  dice: readonly number[];
  /** By seat, round 1's leader first. */
  villages: VillageResult[];
}

export interface SimulatedGame extends PlayedGame {
  /** The lesson code that deals these dice and events. */
  code: string;
  setup: Setup;
  result: GameResult;
}

function takenBySeat({ state, moves }: PlayedGame): string[][] {
  const { pack, villages } = state;
  const taken = villages.map((): string[] => []);
  let round = 1;
  let set = setOfRound(pack, round);
  for (const move of moves) {
    if (move.type === 'continue') set = setOfRound(pack, ++round);
    if (move.type === 'pick') at(taken, move.seat).push(measureAt(pack, at(set, move.slot)).id);
  }
  return taken;
}

function resultOf(setup: Setup, game: PlayedGame): GameResult {
  const { state } = game;
  const { pack, history } = state;
  const standings = standingsOf(state);
  const taken = takenBySeat(game);
  const floodedIn = (seat: Seat, year: number): number =>
    sumBy(history, (record) =>
      record.year === year ? (record.villages[seat]?.damage.total ?? 0) : 0,
    );
  const villages = seatsFrom(state, state.firstLeader).map((seat): VillageResult => {
    const { flooded, points, thrownOut, hasWon } = at(standings, seat);
    const { card, mayor, built } = at(state.villages, seat);
    return {
      village: at(pack.villages, card).id,
      mayor: mayor ?? 'planner',
      flooded,
      floodedByYear: mapped(range(yearOfRound(pack, state.lastRound)), (index) =>
        floodedIn(seat, index + 1),
      ),
      points,
      thrownOut: thrownOut !== null,
      won: hasWon,
      built: built.map(({ measure }) => measureAt(pack, measure).id),
      taken: at(taken, seat),
    };
  });
  return { dice: setup.deal.dice, villages };
}

/** Only the seed and the game's number decide the dice, so packs and mayors can be compared. */
export function simulateGame(pack: Pack, simulation: Simulation, number: number): SimulatedGame {
  const code = `${simulation.seed}-${number}`;
  const random = randomStream(code, 'seating');
  const villages = random.shuffle(pack.villages);
  const seats = random
    .shuffle(simulation.mayors)
    .map((mayor, seat) => ({ village: at(villages, seat).id, name: '', mayor }));
  const setup = createSetup(pack, { code, seats, short: simulation.short });
  const game = playOut(uniformPack(pack), setup);
  return { state: game.state, moves: game.moves, code, setup, result: resultOf(setup, game) };
}
