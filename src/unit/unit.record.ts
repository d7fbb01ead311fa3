import * as v from 'valibot';
import { countCs, countEn } from '../common/language.ts';
import { sumBy } from '../common/lists.ts';
import { fail, succeed } from '../common/result.ts';
import { keptEntries } from '../storage/kept-schema.ts';
import type { RecordKind } from '../storage/record.ts';
import { unitLinks } from './links.ts';
import { withoutPupils } from './model/marks.ts';
import { unitEntries, type Unit } from './model/unit.ts';

const schema = v.object({ ...keptEntries, ...unitEntries });

export const recordKind: RecordKind<Unit> = {
  type: 'unit',
  version: 1,
  read(data) {
    const parsed = v.safeParse(schema, data);
    return parsed.success ? succeed(parsed.output) : fail('damaged');
  },
  withoutPupils,
  overview({ id, parts, students }) {
    const minutes = `${sumBy(parts, (part) => part.minutes)} min`;
    return {
      detail: {
        cs: `${minutes} · ${countCs(students, 'žák', 'žáci', 'žáků')}`,
        en: `${minutes} · ${countEn(students, 'student', 'students')}`,
      },
      link: unitLinks.tab(id),
      isUnfinished: false,
    };
  },
};
