import { KIND_SYNONYMS, kindLabels, pictureLabels } from '../../../common/card-messages.ts';
import { KINDS } from '../../../common/kinds.ts';
import { inBothLanguages, inLanguage, type Text } from '../../../common/language.ts';
import { PICTURES } from '../../../common/pictures.ts';
import { choice, flag, id, long, numbers, short, whole } from '../../../sheets/tables/cells.ts';
import { defineTables, NAME_COLUMNS as name } from '../../../sheets/tables/table.ts';
import { BOUNDS, EFFECT_LIMITS, EFFECTS, MAX_ROUNDS, RULE_NAMES } from './pack.ts';
import {
  columnHints,
  columnLabels,
  effectLabels,
  packProblems,
  ruleLabels,
  tableLabels,
} from './table-messages.ts';

const newName = (key: 'newCard' | 'newVillage' | 'newQuarter'): Text =>
  inBothLanguages((language) => inLanguage(packProblems, language)[key]);

const synonyms = {
  en: { die: ['dice', 'roll'], price: ['cost'], setting: ['rule'], amount: ['value'] },
  cs: { die: ['hod'], rain: ['déšť'], setting: ['pravidlo'], amount: ['hodnota'] },
};

export const TABLES = defineTables(
  { tables: tableLabels, columns: columnLabels, hints: columnHints, synonyms },
  {
    floods: {
      keys: ['die'],
      hasFixedRows: true,
      columns: {
        die: whole(1, 6),
        ...name,
        years: whole(...BOUNDS.years),
        rain: whole(...BOUNDS.rain),
        hours: whole(...BOUNDS.hours),
        burst: whole(...BOUNDS.burst, 0),
        story_cs: long,
        story_en: long,
      },
    },
    cards: {
      // The order gives the numbers that groups hold up.
      isOrdered: true,
      newRow: {
        name: newName('newCard'),
        cells: { kind: 'agricultural', effect: 'land', amounts: '10', price: '3' },
      },
      columns: {
        id,
        ...name,
        kind: choice(KINDS, kindLabels, { synonyms: KIND_SYNONYMS }),
        effect: choice(EFFECTS, effectLabels),
        amounts: numbers(0, EFFECT_LIMITS.polder, MAX_ROUNDS),
        price: whole(...BOUNDS.price, 0),
        upkeep: whole(...BOUNDS.upkeep, 0),
        points: whole(...BOUNDS.points, 0),
        from_round: whole(...BOUNDS.round, 1),
        copies: whole(...BOUNDS.round, 1),
        further: whole(...BOUNDS.further, null),
        lifetime: whole(...BOUNDS.round, null),
        picture: choice(PICTURES, pictureLabels, { empty: 'floodPlan' }),
        home_cs: long,
        home_en: long,
        below_cs: long,
        below_en: long,
      },
    },
    villages: {
      newRow: { name: newName('newVillage') },
      columns: { id, ...name, title_cs: short, title_en: short },
    },
    houses: {
      newRow: { name: newName('newQuarter'), cells: { houses: '5', floor: '400' } },
      columns: {
        id,
        ...name,
        houses: whole(...BOUNDS.houses),
        floor: whole(...BOUNDS.floor),
        field_water: whole(...BOUNDS.fieldWater, 0),
        grows: flag,
      },
    },
    rules: {
      keys: ['setting'],
      hasFixedRows: true,
      columns: { setting: choice(RULE_NAMES, ruleLabels), amount: whole(0, 99_999) },
    },
  },
);
