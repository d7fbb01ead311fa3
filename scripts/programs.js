import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path of an installed program, or undefined. Servers live in sbin, which users' paths lack. */
export function findProgram(name) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}
