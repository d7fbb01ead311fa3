/** The languages that catalogues and packs hold themselves. */
export const LANGUAGES = ['cs', 'en'] as const;
export type BuiltInLanguage = (typeof LANGUAGES)[number];

/** A built-in language, or the code of a translation. Only `inLanguage` can look texts up by it. */
export type Language = BuiltInLanguage | (string & { readonly isAdded: true });

/** One thing in both built-in languages: a text, or a whole catalogue of messages. */
export type Localized<Value> = Readonly<Record<BuiltInLanguage, Value>>;
export type Text = Localized<string>;

/** A further language. Whatever it lacks is shown in its fallback. */
export interface Translation {
  fallback: BuiltInLanguage;
  /** Any part of any catalogue, by the catalogue's id. */
  messages: Readonly<Record<string, object>>;
  /** The texts of packs, by their English. */
  texts?: Readonly<Record<string, string>>;
}

const translations = new Map<Language, Translation>();
/** How to give a catalogue, or a text made of messages, in a language that it does not hold. */
const makers = new WeakMap<object, (language: Language) => unknown>();

export function addTranslation(code: string, translation: Translation): Language {
  translations.set(code as Language, translation);
  return code as Language;
}

/** For what exists in two languages only, such as a pack's columns. */
export function builtInFor(language: Language): BuiltInLanguage {
  return translations.get(language)?.fallback ?? (language as BuiltInLanguage);
}

export function inLanguage<Value>(localized: Localized<Value>, language: Language): Value {
  const translation = translations.get(language);
  const builtIn = localized[builtInFor(language)];
  if (!translation) return builtIn;
  const made = makers.get(localized)?.(language) ?? translation.texts?.[String(localized.en)];
  return (made as Value | undefined) ?? builtIn;
}

/** A message of another type than the original, as after a change to the app, is left out. */
function overlay(original: unknown, translated: unknown): unknown {
  if (typeof translated !== typeof original || translated === null) return original;
  if (typeof original !== 'object' || original === null) return translated;
  const merged = Object.entries(original).map(([key, part]): [string, unknown] => [
    key,
    overlay(part, (translated as Record<string, unknown>)[key]),
  ]);
  return Array.isArray(original) ? merged.map(([, part]) => part) : Object.fromEntries(merged);
}

/**
 * English sets the catalogue's shape, so a missing or spare Czech message fails to compile.
 * @param id - names the catalogue to translations, so it stays when its file moves
 */
export function defineMessages<Catalogue>(
  id: string,
  messages: { en: Catalogue; cs: NoInfer<Catalogue> },
): Localized<Catalogue> {
  makers.set(messages, (language) =>
    overlay(messages[builtInFor(language)], translations.get(language)?.messages[id]),
  );
  return messages;
}

/** What is stored of the result keeps only the built-in languages. */
export function inBothLanguages<Value>(make: (language: Language) => Value): Localized<Value> {
  const localized = { cs: make('cs'), en: make('en') };
  makers.set(localized, make);
  return localized;
}

const numberFormats = new Map<string, Intl.NumberFormat>();

/** With a decimal comma in Czech, and a real minus sign. */
export function formatNumber(language: Language, value: number, maxDecimals = 1): string {
  // A map shows a hundred of these at once.
  if (Number.isInteger(value) && Math.abs(value) < 1000) return String(value).replace('-', '−');
  const key = `${language}${maxDecimals}`;
  const format =
    numberFormats.get(key) ??
    new Intl.NumberFormat(language, { maximumFractionDigits: maxDecimals });
  numberFormats.set(key, format);
  return format.format(value).replace(/^-0$/, '0').replace('-', '−');
}

const listFormats = new Map<string, Intl.ListFormat>();

export function formatList(language: Language, items: readonly string[]): string {
  if (items.length < 2) return items.join('');
  const format =
    listFormats.get(language) ?? new Intl.ListFormat(language === 'en' ? 'en-GB' : language);
  listFormats.set(language, format);
  return format.format(items);
}

const czechPlurals = new Intl.PluralRules('cs');

/** "1 house", "2 houses". */
export function countEn(count: number, one: string, other: string): string {
  return `${formatNumber('en', count)} ${Math.abs(count) === 1 ? one : other}`;
}

/** "1 dům", "2 domy", "5 domů", and for fractions "1,5 domu". */
export function countCs(
  count: number,
  one: string,
  few: string,
  other: string,
  many = other,
): string {
  const forms: Partial<Record<Intl.LDMLPluralRule, string>> = { one, few, many };
  return `${formatNumber('cs', count)} ${forms[czechPlurals.select(count)] ?? other}`;
}
