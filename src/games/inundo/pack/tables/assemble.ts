import { inBothLanguages, inLanguage } from '../../../../common/language.ts';
import type { About } from '../../../../sheets/tables/format.ts';
import { either, type Tables, type ValuesOf } from '../../../../sheets/tables/table.ts';
import type {
  AdvantageCard,
  Flood,
  Measure,
  Pack,
  Question,
  RuleNumbers,
  StoryCard,
  Village,
} from '../pack.ts';
import { SOURCES } from '../vocabulary.ts';
import { siteLabels } from '../word-messages.ts';
import { RULE_BOUNDS, RULE_NAMES, TABLES } from './tables.ts';

type Values<Name extends keyof typeof TABLES> = ValuesOf<(typeof TABLES)[Name]>;

export function toFlood(row: Values<'floods'>): Flood {
  const { year, die, river, stream, forest, assumed } = row;
  return {
    year,
    die,
    name: either(row.name_cs, row.name_en),
    story: either(row.story_cs, row.story_en),
    houses: { river, stream, westField: row.west_field, eastField: row.east_field, forest },
    assumed,
  };
}

export function toMeasure(row: Values<'measures'>): Measure {
  const { name_cs, name_en, note_cs, note_en, capacity, ...others } = row;
  const { gist_cs, gist_en, left_out_cs, left_out_en, development, ...rest } = others;
  return {
    name: either(name_cs, name_en),
    // Spread first, it gives nearly every measure its own hidden class, which slows whole games.
    ...rest,
    capacity: capacity.some((houses) => houses > 0) ? capacity : [],
    note: either(note_cs, note_en),
    // Absent rather than empty, so that older packs keep their fingerprints.
    ...((gist_cs || gist_en) && { gist: either(gist_cs, gist_en) }),
    ...((left_out_cs || left_out_en) && { leftOut: either(left_out_cs, left_out_en) }),
    ...(development && { isDevelopment: true }),
  };
}

function toVillage(row: Values<'villages'>): Village {
  const name = either(row.name_cs, row.name_en);
  const title = row.title_cs || row.title_en ? either(row.title_cs, row.title_en) : name;
  return { id: row.id, name, title, kind: row.kind, effects: row.effects };
}

export function toStoryCard(row: Values<'events'>): StoryCard {
  return {
    id: row.id,
    name: either(row.name_cs, row.name_en),
    story: either(row.story_cs, row.story_en),
    effects: row.effects,
  };
}

export function toAdvantage(row: Values<'advantages'>): AdvantageCard {
  return { ...toStoryCard(row), duration: row.duration };
}

function toQuestion(row: Values<'questions'>): Question {
  const { id, stage, essential } = row;
  return {
    id,
    stage,
    essential,
    text: either(row.text_cs, row.text_en),
    hint: either(row.hint_cs, row.hint_en),
  };
}

export function isWithinBounds(rule: keyof RuleNumbers, value: number): boolean {
  const [min, max] = RULE_BOUNDS[rule];
  return value >= min && value <= max;
}

/** The rule numbers that are right. */
function readRules(tables: Tables): Partial<RuleNumbers> {
  const rows = TABLES.rules.valuesIn(tables);
  return Object.fromEntries(
    RULE_NAMES.flatMap((name) =>
      rows
        .filter(({ rule, value }) => rule === name && isWithinBounds(rule, value))
        .map(({ value }) => [name, value]),
    ),
  );
}

export function assemble(tables: Tables, about: About): Pack {
  const rules = readRules(tables) as RuleNumbers;
  const places = SOURCES.map((source) => {
    const row = TABLES.places.valuesIn(tables).find(({ id }) => id === source);
    const name = row
      ? either(row.name_cs, row.name_en)
      : inBothLanguages((language) => inLanguage(siteLabels, language)[source]);
    return [source, name];
  });
  return {
    id: about.id,
    name: about.name,
    description: about.description,
    rules,
    villages: TABLES.villages.valuesIn(tables).map(toVillage),
    floods: TABLES.floods
      .valuesIn(tables)
      .map(toFlood)
      .filter(({ year }) => !(year > rules.years))
      .sort((a, b) => a.year - b.year || a.die - b.die),
    measures: TABLES.measures.valuesIn(tables).map(toMeasure),
    events: TABLES.events.valuesIn(tables).map(toStoryCard),
    advantages: TABLES.advantages.valuesIn(tables).map(toAdvantage),
    hardTimes: TABLES.hardTimes.valuesIn(tables).map(toStoryCard),
    questions: TABLES.questions.valuesIn(tables).map(toQuestion),
    places: Object.fromEntries(places) as Pack['places'],
  };
}
