import { readPreference, writePreference } from './preferences.ts';

/** For a class that has been flooded: no siren, no jokes, no questions about feelings. */
export function isGentle(): boolean {
  return readPreference('gentle') === 'on';
}

export function setGentle(isOn: boolean): void {
  writePreference('gentle', isOn ? 'on' : null);
}
