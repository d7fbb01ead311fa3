import { access, constants, readFile, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { defineMessages, inLanguage, type Language } from '../common/language.ts';
import { InputError } from '../platform/terminal.ts';

const messages = defineMessages('cli.input', {
  en: {
    unreadable: 'There is no such file, or it cannot be read.',
    unwritable: 'The file cannot be written.',
    overwrites: 'This would overwrite an input file.',
  },
  cs: {
    unreadable: 'Takový soubor neexistuje, nebo ho nelze přečíst.',
    unwritable: 'Soubor nelze zapsat.',
    overwrites: 'Přepsal by se vstupní soubor.',
  },
});

/** Refuses a file past its limit before reading any of it. */
export async function readInput(
  path: string,
  language: Language,
  limit: { bytes: number; tooLarge: string },
): Promise<Buffer> {
  const stats = await stat(path).catch(() => undefined);
  if (stats && stats.size > limit.bytes) throw new InputError(`${path}: ${limit.tooLarge}`);
  return readFile(path).catch(() => {
    throw new InputError(`${path}: ${inLanguage(messages, language).unreadable}`);
  });
}

/** For before a run, which may be long. */
export async function checkOutput(
  path: string,
  inputs: string[],
  language: Language,
): Promise<void> {
  const say = inLanguage(messages, language);
  if (inputs.some((input) => resolve(input) === resolve(path))) {
    throw new InputError(`${path}: ${say.overwrites}`);
  }
  const existing = await stat(path).catch(() => undefined);
  const isAllowed = await access(existing ? path : dirname(path), constants.W_OK).then(
    () => true,
    () => false,
  );
  if (!isAllowed || existing?.isDirectory()) throw new InputError(`${path}: ${say.unwritable}`);
}
