import { LANGUAGES, type Language, type Localized } from '../common/language.ts';
import { readPreference, writePreference } from '../platform/preferences.ts';

export const languageChanges = new EventTarget();

function preferredLanguage(): Language {
  const wishes = [readPreference('language') ?? '', ...navigator.languages];
  // Slovak readers are better served by Czech than by English.
  const codes = wishes.map((tag) => tag.slice(0, 2).replace('sk', 'cs'));
  return codes.find((code): code is Language => LANGUAGES.includes(code as Language)) ?? 'en';
}

let current = preferredLanguage();
document.documentElement.lang = current;

export function language(): Language {
  return current;
}

export function setLanguage(next: Language): void {
  current = next;
  document.documentElement.lang = next;
  writePreference('language', next);
  languageChanges.dispatchEvent(new Event('change'));
}

/** Picks the current language from a catalogue of messages or from a pack's text. */
export function localize<Value>(localized: Localized<Value>): Value {
  return localized[current];
}

export function formatDate(time: number): string {
  const locale = current === 'en' ? 'en-GB' : current;
  return new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
}
