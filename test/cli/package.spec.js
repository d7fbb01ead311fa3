import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

const IMPORTED_PACKAGE = /(?:^import |\bfrom |\bimport\()"(?!\.|node:)((?:@[\w.-]+\/)?[\w.-]+)/gm;

// The browser's libraries are bundled into the site, so an installed copy does not need them.
test('the package depends on just what its command imports', () => {
  const scripts = readdirSync('lib', { recursive: true }).filter((name) => name.endsWith('.js'));
  const code = scripts.map((name) => readFileSync(`lib/${name}`, 'utf8')).join('\n');
  const imported = [...code.matchAll(IMPORTED_PACKAGE)].map(([, name]) => name);
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(new Set(imported)).toEqual(new Set(Object.keys(dependencies)));
});
