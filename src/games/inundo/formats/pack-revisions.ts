import { range } from '../../../common/lists.ts';
import { edition, PRESENT_FILES, shipped, type Edition } from '../pack/shipped-packs.ts';

type Files = Readonly<Record<string, string>>;

/**
 * The files of each retired revision, oldest first. `retired/N/` keeps a file as it was in revision
 * N only if revision N + 1 changed it, and an empty one if N did not have it.
 */
export function retiredFiles(present: Files, retired: Files): Files[] {
  const kept = Object.entries(retired).map(([path, content]) => {
    const [, number, name] = /retired\/(\d+)\/(.+)/.exec(path) ?? [];
    return { revision: Number(number), path: `./${name}`, content };
  });
  kept.sort((a, b) => b.revision - a.revision);
  return range(kept[0]?.revision ?? 0).map((index) => {
    const files = { ...present };
    for (const { revision, path, content } of kept) if (revision > index) files[path] = content;
    return Object.fromEntries(Object.entries(files).filter(([, content]) => content.trim()));
  });
}

// Apart from the present packs, so that only screens that read codes and links load these.
const RETIRED = import.meta.glob<string>('./retired/*/*/*.csv', {
  base: '../../../../scenarios',
  eager: true,
  query: '?raw',
  import: 'default',
});

/** The shipped packs as every release had them: revision 1 first, and the present one last. */
export const REVISIONS: readonly Edition[] = [
  ...retiredFiles(PRESENT_FILES, RETIRED).map(edition),
  shipped,
];
