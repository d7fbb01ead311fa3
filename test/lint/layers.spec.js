import { expect, test } from '@playwright/test';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { layerFaults } from '../../scripts/lint/layers.js';

/** Lints a project in which each file imports types from the files or packages listed for it. */
function faultsIn(imports) {
  const root = test.info().outputPath();
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  write('node_modules/lit/index.js', '');
  for (const file of imports.flat()) if (file !== 'lit') write(`src/${file}.ts`, '');
  for (const [from, to] of imports) {
    const path = to === 'lit' ? to : `${'../'.repeat(from.split('/').length - 1)}${to}.ts`;
    if (to) write(`src/${from}.ts`, `import type { Thing } from '${path}';`);
  }
  return layerFaults(root);
}

test('imports may point down the layers, and through a game’s doors', async () => {
  const faults = await faultsIn([
    ['app/games', 'games/a/module'],
    ['cli/games', 'games/a/commands'],
    ['games/a/module', 'games/a/stage-part'],
    ['games/a/stage-part', 'games/a/screens/board'],
    ['games/a/screens/board', 'games/a/rules/moves'],
    ['games/a/rules/moves', 'engine/rules'],
    ['classroom/page', 'lit'],
  ]);
  expect(faults).toEqual([]);
});

test('any other import is refused', async () => {
  const wrong = [
    ['games/a/rules/saving', 'storage/store'],
    ['games/a/rules/drawing', 'lit'],
    ['games/a/rules/thinking', 'games/a/bots/bot'],
    ['games/a/screens/board', 'games/a/module'],
    ['games/b/module', 'games/a/module'],
    ['app/shell', 'games/a/screens/map'],
    ['classroom/page', 'games/a/module'],
    ['room/host', 'lit'],
    ['session/session', 'ui/toast'],
    ['engine/rules', 'platform/ids'],
    ['helpers/misc', 'common/lists'],
  ];
  const faults = (await faultsIn(wrong)).join('\n');
  for (const [from] of wrong) expect.soft(faults).toContain(`: src/${from}.ts →`);
});

test('a folder that is no layer is refused, even if it imports nothing', async () => {
  expect((await faultsIn([['helpers/misc']])).join()).toContain('unknown-folder');
});

test('files and sibling folders may form no cycle', async () => {
  const faults = await faultsIn([
    ['ui/one', 'ui/two'],
    ['ui/two', 'ui/one'],
    ['room/host/deep/a', 'room/seat/b'],
    ['room/seat/c', 'room/host/d'],
  ]);
  expect(faults).toEqual([
    'no-file-cycle: src/ui/one.ts → src/ui/two.ts',
    expect.stringMatching(/^no-folder-cycle: src.room/),
    expect.stringMatching(/^no-folder-cycle: src.room/),
  ]);
});
