import { KIND_SYNONYMS, kindLabels, pictureLabels } from '../../../../common/card-messages.ts';
import { KINDS } from '../../../../common/kinds.ts';
import { inBothLanguages, inLanguage, type Text } from '../../../../common/language.ts';
import {
  choice,
  flag,
  id,
  long,
  numbers,
  optional,
  short,
  whole,
} from '../../../../sheets/tables/cells.ts';
import { defineTables, NAME_COLUMNS as name } from '../../../../sheets/tables/table.ts';
import { HOUSE_COUNT } from '../houses.ts';
import type { RuleNumbers } from '../pack.ts';
import { DEBRIEF_STAGES, PICTURES, SOURCES } from '../vocabulary.ts';
import { siteLabels } from '../word-messages.ts';
import { advantageEffects, effects, houses, reach, rowLetters } from './cells.ts';
import { columnHints } from './guide-messages.ts';
import * as labels from './label-messages.ts';

export const MAX_YEARS = 6;
const MAX_ROUNDS_PER_YEAR = 4;
const MAX_ROUNDS = MAX_YEARS * MAX_ROUNDS_PER_YEAR;
export const MAX_SET_SIZE = 16;

export const RULE_BOUNDS: Readonly<Record<keyof RuleNumbers, readonly [min: number, max: number]>> =
  {
    firstSubsidy: [0, 100],
    subsidy: [0, 100],
    years: [1, MAX_YEARS],
    shortYears: [1, MAX_YEARS],
    roundsPerYear: [1, MAX_ROUNDS_PER_YEAR],
    picks: [1, 4],
    builds: [1, 8],
    limit: [1, 9999],
    shortLimit: [1, 9999],
    allKindsBonus: [0, 100],
    beautyPoints: [0, 20],
    // There are four villages, so 5 means no election.
    electionVillages: [2, 5],
    calmStart: [0, 1],
  };
export const RULE_NAMES = Object.keys(RULE_BOUNDS) as (keyof RuleNumbers)[];
/** Older packs lack these, and play as they always did. */
export const OPTIONAL_RULES: readonly (keyof RuleNumbers)[] = ['calmStart'];

const synonyms = {
  en: {
    name: ['flood', 'measure', 'card'],
    die: ['dice', 'roll', 'die roll'],
    price: ['cost'],
    kind: ['type'],
    effects: ['effect'],
    sets: ['set', 'round', 'rounds'],
    west_field: ['west', 'western field'],
    east_field: ['east', 'eastern field'],
    forest: ['wood', 'woods'],
  },
  cs: {
    name: ['jméno', 'povodeň', 'název povodně', 'opatření', 'název opatření', 'karta'],
    die: ['hod', 'hod kostkou', 'číslo na kostce'],
    kind: ['typ'],
    effects: ['účinek', 'efekt', 'efekty'],
    sets: ['sada', 'sady', 'kolo', 'kola'],
    capacity: ['kapacita'],
    west_field: ['pole západ', 'západ', 'záp. pole'],
    east_field: ['pole východ', 'východ', 'vých. pole'],
  },
};

const story = { story_cs: long, story_en: long };
const kind = choice(KINDS, kindLabels, { synonyms: KIND_SYNONYMS });
const newName = (of: 'card' | 'question'): Text =>
  inBothLanguages((language) => inLanguage(labels.newRowNames, language)[of]);
const newRow = { name: newName('card') };

export const TABLES = defineTables(
  { tables: labels.tableLabels, columns: labels.columnLabels, hints: columnHints, synonyms },
  {
    floods: {
      keys: ['year', 'die'],
      group: 'year',
      columns: {
        year: whole(1, MAX_YEARS),
        die: whole(1, 6),
        ...name,
        river: houses,
        stream: houses,
        west_field: houses,
        east_field: houses,
        forest: houses,
        assumed: rowLetters,
        ...story,
      },
    },
    measures: {
      newRow: { ...newRow, cells: { kind: 'technical', sets: '1', price: '3', capacity: '5' } },
      columns: {
        id,
        ...name,
        kind,
        sets: numbers(1, MAX_ROUNDS, 2 * MAX_ROUNDS, true),
        price: whole(0, 999, 0),
        capacity: numbers(0, HOUSE_COUNT, MAX_ROUNDS),
        lifetime: whole(1, MAX_ROUNDS, null),
        reach: reach,
        upkeep: whole(0, 99, 0),
        neglect: choice(['idle', 'half', 'ends'], labels.neglectLabels, { empty: 'idle' }),
        green: whole(0, 99, 0),
        black: whole(0, 99, 0),
        beautiful: flag,
        effects: effects('measure'),
        picture: choice(PICTURES, pictureLabels, { empty: 'floodPlan' }),
        site: choice([...SOURCES, 'village'], siteLabels, { empty: 'village' }),
        gist_cs: optional(long),
        gist_en: optional(long),
        note_cs: long,
        note_en: long,
        left_out_cs: optional(long),
        left_out_en: optional(long),
        development: optional(flag),
      },
    },
    places: { hasFixedRows: true, columns: { id: choice(SOURCES, siteLabels), ...name } },
    villages: {
      columns: { id, ...name, title_cs: short, title_en: short, kind, effects: effects('village') },
    },
    events: { newRow, columns: { id, ...name, ...story, effects: effects('event') } },
    advantages: {
      newRow,
      columns: {
        id,
        ...name,
        duration: choice(['once', 'lasting'], labels.durationLabels, { empty: 'once' }),
        ...story,
        effects: advantageEffects,
      },
    },
    hardTimes: { newRow, columns: { id, ...name, ...story, effects: effects('hardTime') } },
    rules: {
      keys: ['rule'],
      hasFixedRows: true,
      columns: { rule: choice(RULE_NAMES, labels.ruleLabels), value: whole(0, 9999) },
    },
    questions: {
      nameStem: 'text',
      newRow: { name: newName('question'), cells: { stage: 'why' } },
      // Decks are shuffled and floods are looked up, so only here is the order the author's.
      isOrdered: true,
      columns: {
        id,
        stage: choice(DEBRIEF_STAGES, labels.stageLabels),
        essential: flag,
        text_cs: long,
        text_en: long,
        hint_cs: long,
        hint_en: long,
      },
    },
  },
);
