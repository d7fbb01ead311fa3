import { unwrap } from '../../common/result.ts';
import { readTown } from './town-file.ts';
import type { Town } from './town.ts';

let town: Town | undefined;

/** The invented town that comes with the app. It is read once, so nobody may change it. */
export async function shippedTown(): Promise<Town> {
  const { default: file } = await import('../../../scenarios/town/town.json');
  return (town ??= unwrap(readTown(file)));
}
