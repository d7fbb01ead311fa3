import * as v from 'valibot';
import { inBothLanguages, inLanguage } from '../../common/language.ts';
import { fail, succeed } from '../../common/result.ts';
import { idSchema, keptEntries } from '../../storage/kept-schema.ts';
import type { Kept, RecordKind } from '../../storage/record.ts';
import { labLinks } from '../links.ts';
import { experimentSchema, type Experiment } from '../model/experiment.ts';
import { describeWeather } from '../model/results-table.ts';
import { keepingMessages } from './messages.ts';

/** Only what was chosen is kept. The flood is computed anew. */
export interface SavedExperiment extends Kept {
  experiment: Experiment;
  /** What `loadTown` takes. Absent for the shipped town. */
  town?: string;
}

const schema = v.object({
  ...keptEntries,
  experiment: experimentSchema,
  town: v.optional(idSchema),
});

export const recordKind: RecordKind<SavedExperiment> = {
  type: 'experiment',
  version: 1,
  read(data) {
    const parsed = v.safeParse(schema, data);
    return parsed.success ? succeed(parsed.output) : fail('damaged');
  },
  overview: ({ id, experiment: { weather, works } }) => ({
    detail: inBothLanguages(
      (language) =>
        `${describeWeather(weather, language)} · ${inLanguage(keepingMessages, language).works(works.length)}`,
    ),
    link: labLinks.saved(id),
    isUnfinished: false,
  }),
};
