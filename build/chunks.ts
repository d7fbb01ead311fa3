import { readFileSync } from 'node:fs';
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

/** Fetched during a first round. What no visit has brought already comes together. */
const FIRST_FLOOD = [
  'play/turns/flood-panel.ts',
  'play/turns/die-panel.ts',
  'play/turns/upkeep-panel.ts',
  'play/village-record.ts',
  'board/water-sheet.ts',
].map((path) => `games/inundo/screens/${path}`);

/** Kept apart, so that a screen which needs a little of one does not get the others too. */
const AREAS = [
  /\/src\/games\/inundo\/(rules|pack)\//,
  /\/src\/games\//,
  /\/src\/art\//,
  /\/src\//,
  /\/@?(socket|engine)\.io/,
];

/** Lucide's index imports every icon, so a module's own are read from its import. */
function iconsOf(id: string, index: string): string[] {
  const [, names = ''] = /import \{([^}]+)\} from 'lucide'/.exec(readFileSync(id, 'utf8')) ?? [];
  const exports = readFileSync(index, 'utf8');
  return (names.match(/\w+/g) ?? []).flatMap((name) => {
    const [, file] = new RegExp(`default as ${name}\\b[^}]*} from '(.+?)'`).exec(exports) ?? [];
    return file ? normalizePath(resolve(index, '..', file)) : [];
  });
}

function importedBy(roots: readonly string[], graph: Rolldown.ChunkingContext): Set<string> {
  const found = new Set(roots.map((root) => normalizePath(resolve('src', root))));
  for (const id of found) {
    if (id.includes('/lucide/')) continue;
    const { importedIds = [] } = graph.getModuleInfo(id) ?? {};
    for (const next of importedIds) {
      if (next.includes('/lucide/')) iconsOf(id, next).forEach((icon) => found.add(icon));
      else found.add(next);
    }
  }
  return found;
}

let reached: [visit: string, modules: Set<string>][] | undefined;
let flood: Set<string> | undefined;

/** Modules that the same visits need share a file. */
function byVisits(id: string, graph: Rolldown.ChunkingContext): string | null {
  reached ??= Object.entries(VISITS).map(([name, roots]) => [name, importedBy(roots, graph)]);
  const visits = reached.flatMap(([name, modules]) => (modules.has(id) ? name : []));
  const has = (...names: string[]): boolean => names.some((name) => visits.includes(name));
  if (has('shell')) return 'shell';
  const area = AREAS.findIndex((pattern) => pattern.test(id)) + 1;
  const isInEveryGame = has('room', 'seat') && has('lesson', 'play', 'stage');
  if (isInEveryGame && !/\/src\/(games|art)\//.test(id)) return 'shell';
  if (visits.length > 0) return [...visits, area].join('-');
  flood ??= importedBy(FIRST_FLOOD, graph);
  // Each of the other icons would be a request of its own.
  if (!flood.has(id)) return id.includes('/lucide/') ? 'icons' : null;
  return id.includes('/src/games/') ? 'flood' : 'flood-shared';
}

export const chunkGroups: Rolldown.CodeSplittingGroup[] = [
  { name: 'first-screen', tags: ['$initial'], priority: 1 },
  { name: byVisits, debugName: 'visits', includeDependenciesRecursively: false },
];
