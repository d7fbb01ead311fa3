// What may import what. Anything that is not allowed here is an error, type imports included.

/** Imports point only down this list. Folders in one row do not import each other. */
const LAYERS = [
  ['app', 'cli', 'relay'],
  ['games'],
  ['unit'],
  ['laboratory'],
  ['classroom'],
  ['editor'],
  ['room'],
  ['lesson'],
  ['session'],
  ['storage'],
  ['town'],
  ['art'],
  ['ui'],
  ['platform', 'engine', 'sheets', 'water'],
  ['common'],
];

/** The same inside a game. Its other top files, such as links.ts, stand beside the screens. */
const DOORS = '(?:module|commands)\\.ts$';
const PARTS = '[^/]+-part\\.ts$';
const INSIDE_A_GAME = [
  [DOORS],
  [PARTS, 'commands/'],
  ['screens/', `(?!${DOORS}|${PARTS})[^/]+$`],
  ['bots/', 'analysis/', 'sheet/'],
  ['formats/'],
  ['rules/'],
  ['pack/'],
];

const any = (names) => `(?:${names.join('|')})`;
const folders = (...names) => `^src/${any(names)}/`;
const packages = (...names) => `(?:^|/)node_modules/(?:@types/)?${any(names)}/`;
const allow = (from, ...to) => ({ from: { path: from }, to: { path: to } });

const PURE_IN_A_GAME = `games/[^/]+/${any(['bots', 'analysis', 'sheet', 'formats', 'rules', 'pack'])}`;
const PURE_ELSEWHERE = any(['town/model', 'town/survey', 'laboratory/model', 'unit/model']);
const PURE = folders('common', 'engine', 'sheets', 'water', PURE_ELSEWHERE, PURE_IN_A_GAME);
const WITHOUT_DOM = folders('room', 'lesson', 'session', 'platform');
const NODE = [folders('cli', 'relay', 'games/[^/]+/commands'), '^src/games/[^/]+/commands\\.ts$'];
const SCREENS = folders(
  'app',
  '(?!laboratory/model)laboratory',
  '(?!unit/model)unit',
  'classroom',
  'editor',
  `(?!${PURE_ELSEWHERE})town`,
  'art',
  'ui',
  `(?!${PURE_IN_A_GAME}/)games`,
);

const downTheLayers = LAYERS.flatMap((row, index) => {
  const below = LAYERS.slice(index + 1).flat();
  const own = (name) => (name === 'games' ? [] : [name]);
  return row.map((name) =>
    allow(folders(name), folders(...own(name), ...below.filter((each) => each !== 'games'))),
  );
});

const downAGame = INSIDE_A_GAME.map((row, index) =>
  allow(
    `^src/games/([^/]+)/${any(row)}`,
    `^src/games/$1/${any(INSIDE_A_GAME.slice(index).flat())}`,
  ),
);

export default {
  allowedSeverity: 'error',
  allowed: [
    ...downTheLayers,
    ...downAGame,
    allow(folders('app'), '^src/games/[^/]+/module\\.ts$'),
    allow(folders('cli'), '^src/games/[^/]+/commands\\.ts$', folders('relay')),
    allow(folders('games', 'unit', 'laboratory', 'classroom', 'editor', 'town'), '^scenarios/'),
    allow(folders('app', 'cli'), '^package\\.json$'),
    allow(PURE, packages('valibot', 'pure-rand', 'papaparse')),
    allow(
      folders(PURE_ELSEWHERE),
      packages('fflate', 'd3-contour', 'flatqueue', 'geotiff', 'proj4', 'fast-xml-parser'),
    ),
    allow(folders('sheets'), packages('chardet', 'fflate', '(?:read|write)-excel-file')),
    allow(WITHOUT_DOM, packages('valibot', 'fflate', 'socket\\.io-client')),
    allow(folders('platform'), packages('commander', 'cli-progress')),
    allow([SCREENS, folders('storage'), ...NODE], 'node_modules/'),
    { from: { path: NODE }, to: { dependencyTypes: ['core'] } },
  ],
  forbidden: [
    {
      name: 'pure-imports-only-pure',
      severity: 'error',
      from: { path: PURE },
      to: { path: '^src/', pathNot: PURE },
    },
    {
      name: 'no-screens-below-the-screens',
      severity: 'error',
      from: { path: WITHOUT_DOM },
      to: { path: SCREENS },
    },
    {
      name: 'no-lit-through-storage',
      severity: 'error',
      from: { path: WITHOUT_DOM },
      to: { path: packages('lit'), reachable: true },
    },
    {
      name: 'unknown-folder',
      severity: 'error',
      from: {},
      module: {
        path: '^src/',
        pathNot: folders(...LAYERS.flat()),
        numberOfDependentsLessThan: 100,
      },
    },
    { name: 'no-file-cycle', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'browser', 'default'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
