import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from './input-error.ts';

/** Makes the folder if it is missing. */
export async function saveFile(folder: string, name: string, content: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, name), content);
  } catch (error) {
    throw new InputError(`Cannot save to ${folder}: ${(error as Error).message}`);
  }
}
