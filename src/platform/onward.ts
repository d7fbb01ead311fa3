import { readPreference, writePreference } from './preferences.ts';

/** A game that is part of something larger leads back there, in place of home or its debrief. */
export function setOnward(lesson: string, link: string | null): void {
  writePreference(`onward:${lesson}`, link);
}

export function onwardFrom(lesson: string): string | null {
  return readPreference(`onward:${lesson}`);
}
