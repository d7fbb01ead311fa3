import { expose } from 'comlink';
import { simulateGame } from '../../analysis/simulate.ts';
import { Tally } from '../../analysis/tally.ts';
import type { Pack } from '../../pack/pack.ts';
import type { MayorId } from '../../rules/setup.ts';

const trial = {
  /** A river on which all the mayors are of one kind. */
  play(pack: Pack, mayor: MayorId, games: number): Pick<Tally, 'damage' | 'built'> {
    const tally = new Tally();
    const simulation = { seed: 'trial', mayors: pack.villages.map(() => mayor) };
    for (let game = 1; game <= games; game++)
      tally.add(simulateGame(pack, simulation, game).result);
    return { damage: tally.damage, built: tally.built };
  },
};

export type TrialWorker = typeof trial;

expose(trial);
