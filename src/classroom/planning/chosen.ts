import * as v from 'valibot';
import { listOf, whole } from '../../common/schemas.ts';
import { DIE_FACES } from '../../games/inundo/pack/floods.ts';
import { KINDS } from '../../common/kinds.ts';
import { MAX_SEATS } from '../../games/inundo/rules/move-schema.ts';
import { MAYOR_IDS } from '../../games/inundo/rules/setup.ts';
import { FormDraft } from '../../ui/form-draft.ts';
import { EQUIPMENT, MAX_MINUTES, MAX_STUDENTS, MAX_TABLES } from '../../lesson/plan.ts';
import type { Choices } from '../../lesson/choices.ts';

/** The pack goes by its id, since it may be edited meanwhile. */
export type DraftChoices = Omit<Choices, 'pack'> & { pack: string };

const choices = v.object({
  ...v.entriesFromList(['pack', 'code'], v.string()),
  ...v.entriesFromList(['short', 'brisk', 'playOn'], v.boolean()),
  stagedDice: v.pipe(v.array(v.nullable(whole(1, DIE_FACES.length))), v.readonly()),
  settings: v.object({
    ...v.entriesFromList(
      ['autoPlace', 'realDice', 'guided', 'predictions', 'studentDevice'],
      v.boolean(),
    ),
    waitForDie: v.optional(v.boolean()),
  }),
});

const classEntries = v.entriesFromList(['name', 'pasted'], v.string());

const form = v.object({
  ...classEntries,
  answers: v.object({
    students: whole(1, MAX_STUDENTS),
    sessions: v.pipe(listOf(whole(1, MAX_MINUTES), 1, 2), v.readonly()),
    equipment: v.picklist(EQUIPMENT),
    sets: v.number(),
    isFirstTime: v.boolean(),
  }),
  own: v.object({
    ...v.entriesFromList(['short', 'brisk', 'guided'], v.optional(v.boolean())),
    tables: v.optional(whole(1, MAX_TABLES)),
    groups: v.optional(v.number()),
  }),
  minutes: v.record(v.string(), whole(0, MAX_MINUTES)),
  countsNames: v.boolean(),
});

const seat = v.object({
  kind: v.picklist(KINDS),
  name: v.string(),
  mayor: v.nullable(v.picklist(MAYOR_IDS)),
});

export const planDraft = new FormDraft('plan', v.object({ choices, form }));
export const gameDraft = new FormDraft(
  'new',
  v.object({ choices, seats: listOf(seat, 1, MAX_SEATS) }),
);
export const copyDraft = new FormDraft(
  'copy',
  v.object({ ...classEntries, lesson: v.string(), hasSameFloods: v.boolean() }),
);

export function draftChoices(chosen: Choices): DraftChoices {
  return { ...chosen, pack: chosen.pack.id };
}

/** A form's draft now holds what the address asked for, which a reload must not ask for again. */
export function dropQuery(): void {
  const [path, query] = location.hash.split('?');
  if (query) history.replaceState(history.state, '', path);
}
