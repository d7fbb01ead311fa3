import { newId } from '../../lessons/storage/ids.ts';
import { OpenRecord } from '../../lessons/storage/open-record.ts';
import { addRecord, loadRecord } from '../../lessons/storage/store.ts';
import { recordKind } from '../club.record.ts';
import { withRace } from '../rules/club.ts';
import type { Race } from '../rules/race.ts';

export type ClubChoice = NonNullable<Race['club']>;

export async function foundClub(name: string, id = newId()): Promise<ClubChoice> {
  await addRecord(recordKind, { id, name, updatedAt: Date.now(), results: [] });
  return { id, name };
}

export async function isEntered({ club, seed }: Race): Promise<boolean> {
  const loaded = club && (await loadRecord(recordKind, club.id));
  return loaded?.ok === true && loaded.value.data.results.some(({ race }) => race === seed);
}

/** Brings the club's tables into line with a race. A club that is not on this device is founded. */
export async function enterResult(race: Race): Promise<void> {
  if (!race.club) return;
  const { id, name } = race.club;
  let club = await OpenRecord.open(recordKind, id);
  if (!club.ok && club.error === 'missing') {
    await foundClub(name, id);
    club = await OpenRecord.open(recordKind, id);
  }
  if (club.ok) await club.value.update(withRace(club.value.data, race));
}
