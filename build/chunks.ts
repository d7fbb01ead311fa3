import { resolve } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';

/** The late imports that a visit makes in any case. Many small files compress worse than a few. */
const VISITS = {
  shell: [
    'app/routes.ts',
    'app/notices.ts',
    ...['inundo', 'river', 'babinsky'].map((game) => `games/${game}/routes.ts`),
  ],
  room: ['classroom/phones/seat/room-door.ts'],
  seat: ['games/inundo/seat-part.ts'],
  store: ['storage/store.ts'],
  lesson: ['lesson/lesson.record.ts', 'games/inundo/lesson-game.ts'],
  play: ['classroom/play/play-page.ts'],
  stage: ['games/inundo/stage-part.ts'],
};

/** Kept apart, so that a screen which needs a little of one does not get the others too. */
const AREAS = [/\/src\/games\/inundo\/(rules|pack)\//, /\/src\/games\//, /\/src\/art\//, /\/src\//];

function importedBy(roots: readonly string[], graph: Rolldown.ChunkingContext): Set<string> {
  const found = new Set(roots.map((root) => normalizePath(resolve('src', root))));
  for (const id of found) {
    // Its index imports every icon.
    if (id.includes('/lucide/')) continue;
    for (const next of graph.getModuleInfo(id)?.importedIds ?? []) found.add(next);
  }
  return found;
}

let reached: [visit: string, modules: Set<string>][] | undefined;

/** Modules that the same visits need share a file. */
function byVisits(id: string, graph: Rolldown.ChunkingContext): string | null {
  reached ??= Object.entries(VISITS).map(([name, roots]) => [name, importedBy(roots, graph)]);
  const visits = reached.flatMap(([name, modules]) => (modules.has(id) ? name : []));
  if (visits.includes('shell')) return 'shell';
  const area = AREAS.findIndex((pattern) => pattern.test(id)) + 1;
  return visits.length > 0 ? [...visits, area].join('-') : null;
}

export const chunkGroups: Rolldown.CodeSplittingGroup[] = [
  { name: 'first-screen', tags: ['$initial'], priority: 1 },
  { name: 'icons', test: /\/lucide\//, minShareCount: 2 },
  { name: byVisits, includeDependenciesRecursively: false },
];
