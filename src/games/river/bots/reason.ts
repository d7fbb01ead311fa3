import type { Seat } from '../../../engine/rules.ts';

/** Why a mayor moves as it does. `saves` and `damage` are expected millions. */
export type Reason =
  | {
      code:
        | 'idle'
        | 'hunch'
        | 'saving'
        | 'forGold'
        | 'noOffer'
        | 'noConcrete'
        | 'trustsConcrete'
        | 'damDrownsUs';
    }
  | { code: 'home' | 'river'; cards: readonly string[]; saves: number }
  | { code: 'keepsPromise' | 'breaksPromise' | 'distrusts' | 'declines'; other: Seat }
  | { code: 'accepts'; other: Seat; gold: number }
  | { code: 'asksToBuild' | 'asksToAvoid'; other: Seat; card: string; gold: number; saves: number }
  | { code: 'damPays' | 'damTooDear'; saves: number }
  | { code: 'evacuates' | 'waits'; damage: number }
  | { code: 'bestNeighbour'; other: Seat };
