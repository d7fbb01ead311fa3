import { inLanguage, LANGUAGES } from '../../../../common/language.ts';
import { range, unique } from '../../../../common/lists.ts';
import type { EffectType } from '../effects.ts';
import { DIE_FACES, housesInReach, housesOfFlood } from '../floods.ts';
import type { Measure, Pack, RuleNumbers } from '../pack.ts';
import { error, warning, type Problem } from '../problems.ts';
import { either, readRow, toFlood, toMeasure } from './read-rows.ts';
import { MAX_SET_SIZE, RULE_BOUNDS, RULE_NAMES, type Tables } from './tables.ts';
import { KINDS } from '../../../../common/kinds.ts';
import { ruleLabels, tableLabels } from '../word-messages.ts';
import { plain } from '../words.ts';

/** A problem between rows or tables, placed by the row's index. */
type Finding = Problem & { index?: number };
type Rules = Partial<RuleNumbers>;

function isWithinBounds(rule: keyof RuleNumbers, value: number): boolean {
  const [min, max] = RULE_BOUNDS[rule];
  return value >= min && value <= max;
}

/** The rule numbers that are right. Checks that need one of the others are left out. */
export function readRules(tables: Tables): Rules {
  const rows = tables.rules.flatMap((row) => readRow('rules', row).values ?? []);
  return Object.fromEntries(
    RULE_NAMES.flatMap((name) =>
      rows
        .filter(({ rule, value }) => rule === name && isWithinBounds(rule, value))
        .map(({ value }) => [name, value]),
    ),
  );
}

function* checkRules(tables: Tables, rules: Rules): Generator<Finding> {
  const rows = tables.rules.map((row) => readRow('rules', row).cells);
  const place = { table: 'rules', column: 'value' } as const;
  for (const name of RULE_NAMES) {
    const index = rows.findIndex(({ rule }) => rule === name);
    const value = rows[index]?.value;
    if (index < 0)
      yield error({ table: 'rules' }, (say, language) =>
        say.missingRow(inLanguage(ruleLabels, language)[name]),
      );
    else if (value !== undefined && !isWithinBounds(name, value))
      yield { index, ...error(place, (say) => say.notWhole(String(value), ...RULE_BOUNDS[name])) };
    else if (name === 'shortYears' && (value ?? 0) > (rules.years ?? Infinity))
      yield { index, ...error(place, (say) => say.shortTooLong) };
  }
}

function* checkFloods(tables: Tables, { years }: Rules): Generator<Finding> {
  const table = 'floods';
  const rows = tables.floods.map((row) => readRow(table, row));
  for (const [index, { values }] of rows.entries()) {
    if (values && housesOfFlood(toFlood(values)).length === 0)
      yield { index, ...warning({ table, column: 'river' }, (say) => say.dryFlood) };
  }
  if (years === undefined) return;
  for (const year of range(years).map((index) => index + 1)) {
    const dice = rows.filter(({ cells }) => cells.year === year).map(({ cells }) => cells.die);
    if (dice.length === 0) yield error({ table }, (say) => say.missingYear(year, years));
    else
      for (const die of DIE_FACES.filter((face) => !dice.includes(face)))
        yield error({ table }, (say) => say.missingFlood(year, die));
  }
  for (const year of unique(rows.map(({ cells }) => cells.year ?? 0)))
    if (year > years) yield warning({ table }, (say) => say.spareYear(year));
}

function* checkSets(tables: Tables, rounds: number, picks = 0): Generator<Finding> {
  const place = { table: 'measures', column: 'sets' } as const;
  const dealt = tables.measures.flatMap((row) => readRow('measures', row).cells.sets ?? []);
  if (!dealt.some((round) => round <= rounds)) return yield error(place, (say) => say.noMeasures);
  const needed = KINDS.length * picks;
  for (const round of unique([...range(rounds).map((index) => index + 1), ...dealt])) {
    const count = dealt.filter((each) => each === round).length;
    if (count > MAX_SET_SIZE)
      yield error(place, (say) => say.setTooLarge(round, count, MAX_SET_SIZE));
    else if (count < needed && round <= rounds)
      yield warning(place, (say) => say.setShort(round, count, needed));
  }
}

function* checkMeasure(measure: Measure, pack: Pack, gold: number): Generator<Problem> {
  const { sets, price, capacity, lifetime, reach } = measure;
  const table = 'measures';
  if (sets.length === 0) yield warning({ table, column: 'sets' }, (say) => say.neverDealt);
  if (price > gold) yield warning({ table, column: 'price' }, (say) => say.unaffordable(gold));
  const place = { table, column: 'capacity' } as const;
  if (capacity.length + measure.effects.length + measure.green === 0 && !measure.beautiful)
    yield warning(place, (say) => say.useless);
  if (capacity.length > (lifetime ?? Infinity)) yield warning(place, (say) => say.outlived);
  const reached = housesInReach(pack, reach).length;
  if (reached < Math.max(...capacity))
    yield warning({ table, column: 'reach' }, (say) => say.narrowReach(reached));
}

function* checkMeasures(tables: Tables, pack: Pack, rules: Rules): Generator<Finding> {
  const { years, roundsPerYear, firstSubsidy = Infinity, subsidy = Infinity } = rules;
  if (!years || !roundsPerYear) return;
  const rounds = years * roundsPerYear;
  yield* checkSets(tables, rounds, rules.picks);
  for (const [index, row] of tables.measures.entries()) {
    const { values } = readRow('measures', row);
    if (!values) continue;
    for (const problem of checkMeasure(
      toMeasure(values),
      pack,
      firstSubsidy + (rounds - 1) * subsidy,
    ))
      yield { index, ...problem };
  }
}

function* checkDecks(tables: Tables, pack: Pack): Generator<Finding> {
  if (tables.about.length === 0)
    yield error({ table: 'about' }, (say, language) =>
      say.missingRow(inLanguage(tableLabels, language).about),
    );
  const kinds = tables.villages.map((row) => readRow('villages', row).cells.kind);
  const knownKinds = kinds.filter(Boolean);
  if (kinds.length !== KINDS.length || unique(knownKinds).length < knownKinds.length)
    yield error({ table: 'villages', column: 'kind' }, (say) => say.villageKinds);
  if (tables.events.length === 0) yield error({ table: 'events' }, (say) => say.noEvents);
  const isDrawn = (deck: EffectType): boolean =>
    pack.events.some(({ effects }) => effects.some(({ type }) => type === deck));
  for (const table of ['advantages', 'hardTimes'] as const)
    if (tables[table].length === 0 && isDrawn(table))
      yield warning({ table }, (say) => say.emptyDeck);
}

/** Screens and print-outs tell the villages apart by name, in either language. */
function* checkVillageNames(tables: Tables): Generator<Finding> {
  const rows = tables.villages.slice(0, KINDS.length).map((row) => readRow('villages', row).cells);
  const names = rows.map((row) => either(row.name_cs, row.name_en));
  const spelling = (name: string): string => plain(name).toLowerCase();
  for (const [index, name] of names.entries()) {
    const columns = LANGUAGES.filter(
      (language) =>
        inLanguage(name, language) &&
        names
          .slice(0, index)
          .some(
            (other) =>
              spelling(inLanguage(other, language)) === spelling(inLanguage(name, language)),
          ),
    ).map((language) => ({ language, column: `name_${language}` as const }));
    // A name that is given in one language only is reported at the cell that holds it.
    const clash = columns.find(({ column }) => rows[index]?.[column]) ?? columns[0];
    if (!clash) continue;
    const place = { table: 'villages', column: clash.column } as const;
    yield { index, ...error(place, (say) => say.villageNameTaken(name[clash.language])) };
  }
}

export function crossCheck(tables: Tables, preview: Pack): Finding[] {
  const rules = readRules(tables);
  return [
    ...checkRules(tables, rules),
    ...checkFloods(tables, rules),
    ...checkMeasures(tables, preview, rules),
    ...checkDecks(tables, preview),
    ...checkVillageNames(tables),
  ];
}
