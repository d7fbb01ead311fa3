import * as v from 'valibot';
import { whole } from '../../common/schemas.ts';
import { COLOURS } from './rules/board.ts';

export const MAX_NAME_LENGTH = 20;

export const seatSchema = whole(0, COLOURS.length - 1);
export const playerEntries = {
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  isComputer: v.boolean(),
};
