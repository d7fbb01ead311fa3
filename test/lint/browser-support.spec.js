import { expect, test } from '@playwright/test';
import { ESLint } from 'eslint';

const css = (text) => `export const styles = css\`${text}\`;`;
const html = (text) => `export const view = html\`${text}\`;`;

async function faultsIn(code, filePath = 'src/ui/example.ts') {
  const [{ messages }] = await new ESLint().lintText(code, { filePath });
  return messages
    .filter(({ ruleId, fatal }) => fatal || ruleId === 'browsers/supported')
    .map(({ message }) => message.split(' does not')[0]);
}

test('the lint names what the oldest browsers lack', async () => {
  for (const [name, code] of [
    ['toSorted()', '[1].toSorted();'],
    ['with()', '[1].with(0, 2);'],
    ['showPopover()', 'menu.showPopover();'],
    ['URL.canParse', "URL.canParse('a');"],
    ['Object.groupBy', 'Object.groupBy([], String);'],
    ['document.startViewTransition', 'document.startViewTransition();'],
    ['requestIdleCallback', 'requestIdleCallback(String);'],
    ['popover', html('<div class="a" popover></div>')],
    ['<search>', html('<search></search>')],
    [':has', css('a:has(b) { top: 0 }')],
    ['nesting', css('a { & b { top: 0 } }')],
    ['nesting', css('a { top: 0; b { top: 0 } }')],
    ['color-mix()', css('a { color: color-mix(in srgb, red, blue) }')],
    ['grid-template-rows: subgrid', css('a { grid-template-rows: subgrid }')],
    ['lh', css('a { height: 2lh }')],
    ['@starting-style', css('@starting-style { a { top: 0 } }')],
    ['user-select', css('a { user-select: none }')],
    ['print-color-adjust', css('a { print-color-adjust: exact }')],
  ]) {
    expect.soft(await faultsIn(code), code).toEqual([name]);
  }
  expect(await faultsIn('a:has(b) { top: 0 }', 'src/ui/example.css')).toEqual([':has']);
});

test('the lint accepts a prefixed pair, and what those browsers have', async () => {
  const styles = css('a:is(b) { -webkit-user-select: none; user-select: none; height: 1dvh }');
  expect(await faultsIn(`${styles} [1].findLast(Boolean); AbortSignal.timeout(1);`)).toEqual([]);
});
