export const LANGUAGES = ['cs', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One thing in both languages: a text, or a whole catalogue of messages. */
export type Localized<Value> = Readonly<Record<Language, Value>>;
export type Text = Localized<string>;

/** English sets the catalogue's shape, so a missing or spare Czech message fails to compile. */
export function defineMessages<Catalogue>(messages: {
  en: Catalogue;
  cs: NoInfer<Catalogue>;
}): Localized<Catalogue> {
  return messages;
}

export function inBothLanguages<Value>(make: (language: Language) => Value): Localized<Value> {
  return { cs: make('cs'), en: make('en') };
}

const numberFormats = new Map<string, Intl.NumberFormat>();

/** With a decimal comma in Czech, and a real minus sign. */
export function formatNumber(language: Language, value: number, maxDecimals = 1): string {
  const key = `${language}${maxDecimals}`;
  const format =
    numberFormats.get(key) ??
    new Intl.NumberFormat(language, { maximumFractionDigits: maxDecimals });
  numberFormats.set(key, format);
  return format.format(value).replace(/^-0$/, '0').replace('-', '−');
}

export function formatList(language: Language, items: readonly string[]): string {
  return new Intl.ListFormat(language === 'en' ? 'en-GB' : language).format(items);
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
