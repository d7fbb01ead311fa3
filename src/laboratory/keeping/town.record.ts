import * as v from 'valibot';
import { countCs, countEn } from '../../common/language.ts';
import { links } from '../../common/links.ts';
import { fail, succeed } from '../../common/result.ts';
import { keptEntries } from '../../storage/kept-schema.ts';
import type { Kept, RecordKind } from '../../storage/record.ts';
import { readTown, writeTown, type TownFile } from '../../town/model/town-file.ts';
import type { Town } from '../../town/model/town.ts';

export interface SavedTown extends Kept {
  buildings: number;
  file: TownFile;
}

const schema = v.object({ ...keptEntries, buildings: v.number(), file: v.unknown() });

/** Its id is its hash, so a town is stored once, and a link to it works wherever it was imported. */
export function savedTown(town: Town): SavedTown {
  const file = writeTown(town);
  return {
    id: `town-${file.hash}`,
    name: town.name.cs,
    updatedAt: Date.now(),
    buildings: town.buildings.length,
    file,
  };
}

export const recordKind: RecordKind<SavedTown> = {
  type: 'town',
  version: 1,
  read(data) {
    const parsed = v.safeParse(schema, data);
    if (!parsed.success) return fail('damaged');
    const town = readTown(parsed.output.file);
    if (town.ok) return succeed(parsed.output as SavedTown);
    const { code } = town.error;
    return fail(code === 'newer' || code === 'tooLarge' ? code : 'damaged');
  },
  overview: ({ id, buildings }) => ({
    detail: {
      cs: countCs(buildings, 'budova', 'budovy', 'budov'),
      en: countEn(buildings, 'building', 'buildings'),
    },
    link: links.lab(id),
    isUnfinished: false,
  }),
};
