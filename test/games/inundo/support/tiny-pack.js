import { ROW_LETTERS } from '../../../../src/games/inundo/pack/houses.ts';
import { SOURCES } from '../../../../src/games/inundo/pack/vocabulary.ts';
import { KINDS } from '../../../../src/common/kinds.ts';

export const VILLAGE_IDS = ['building', 'farming', 'ecological', 'crafts'];

export const text = (words) => ({ cs: words, en: words });

/** `houses('A1 B')` is A1 and the whole of row B. */
export function houses(names) {
  return names
    .split(' ')
    .filter(Boolean)
    .flatMap(([letter, number]) => {
      const first = ROW_LETTERS.indexOf(letter) * 5;
      return (number ? [number - 1] : [0, 1, 2, 3, 4]).map((offset) => first + offset);
    });
}

export const effect = (type, amount = 1, rest = {}) => ({ type, amount, ...rest });

export function measure(id, rest = {}) {
  return {
    id,
    name: text(id),
    kind: 'technical',
    sets: [1],
    price: 2,
    capacity: [],
    lifetime: null,
    reach: { sources: [], houses: [] },
    upkeep: 0,
    neglect: 'idle',
    green: 0,
    black: 0,
    beautiful: false,
    effects: [],
    picture: 'levee',
    site: 'river',
    note: text(''),
    ...rest,
  };
}

export function card(id, effects = [], rest = {}) {
  return { id, name: text(id), story: text(''), effects, ...rest };
}

export const advantage = (id, effects, duration = 'once') => card(id, effects, { duration });

// In every year: row A floods with dice 1–4, B with 2–4, C with 3–4, and P with 4–5.
const REACHED = [
  { river: 'A' },
  { river: 'A B' },
  { river: 'A B C' },
  { river: 'A B C', stream: 'P' },
  { stream: 'P' },
  { forest: 'O1' },
];

function floodsOf(year) {
  return REACHED.map((reached, index) => ({
    year,
    die: index + 1,
    name: text(`Flood ${year}.${index + 1}`),
    story: text(''),
    houses: Object.fromEntries(SOURCES.map((source) => [source, houses(reached[source] ?? '')])),
    assumed: '',
  }));
}

/** A pack with no cards but those given, so that a test states all that matters to it. */
export function tinyPack({ rules = {}, villageEffects = [], ...tables } = {}) {
  return {
    id: 'tiny',
    name: text('Tiny'),
    description: text(''),
    rules: {
      firstSubsidy: 10,
      subsidy: 5,
      years: 3,
      shortYears: 2,
      roundsPerYear: 2,
      picks: 2,
      builds: 2,
      limit: 100,
      shortLimit: 100,
      allKindsBonus: 15,
      beautyPoints: 1,
      electionVillages: 3,
      ...rules,
    },
    villages: VILLAGE_IDS.map((id, index) => ({
      id,
      name: text(id),
      title: text(id),
      kind: KINDS[index],
      effects: villageEffects,
    })),
    floods: [1, 2, 3].flatMap(floodsOf),
    measures: [],
    events: [],
    advantages: [],
    hardTimes: [],
    questions: [],
    places: Object.fromEntries(SOURCES.map((source) => [source, text(source)])),
    ...tables,
  };
}
