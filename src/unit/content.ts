import * as v from 'valibot';
import cases from '../../scenarios/classroom/cases.json';
import units from '../../scenarios/classroom/units.json';
import { IDEA_IDS, type IdeaId } from '../common/ideas.ts';
import { INVESTIGATIONS, type Investigation } from '../laboratory/model/investigations.ts';
import { fewIdeas } from './model/asking.ts';
import { partSchema, type Part, type Unit } from './model/unit.ts';

const text = v.object({ cs: v.string(), en: v.string() });
const caseSchema = v.object({
  id: v.string(),
  idea: v.picklist(IDEA_IDS),
  title: text,
  /** What its picture shows. */
  picture: text,
  /** A gentle unit leaves out the hard ones. */
  facts: v.array(
    v.object({ figure: text, text, source: v.string(), isHard: v.optional(v.boolean()) }),
  ),
  dilemma: text,
  choices: v.array(text),
  after: text,
});
export type Case = v.InferOutput<typeof caseSchema>;

export const CASES: readonly Case[] = v.parse(v.array(caseSchema), cases);
export const LENGTHS = ['single', 'double', 'morning'] as const;
export type Length = (typeof LENGTHS)[number];

/** Pupils may have lived through the last flood, so a gentle unit takes an older one. */
const GENTLER_CASE: Partial<Record<string, string>> = { 2024: '2002' };

export function partsOf(length: Length, isGentle: boolean): Part[] {
  const parts = v.parse(v.array(partSchema), units[length]);
  return isGentle ? gentler(parts) : parts;
}

export function gentler(parts: readonly Part[]): Part[] {
  return parts.map((part) =>
    part.kind === 'case' ? { ...part, topic: GENTLER_CASE[part.topic ?? ''] ?? part.topic } : part,
  );
}

export function caseOf({ topic }: { topic?: string }): Case | undefined {
  return CASES.find(({ id }) => id === topic);
}

export function investigationOf({ topic }: { topic?: string }): Investigation | undefined {
  return INVESTIGATIONS.find(({ id }) => id === topic);
}

/** A unit asks only about what its parts show. */
export function ideasOf({ parts, gameIdeas }: Unit): IdeaId[] {
  const shownBy = (part: Part): IdeaId | undefined =>
    ({
      ask: undefined,
      game: gameIdeas[0],
      debrief: undefined,
      lab: investigationOf(part)?.idea,
      century: 'chance' as const,
      case: caseOf(part)?.idea,
      safety: 'warning' as const,
      check: undefined,
    })[part.kind];
  return fewIdeas(parts.flatMap((part) => shownBy(part) ?? []));
}
