import { expect, test } from '@playwright/test';
import { ESLint } from 'eslint';

const css = (text) => `export const styles = css\`${text}\`;`;

async function brokenRules(code, file = 'ui/example') {
  const [{ messages }] = await new ESLint().lintText(code, { filePath: `src/${file}.ts` });
  return messages.map(({ ruleId }) => ruleId);
}

test('the lint holds the scales, links, typed events and pure folders', async () => {
  for (const [rule, code, file] of [
    ['scales/tokens', css('a { font-size: 1.1rem }')],
    ['scales/tokens', css('a { padding-inline: 0 calc(1px + 0.3rem) }')],
    ['scales/tokens', css('@media (width <= 34rem) { a { top: 0 } }')],
    ['scales/tokens', css('@media (min-height: 600px) { a { top: 0 } }')],
    ['scales/valid-css', css('a { colour: red }')],
    ['scales/valid-css', css('a { color red }')],
    ['no-restricted-syntax', "export const link = '#/library';"],
    ['no-restricted-syntax', 'export const link = `${name}#/play/${name}`;'],
    ['no-restricted-syntax', 'export type Undo = CustomEvent<number>;'],
    ['no-restricted-globals', 'Date.now();', 'games/any/sheet/example'],
    ['no-restricted-properties', 'Math.random();', 'games/any/bots/example'],
    ['no-restricted-globals', 'document.close();', 'session/example'],
  ]) {
    expect.soft(await brokenRules(code, file), code).toEqual([rule]);
  }
  const fine = 'a { gap: var(--space-2); margin: 4rem; width: 1rem; font-size: 1.2em }';
  expect(await brokenRules(css(`@media (width < 40rem), (height <= 34rem) { ${fine} }`))).toEqual(
    [],
  );
  expect(await brokenRules("export const link = '#/';", 'games/any/links')).toEqual([]);
});
