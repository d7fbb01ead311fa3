import { KINDS } from '../../../../common/kinds.ts';
import { inLanguage, LANGUAGES } from '../../../../common/language.ts';
import { range, unique } from '../../../../common/lists.ts';
import type { Finding } from '../../../../sheets/tables/format.ts';
import type { Problem } from '../../../../sheets/tables/problems.ts';
import { either, type Tables } from '../../../../sheets/tables/table.ts';
import { plain } from '../../../../sheets/tables/words.ts';
import type { EffectType } from '../effects.ts';
import { DIE_FACES, housesInReach, housesOfFlood } from '../floods.ts';
import type { Measure, Pack, RuleNumbers } from '../pack.ts';
import { isWithinBounds, toFlood, toMeasure } from './assemble.ts';
import { ruleLabels } from './label-messages.ts';
import { error, warning } from './problems.ts';
import { MAX_SET_SIZE, OPTIONAL_RULES, RULE_BOUNDS, RULE_NAMES, TABLES } from './tables.ts';

type Rules = Partial<RuleNumbers>;

function* checkRules(tables: Tables, rules: Rules): Generator<Finding> {
  const rows = TABLES.rules.rowsIn(tables).map((row) => TABLES.rules.read(row).cells);
  const place = { table: TABLES.rules, column: 'value' };
  for (const name of RULE_NAMES) {
    const index = rows.findIndex(({ rule }) => rule === name);
    const value = rows[index]?.value;
    if (index < 0 && !OPTIONAL_RULES.includes(name))
      yield error({ table: TABLES.rules }, (say, language) =>
        say.missingRow(inLanguage(ruleLabels, language)[name]),
      );
    else if (value !== undefined && !isWithinBounds(name, value))
      yield { index, ...error(place, (say) => say.notWhole(String(value), ...RULE_BOUNDS[name])) };
    else if (name === 'shortYears' && (value ?? 0) > (rules.years ?? Infinity))
      yield { index, ...error(place, (say) => say.shortTooLong) };
  }
}

function* checkFloods(tables: Tables, { years }: Rules): Generator<Finding> {
  const table = TABLES.floods;
  const rows = table.rowsIn(tables).map((row) => table.read(row));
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
  const place = { table: TABLES.measures, column: 'sets' };
  const dealt = TABLES.measures
    .rowsIn(tables)
    .flatMap((row) => TABLES.measures.read(row).cells.sets ?? []);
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
  const table = TABLES.measures;
  if (sets.length === 0) yield warning({ table, column: 'sets' }, (say) => say.neverDealt);
  if (price > gold) yield warning({ table, column: 'price' }, (say) => say.unaffordable(gold));
  const place = { table, column: 'capacity' };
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
  for (const [index, row] of TABLES.measures.rowsIn(tables).entries()) {
    const { values } = TABLES.measures.read(row);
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
  const kinds = TABLES.villages.rowsIn(tables).map((row) => TABLES.villages.read(row).cells.kind);
  const knownKinds = kinds.filter(Boolean);
  if (kinds.length !== KINDS.length || unique(knownKinds).length < knownKinds.length)
    yield error({ table: TABLES.villages, column: 'kind' }, (say) => say.villageKinds);
  if (TABLES.events.rowsIn(tables).length === 0)
    yield error({ table: TABLES.events }, (say) => say.noEvents);
  const isDrawn = (deck: EffectType): boolean =>
    pack.events.some(({ effects }) => effects.some(({ type }) => type === deck));
  for (const deck of ['advantages', 'hardTimes'] as const)
    if (TABLES[deck].rowsIn(tables).length === 0 && isDrawn(deck))
      yield warning({ table: TABLES[deck] }, (say) => say.emptyDeck);
}

/** Screens and print-outs tell the villages apart by name, in either language. */
function* checkVillageNames(tables: Tables): Generator<Finding> {
  const rows = TABLES.villages
    .rowsIn(tables)
    .slice(0, KINDS.length)
    .map((row) => TABLES.villages.read(row).cells);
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
    const place = { table: TABLES.villages, column: clash.column };
    yield { index, ...error(place, (say) => say.villageNameTaken(name[clash.language])) };
  }
}

export function crossCheck(tables: Tables, preview: Pack): Finding[] {
  // Checks that need a rule number that is wrong are left out.
  const rules: Rules = preview.rules;
  return [
    ...checkRules(tables, rules),
    ...checkFloods(tables, rules),
    ...checkMeasures(tables, preview, rules),
    ...checkDecks(tables, preview),
    ...checkVillageNames(tables),
  ];
}
