import * as v from 'valibot';
import type { HandIn, HandInPart, Terms } from '../../classroom/tables/contract.ts';
import { sumBy } from '../../common/lists.ts';
import { convert } from '../../common/codec.ts';
import { canonical } from '../../lesson/codes/fingerprints.ts';
import { REVISIONS } from './formats/pack-revisions.ts';
import { resultV1, type ResultV1 } from './formats/v1/result.ts';
import { drawnSeats, hasRoomForSeats, termsV1, type TermsV1 } from './formats/v1/typed-code.ts';
import { termsV2, type TermsV2 } from './formats/v2/typed-code.ts';
import { mergeHouses } from './pack/houses.ts';
import type { Inundo } from './types.ts';

/** Sets only the seats that the lesson code does not draw, which keeps the usual code short. */
function toCode({ settings, tables, ...terms }: Terms<Inundo>): TermsV2 {
  const counts = { tableCount: tables.length, seatCount: sumBy(tables, ({ length }) => length) };
  const coded = { ...settings, waitForDie: settings.waitForDie ?? false, ...terms, ...counts };
  const drawn = drawnSeats(coded);
  const set = tables.map((named, index) => {
    const seats = named.map(({ village, mayor }) => ({ village, mayor }));
    return canonical(seats) === canonical(drawn[index]) ? null : seats;
  });
  return { ...coded, setSeats: set.slice(0, set.findLastIndex(Boolean) + 1) };
}

function fromCode(coded: TermsV1 & Partial<TermsV2>): Terms<Inundo> {
  const { guided, autoPlace, predictions, realDice, waitForDie, ...rest } = coded;
  const { tableCount, seatCount, setSeats = [], ...terms } = rest;
  const drawn = hasRoomForSeats(coded) ? drawnSeats(coded) : [];
  return {
    ...terms,
    settings: { guided, autoPlace, predictions, realDice, waitForDie, studentDevice: true },
    tables: drawn.map((seats, index) =>
      (setSeats[index] ?? seats).map((seat) => ({ ...seat, name: '' })),
    ),
  };
}

export const handInPart: HandInPart<Inundo> = {
  typedCode: {
    versions: [convert(termsV1, fromCode, toCode), convert(termsV2, fromCode, toCode)],
    versionFor: (terms) =>
      terms.restOfPrint === undefined && toCode(terms).setSeats.length === 0 ? 1 : 2,
  },
  resultDigits: {
    // Converting nothing still makes the compiler check that version 1 holds every move.
    versions: [
      convert<ResultV1, HandIn<Inundo>>(
        resultV1,
        (read) => read,
        (result) => result,
      ),
    ],
    versionFor: () => 1,
  },
  variantSchema: v.object(v.entriesFromList(['short', 'brisk', 'playOn'], v.boolean())),
  revisions: REVISIONS,
  hasWords: (move) => move.type === 'note' || (move.type === 'reflect' && move.reason !== ''),
  gist(move) {
    if (move.type === 'note') return null;
    if (move.type === 'reflect') return { ...move, reason: '' };
    return move.type === 'protect' ? { ...move, houses: mergeHouses(move.houses) } : move;
  },
};
