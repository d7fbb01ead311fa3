import type { Rolldown } from 'vite';

/**
 * Left alone, the bundler makes some 190 small files, which compress badly and are slow to cache.
 * Each group also takes what it imports and no earlier group has, so groups never form a cycle.
 */
const GROUPS = {
  shared:
    /\/node_modules\/(lucide|lit|lit-html)\/|\/src\/(common|lessons\/storage|ui)\/(?!chart|qr|link)/,
  library: /\/src\/lessons\/library\//,
  sheets: /\/src\/sheets\/(?!.*xlsx)/,
  rules: /\/src\/inundo\/(rules|pack|mayors|analysis)\/|\/src\/lessons\/[^/]+$/,
  zip: /\/node_modules\/fflate\//,
  board: /\/src\/inundo\/(board|cards)\//,
  // The final screen's two charts are here, or the debrief would have to load the game for them.
  charts: /\/src\/ui\/chart|\/src\/inundo\/debrief\/[^/]+-chart\.ts$/,
  help: /\/src\/inundo\/help\//,
  setup: /\/src\/lessons\/(setup|timetable)\//,
  play: /\/src\/inundo\/play\//,
  debrief: /\/src\/inundo\/debrief\/(?!export\/chart-archive)/,
  tables: /\/src\/lessons\/(tables|score-sheet)\//,
  print: /\/src\/inundo\/print\//,
  guide: /\/src\/lessons\/guide\//,
  editor: /\/src\/inundo\/editor\//,
  live: /\/src\/live\//,
  babinsky: /\/src\/babinsky\//,
};

export const chunkGroups: Rolldown.CodeSplittingGroup[] = [
  { name: 'first-screen', tags: ['$initial'] },
  ...Object.entries(GROUPS).map(([name, pattern]) => ({
    name,
    test: (id: string) => pattern.test(id),
  })),
];
