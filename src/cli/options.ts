import { InvalidArgumentError, Option } from 'commander';
import { LANGUAGES } from '../common/language.ts';

/** A parser for an option that takes a whole number. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function packOption(): Option {
  return new Option('--pack <path>', 'a folder, a pack file, one table or a shipped pack’s id');
}

export function seedOption(): Option {
  return new Option('--seed <text>', 'the same seed gives the same games').default('inundo');
}

export function languageOption(subject: string): Option {
  return new Option('--language <code>', `the language of the ${subject}`)
    .choices(LANGUAGES)
    .default('en');
}
