import { at } from '../../../common/lists.ts';
import { resultsOf, type VillageResult } from './results.ts';
import type { Pack } from '../pack/pack.ts';
import type { Move } from '../rules/moves.ts';
import {
  createSetup,
  DEFAULT_VARIANT,
  type MayorId,
  type Setup,
  type Variant,
} from '../rules/setup.ts';
import { classResult } from '../rules/standings.ts';
import { isDamAgreed } from '../rules/state.ts';
import { playOut } from '../bots/play-out.ts';

export interface Simulation {
  seed: string;
  /** From upstream down. The pack has a village for each. */
  mayors: readonly MayorId[];
  rounds?: Variant['rounds'];
}

export interface GameResult {
  dice: readonly number[];
  dam: boolean;
  underLine: boolean;
  villages: VillageResult[];
}

export interface SimulatedGame {
  code: string;
  setup: Setup;
  moves: readonly Move[];
  result: GameResult;
}

/** The dice are honest ones, and depend on the seed and the game's number alone. */
export function simulateGame(pack: Pack, simulation: Simulation, number: number): SimulatedGame {
  const { seed, mayors, rounds = DEFAULT_VARIANT.rounds } = simulation;
  const code = `${seed}-${number}`;
  const seats = mayors.map((mayor, seat) => ({
    village: at(pack.villages, seat).id,
    name: '',
    mayor,
  }));
  const setup = createSetup({ code, seats, rounds, mixedFloods: false });
  const { state, moves } = playOut(pack, setup, code);
  const result = {
    dice: setup.deal.dice,
    dam: isDamAgreed(state),
    underLine: classResult(state).isUnderLine,
    villages: resultsOf(state),
  };
  return { code, setup, moves, result };
}
