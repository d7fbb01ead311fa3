import {
  addTranslation,
  formatNumber,
  inLanguage,
  LANGUAGES,
  type Language,
  type Localized,
  type Translation,
} from '../common/language.ts';
import { readPreference, writePreference } from '../platform/preferences.ts';

/** A further language is one file, named by its code, such as `languages/de.ts`. */
const translations = new Map(
  Object.entries(import.meta.glob<Translation>('./languages/*.ts', { import: 'default' })).map(
    ([path, load]) => [path.replace(/.*\/|\.ts$/g, ''), load],
  ),
);

export const languageCodes: readonly string[] = [...LANGUAGES, ...translations.keys()];
export const languageChanges = new EventTarget();

let current: Language = 'en';

function show(next: Language): void {
  current = next;
  document.documentElement.lang = next;
  languageChanges.dispatchEvent(new Event('change'));
}

function switchTo(code: string): void {
  const builtIn = LANGUAGES.find((each) => each === code);
  if (builtIn) return show(builtIn);
  void translations
    .get(code)?.()
    .then((translation) => show(addTranslation(code, translation)));
}

function preferredCode(): string {
  const wishes = [readPreference('language') ?? '', ...navigator.languages];
  // Slovak readers are better served by Czech than by English.
  const codes = wishes.flatMap((tag) => [tag.slice(0, 2), tag.slice(0, 2).replace('sk', 'cs')]);
  return codes.find((code) => languageCodes.includes(code)) ?? 'en';
}

switchTo(preferredCode());

export function language(): Language {
  return current;
}

export function setLanguage(code: string): void {
  writePreference('language', code);
  switchTo(code);
}

/** Picks the current language from a catalogue of messages or from a pack's text. */
export function localize<Value>(localized: Localized<Value>): Value {
  return inLanguage(localized, current);
}

export function number(value: number, maxDecimals = 1): string {
  return formatNumber(current, value, maxDecimals);
}

const dateFormats = new Map<string, Intl.DateTimeFormat>();

export function formatDate(time: number): string {
  const locale = current === 'en' ? 'en-GB' : current;
  const format =
    dateFormats.get(locale) ??
    new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' });
  dateFormats.set(locale, format);
  // A damaged record may hold a time that no calendar has.
  return Number.isNaN(new Date(time).getTime()) ? '' : format.format(time);
}
