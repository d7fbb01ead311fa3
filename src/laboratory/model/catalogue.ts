import * as v from 'valibot';
import data from '../../../scenarios/laboratory/works.json';
import { KINDS } from '../../common/kinds.ts';
import { PICTURES } from '../../common/pictures.ts';
import type { Building } from '../../town/model/town.ts';

export const WORK_TYPES = [
  'levee',
  'polder',
  'dam',
  'floodplain',
  'dredging',
  'grass',
  'forest',
  'houses',
  'move',
] as const;
export type WorkType = (typeof WORK_TYPES)[number];

export const textSchema = v.object({ cs: v.string(), en: v.string() });

const cardSchema = v.object({
  name: textSchema,
  note: textSchema,
  /** The id of its measure in Inundo's standard pack. That has no dam. */
  card: v.optional(v.string()),
  picture: v.picklist(PICTURES),
  kind: v.picklist(KINDS),
  /** What a work's `size` means. A move has none. */
  size: v.optional(
    v.object({
      name: textSchema,
      unit: v.picklist(['m', '%', '']),
      min: v.number(),
      max: v.number(),
      step: v.number(),
      initial: v.number(),
    }),
  ),
  /** `value` is a million crowns of a building's value. */
  price: v.object({ crowns: v.number(), per: v.picklist(['m³', 'ha', 'house', 'value']) }),
});
export type WorkCard = v.InferOutput<typeof cardSchema>;

export const WORKS: Readonly<Record<WorkType, WorkCard>> = v.parse(
  v.object(v.entriesFromList(WORK_TYPES, cardSchema)),
  data.works,
);

/** In millions of crowns, as is all money in the laboratory. */
export const VALUES: Readonly<Record<Building['kind'], number>> = data.values;
