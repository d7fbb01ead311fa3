import type { Setup } from './setup.ts';
import type { Action } from './state.ts';

/** One game, as it is stored and exported. */
export interface Race {
  id: string;
  name: string;
  updatedAt: number;
  startedAt: number;
  /** Gives the dice still to come. Replay never reads it. */
  seed: string;
  /** In the club variant, whose tables the result goes into. */
  club?: { id: string; name: string };
  setup: Setup;
  actions: readonly Action[];
}
