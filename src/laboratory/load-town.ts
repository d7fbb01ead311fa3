import { shippedTown } from '../town/model/shipped-town.ts';
import type { Town } from '../town/model/town.ts';

/** The town that a link or a saved experiment names. With no id it is the shipped one. */
export async function loadTown(id?: string): Promise<Town | undefined> {
  return id ? undefined : shippedTown();
}
