import type { HandIn, HandInPart, Terms } from '../../classroom/tables/contract.ts';
import { convert } from '../../common/codec.ts';
import { resultV1, termsV1 } from './formats/v1/codes.ts';
import { shipped } from './pack/shipped-packs.ts';
import { variantSchema } from './rules/setup.ts';
import type { River } from './types.ts';

const terms = convert(
  termsV1,
  ({ settings, tables, ...rest }): Terms<River> => ({
    ...rest,
    settings: { ...settings, studentDevice: true },
    tables: tables.map((seats) => seats.map((seat) => ({ ...seat, name: '' }))),
  }),
  ({ settings, restOfPrint, ...rest }) => ({
    ...rest,
    restOfPrint,
    settings: { ...settings, waitForDie: settings.waitForDie ?? false },
  }),
);

const result = convert(
  resultV1,
  ({ takebacks, ...rest }): HandIn<River> => ({
    ...rest,
    takebacks: takebacks.map(({ dice, ...takeback }) => ({
      ...takeback,
      ...(dice && { dice: [...dice] }),
    })),
  }),
  ({ takebacks, ...rest }) => ({
    ...rest,
    takebacks: takebacks.map((one) => ({ ...one, dice: one.dice })),
  }),
);

export const handInPart: HandInPart<River> = {
  typedCode: { versions: [terms], versionFor: () => 1 },
  resultDigits: { versions: [result], versionFor: () => 1 },
  variantSchema,
  revisions: [shipped],
  hasWords: () => false,
  gist: (move) => move,
};
