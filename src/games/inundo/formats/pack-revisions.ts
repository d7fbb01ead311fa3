import { retiredFiles } from '../../../sheets/tables/edition.ts';
import type { Edition } from '../../../sheets/tables/format.ts';
import type { Pack } from '../pack/pack.ts';
import { edition, PRESENT_FILES, shipped } from '../pack/shipped-packs.ts';

// Apart from the present packs, so that only screens that read codes and links load these.
const RETIRED = import.meta.glob<string>('./retired/*/*/*.csv', {
  base: '../../../../scenarios',
  eager: true,
  query: '?raw',
  import: 'default',
});

/** The shipped packs as every release had them: revision 1 first, and the present one last. */
export const REVISIONS: readonly Edition<Pack>[] = [
  ...retiredFiles(PRESENT_FILES, RETIRED).map(edition),
  shipped,
];
