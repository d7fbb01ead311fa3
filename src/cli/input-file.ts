import { readFile, stat } from 'node:fs/promises';
import { defineMessages, inLanguage, type Language } from '../common/language.ts';
import { InputError } from '../platform/terminal.ts';

const messages = defineMessages('cli.input', {
  en: { unreadable: 'There is no such file, or it cannot be read.' },
  cs: { unreadable: 'Takový soubor neexistuje, nebo ho nelze přečíst.' },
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
