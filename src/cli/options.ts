import { Option } from 'commander';
import { LANGUAGES } from '../common/language.ts';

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
