import { missing } from '../../../common/lists.ts';
import type { Effect } from '../pack/effects.ts';
import type { Measure, Pack } from '../pack/pack.ts';
import { isInstant, isModifier } from '../rules/effects.ts';
import { kindBitOf, printedPoints } from '../rules/points.ts';
import type { Card } from '../rules/setup.ts';
import type { Footprint } from './cuts.ts';
import { terrainOf, type Terrain } from './terrain.ts';

export interface CardNote {
  /** The effects that go on after the card has come into play. */
  lasting: readonly Effect[];
  hasInstantEffects: boolean;
  /** What it goes on doing depends on how the village stands. */
  isConditional: boolean;
  /** Its effects add to those of a village's other cards, and change none of them. */
  isAdditive: boolean;
}

export interface MeasureNote {
  card: CardNote;
  measure: Measure;
  footprint: Footprint;
  points: number;
  /** One bit for its kind, or none. */
  kindBit: number;
}

function noteOn({ effects }: { effects: readonly Effect[] }): CardNote {
  const lasting = effects.filter((effect) => !isInstant(effect));
  const isConditional = lasting.some(({ condition }) => condition);
  return {
    lasting,
    hasInstantEffects: lasting.length < effects.length,
    isConditional,
    isAdditive: !isConditional && !lasting.some(isModifier),
  };
}

/** What a mayor works out about a pack's cards once, and not at every move. */
export class CardNotes {
  readonly terrain: Terrain;
  readonly villages: readonly CardNote[];
  readonly events: readonly CardNote[];
  readonly hardTimes: readonly CardNote[];
  readonly advantages: readonly CardNote[];
  private readonly measures: readonly MeasureNote[];

  constructor(pack: Pack) {
    this.terrain = terrainOf(pack);
    this.villages = pack.villages.map(noteOn);
    this.events = pack.events.map(noteOn);
    this.hardTimes = pack.hardTimes.map(noteOn);
    this.advantages = pack.advantages.map(noteOn);
    this.measures = pack.measures.map((measure) => ({
      card: noteOn(measure),
      measure,
      footprint: this.terrain.footprintOf(measure.reach),
      points: printedPoints(pack, measure),
      kindBit: kindBitOf(measure),
    }));
  }

  onMeasure(card: Card): MeasureNote {
    return this.measures[card] ?? missing(card);
  }
}

const notes = new WeakMap<Pack, CardNotes>();

export function notesOn(pack: Pack): CardNotes {
  let known = notes.get(pack);
  if (!known) notes.set(pack, (known = new CardNotes(pack)));
  return known;
}
