import * as v from 'valibot';
import { inBothLanguages, inLanguage } from '../../common/language.ts';
import { fail, succeed } from '../../common/result.ts';
import { listOf, whole } from '../../common/schemas.ts';
import { keptEntries, timeSchema } from '../../storage/kept-schema.ts';
import type { RecordKind } from '../../storage/record.ts';
import { raceLinks } from './links.ts';
import { nameMessages } from './name-messages.ts';
import { COLOURS } from './rules/board.ts';
import { withNumberedMembers, type Club } from './rules/club.ts';
import { MIN_PLAYERS } from './rules/setup.ts';
import { playerEntries, seatSchema } from './schemas.ts';

const place = whole(1, COLOURS.length);

const finisherSchema = v.object({
  ...playerEntries,
  seat: seatSchema,
  place,
  money: v.pipe(v.number(), v.safeInteger()),
  moneyPlace: place,
});

const clubSchema = v.object({
  ...keptEntries,
  results: v.array(
    v.object({
      race: v.string(),
      playedAt: timeSchema,
      finishers: listOf(finisherSchema, MIN_PLAYERS, COLOURS.length),
    }),
  ),
});

export const recordKind: RecordKind<Club> = {
  type: 'club',
  version: 1,
  read(data) {
    const parsed = v.safeParse(clubSchema, data, { abortEarly: true });
    return parsed.success ? succeed(parsed.output) : fail('damaged');
  },
  withoutPupils: withNumberedMembers,
  overview: ({ id, results }) => ({
    detail: inBothLanguages((language) => inLanguage(nameMessages, language).races(results.length)),
    link: raceLinks.club(id),
    isUnfinished: false,
  }),
};
