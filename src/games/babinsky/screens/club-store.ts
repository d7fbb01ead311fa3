import { defineMessages } from '../../../common/language.ts';
import { newId } from '../../../platform/ids.ts';
import { OpenRecord } from '../../../storage/open-record.ts';
import { addRecord, loadRecord } from '../../../storage/store.ts';
import { localize } from '../../../ui/localize.ts';
import { showToast } from '../../../ui/toast-area.ts';
import { recordKind } from '../club.record.ts';
import { recordKind as raceKind } from '../race.record.ts';
import { withRace } from '../rules/club.ts';
import { stateOf } from '../game.ts';
import type { Race } from '../rules/race.ts';

export type ClubChoice = NonNullable<Race['club']>;

const messages = defineMessages('babinsky.messages', {
  en: { notEntered: 'The race is not saved, so it has not been entered in the club’s tables.' },
  cs: { notEntered: 'Partie není uložená, a tak se do klubových tabulek nezapsala.' },
});

let lastEntry: Promise<unknown> = Promise.resolve();

function isOver(race: Race): boolean {
  return stateOf(race).status === 'over';
}

export async function foundClub(name: string, id = newId()): Promise<ClubChoice> {
  await addRecord(recordKind, { id, name, updatedAt: Date.now(), results: [] });
  return { id, name };
}

export async function isEntered({ club, seed }: Race): Promise<boolean> {
  const loaded = club && (await loadRecord(recordKind, club.id));
  return loaded?.ok === true && loaded.value.data.results.some(({ race }) => race === seed);
}

/**
 * Brings the club's tables into line with a race as it is stored, so that a tab that cannot save
 * enters nothing. A club that is not on this device is founded.
 */
export async function enterResult(shown: Race): Promise<void> {
  if (!shown.club) return;
  const loaded = await loadRecord(raceKind, shown.id);
  const race = loaded.ok && loaded.value.stamp ? loaded.value.data : undefined;
  if (isOver(shown) && !(race && isOver(race))) showToast({ text: localize(messages).notEntered });
  if (!race || !(isOver(race) || (await isEntered(race)))) return;
  const { id, name } = shown.club;
  let club = await OpenRecord.open(recordKind, id);
  if (!club.ok && club.error === 'missing') {
    await foundClub(name, id);
    club = await OpenRecord.open(recordKind, id);
  }
  if (club.ok) await club.value.updateWith((current) => withRace(current, race, stateOf(race)));
}

/** Settles once the clubs' tables agree with every race that has ended, or had its end undone. */
export function entriesMade(): Promise<unknown> {
  return Promise.allSettled([lastEntry]);
}

export function enterOnceSaved(race: Race, saved: Promise<unknown>): void {
  lastEntry = Promise.all([saved, entriesMade()]).then(() => enterResult(race));
}
