import type { Town } from '../../town/model/town.ts';
import type { SavedAs } from '../keeping/keep-panel.ts';
import type { Experiment } from '../model/experiment.ts';

export type Screen = 'experiment' | 'investigations' | 'challenge' | 'maps' | 'towns';

/** What an address asks for. */
export interface Opening {
  town: Town;
  townId?: string;
  experiment?: Experiment;
  savedAs?: SavedAs;
  /** Names the work that the tab keeps for this address. */
  key: string;
}
