import { countCs, countEn, formatNumber, type Language } from '../../../common/language.ts';

// A plural must agree with the figure as it is printed.
const toTenths = (count: number): number => Math.round(count * 10) / 10;

export const housesEn = (count: number): string => countEn(toTenths(count), 'house', 'houses');
export const housesCs = (count: number): string =>
  countCs(toTenths(count), 'dům', 'domy', 'domů', 'domu');
export const goldCs = (count: number): string => countCs(count, 'zlaťák', 'zlaťáky', 'zlaťáků');
export const roundsCs = (count: number): string => countCs(count, 'kolo', 'kola', 'kol');
export const yearsCs = (count: number): string => countCs(count, 'rok', 'roky', 'let');

/** The subject of a plural verb. There are four villages, so no other number needs a word. */
export const atLeastVillagesCs = (count: number): string =>
  `alespoň ${['dvě', 'tři', 'čtyři'][count - 2] ?? count} obce`;

/** Whole per cent, but never 0 or 100 for something that is merely close to it. */
export function formatPercent(language: Language, percent: number): string {
  const sign = language === 'cs' ? '\u00a0%' : '%';
  if (percent > 0 && percent < 1) return `<\u00a01${sign}`;
  if (percent > 99 && percent < 100) return `>\u00a099${sign}`;
  return formatNumber(language, percent, 0) + sign;
}

export function formatSigned(language: Language, value: number): string {
  return (toTenths(value) > 0 ? '+' : '') + formatNumber(language, value);
}
