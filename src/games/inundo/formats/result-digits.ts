import { fail, succeed, type Result } from '../../../common/result.ts';
import { packNumber, unpackNumber } from '../../../lesson/codes/codec.ts';
import { resultV1, type ResultV1 } from './v1/result.ts';

/** The same for every version, since a code's version is read through it. */
const CHECK = 2 ** 24;

/** In decimal: QR codes store digits with no waste, and every reader passes them on. */
export function printResultDigits(result: ResultV1): string {
  return packNumber({ version: 1, check: CHECK, codec: resultV1 }, result).toString();
}

export function parseResultDigits(digits: string): Result<ResultV1, 'damaged' | 'newer'> {
  const result = unpackNumber([resultV1], CHECK, BigInt(digits));
  return typeof result === 'string' ? fail(result) : succeed(result);
}
