import { inLanguage } from '../../../common/language.ts';
import type { About, Finding, PackFormat } from '../../../sheets/tables/format.ts';
import { voiceWith } from '../../../sheets/tables/problems.ts';
import { either, type Table, type Tables } from '../../../sheets/tables/table.ts';
import {
  EFFECT_LIMITS,
  FACES,
  liftsRiver,
  MAX_CARDS,
  MAX_QUARTERS,
  MAX_VILLAGES,
  MIN_VILLAGES,
  RULE_BOUNDS,
  RULE_NAMES,
  type Pack,
  type RuleNumbers,
} from './pack.ts';
import { packProblems, ruleLabels } from './table-messages.ts';
import { TABLES } from './tables.ts';

const { error, warning } = voiceWith(packProblems);
const { floods, cards, villages, houses, rules } = TABLES;

function assemble(tables: Tables, about: About): Pack {
  const given = new Map(rules.valuesIn(tables).map(({ setting, amount }) => [setting, amount]));
  return {
    ...about,
    floods: floods
      .valuesIn(tables)
      .map(({ name_cs, name_en, story_cs, story_en, ...flood }) => ({
        ...flood,
        name: either(name_cs, name_en),
        story: either(story_cs, story_en),
      }))
      .sort((a, b) => a.die - b.die),
    cards: cards
      .valuesIn(tables)
      .map(({ name_cs, name_en, home_cs, home_en, below_cs, below_en, from_round, ...card }) => ({
        ...card,
        name: either(name_cs, name_en),
        amounts: [...card.amounts],
        fromRound: from_round,
        further: card.further ?? 100,
        home: either(home_cs, home_en),
        below: either(below_cs, below_en),
      })),
    villages: villages.valuesIn(tables).map((row) => ({
      id: row.id,
      name: either(row.name_cs, row.name_en),
      title: either(row.title_cs, row.title_en),
    })),
    quarters: houses.valuesIn(tables).map(({ name_cs, name_en, field_water, ...quarter }) => ({
      ...quarter,
      name: either(name_cs, name_en),
      fieldWater: field_water,
    })),
    rules: Object.fromEntries(
      RULE_NAMES.map((name) => [name, given.get(name) ?? RULE_BOUNDS[name][0]]),
    ) as RuleNumbers,
  };
}

function inRows<Values>(
  table: Table<Values>,
  tables: Tables,
  check: (values: Values) => Finding | false,
): Finding[] {
  return table.rowsIn(tables).flatMap((row, index) => {
    const { values } = table.read(row);
    const found = values && check(values);
    return found ? { ...found, table, index } : [];
  });
}

function rowCounts(tables: Tables): Finding[] {
  const limits = [
    [cards, 1, MAX_CARDS],
    [villages, MIN_VILLAGES, MAX_VILLAGES],
    [houses, 1, MAX_QUARTERS],
  ] as const;
  return limits.flatMap(([table, min, max]) => {
    const { length } = table.rowsIn(tables);
    return length < min || length > max ? error({ table }, (say) => say.rowCount(min, max)) : [];
  });
}

function missingRows(tables: Tables): Finding[] {
  const dice = floods.rowsIn(tables).map((row) => floods.read(row).cells.die);
  const settings = rules.rowsIn(tables).map((row) => rules.read(row).cells.setting);
  return [
    ...FACES.filter((die) => !dice.includes(die)).map((die) =>
      error({ table: floods }, (say) => say.noFlood(die)),
    ),
    ...RULE_NAMES.filter((name) => !settings.includes(name)).map((name) =>
      error({ table: rules }, (say, language) =>
        say.missingRow(inLanguage(ruleLabels, language)[name]),
      ),
    ),
  ];
}

function crossCheck(tables: Tables, pack: Pack): Finding[] {
  const { bank, retention, income } = pack.rules;
  const wholePack = [
    !pack.floods.some(({ rain }) => liftsRiver(rain, retention)) &&
      error({ table: floods }, (say) => say.dryRiver),
    !pack.quarters.some((quarter) => quarter.houses > 0) &&
      error({ table: houses }, (say) => say.noHouses),
    !pack.cards.some(({ fromRound, price }) => fromRound === 1 && price <= income) &&
      warning({ table: cards }, (say) => say.nothingToBuild),
  ];
  return [
    ...rowCounts(tables),
    ...missingRows(tables),
    ...inRows(rules, tables, ({ setting, amount }) => {
      const [min, max] = RULE_BOUNDS[setting];
      const isOutside = amount < min || amount > max;
      return isOutside && error({ column: 'amount' }, (say) => say.notWhole(`${amount}`, min, max));
    }),
    ...inRows(cards, tables, ({ effect, amounts }) => {
      const [place, max, most] = [
        { column: 'amounts' },
        EFFECT_LIMITS[effect],
        Math.max(0, ...amounts),
      ];
      if (max === 0) return false;
      if (most === 0) return error(place, (say) => say.noStrength);
      if (most > max) return error(place, (say) => say.tooStrong(max));
      return effect === 'levee' && most <= bank && warning(place, (say) => say.lowLevee(bank));
    }),
    ...wholePack.flatMap((found) => found || []),
  ];
}

export const packFormat: PackFormat<Pack> = { tables: TABLES, assemble, crossCheck };
