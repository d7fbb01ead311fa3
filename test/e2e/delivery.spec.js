import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from './support/fixtures.js';
import { downloadBy } from './support/library.js';
import { playUntil, saved } from './support/play.js';

test('only reading pages may be translated', async ({ page }) => {
  for (const [hash, answer] of Object.entries({
    rules: 'yes',
    new: 'no',
    guide: 'yes',
    'guide/intro': 'no',
  })) {
    await page.goto(`#/${hash}`);
    await expect(page.locator('main')).toHaveAttribute('translate', answer);
  }
});

test('code that fails to arrive gets one message, and a reload', async ({ browser, server }) => {
  // Not the shared page, on which the uncaught error would fail the test.
  const page = await browser.newPage();
  const cutOff = () => page.route(/\.js$/, (route) => route.abort());
  await page.goto(server.url);
  await expect(page.locator('home-page')).toBeVisible();
  await cutOff();
  await page.goto(`${server.url}#/babinsky`);
  const message = page.getByRole('heading', { name: 'could not be loaded' });
  await expect(message).toHaveText(/^This page/);

  await page.unrouteAll();
  await page.goto(`${server.url}?again#/packs`);
  const workbook = page.getByRole('button', { name: 'XLSX' }).first();
  await expect(workbook).toBeVisible();
  await cutOff();
  await workbook.click();
  await expect(message).toHaveText(/^Part of the app/);
  await page.unrouteAll();
  await Promise.all([
    page.waitForEvent('load'),
    page.getByRole('button', { name: 'Reload' }).click(),
  ]);
  expect(await downloadBy(workbook)).toMatch(/^PK/);
  await page.close();
});

test('the server sends compressed files', async ({ request }) => {
  const response = await request.get('./');
  expect(response.headers()['content-encoding']).toBe('gzip');
  expect(await response.text()).toContain('<app-shell>');
});

for (const file of ['index.html', 'inundo.html']) {
  test(`${file} sets Czech in its own font`, async ({ page }) => {
    await page.goto(`${file}#/about`);
    await expect(page.locator('about-page')).toHaveCSS('font-family', /^"Open Sans"/);
    const parts = await page.evaluate(() =>
      [...document.fonts]
        .filter(({ family }) => /Open Sans/.test(family))
        .map(({ status }) => status),
    );
    expect(parts, 'the common letters, and not the rest').toEqual([
      'loaded',
      'unloaded',
      'loaded',
      'unloaded',
    ]);
  });

  test(`${file} tells only a browser that is too old`, async ({ page }) => {
    await page.goto(file);
    await expect(page.locator('home-page')).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
    // An old browser skips the rule.
    await page.evaluate(() => {
      const [sheet] = document.styleSheets;
      sheet.deleteRule([...sheet.cssRules].findIndex((rule) => rule instanceof CSSSupportsRule));
    });
    await expect(page.getByRole('alert')).toContainText(/příliš starý[^]*too old/);
  });

  test(`${file} runs no injected script and no eval`, async ({ browser, server }) => {
    // Not the shared page, on which a breach of the policy fails the test.
    const page = await browser.newPage();
    await page.goto(server.url + file);
    await expect(page.locator('home-page')).toBeVisible();
    const breaches = await page.evaluate(
      () =>
        new Promise((resolve) => {
          const blocked = [];
          addEventListener('securitypolicyviolation', ({ blockedURI }) => {
            if (blocked.push(blockedURI) === 2) resolve(blocked);
          });
          document.head.append(Object.assign(document.createElement('script'), { text: '1' }));
          setTimeout(() => setTimeout('1'));
        }),
    );
    expect(breaches).toEqual(['inline', 'eval']);
    await page.close();
  });
}

test('the downloaded single file works from file:, and saves', async ({ page, server }, info) => {
  await page.goto('#/about');
  const path = info.outputPath('inundo.html');
  writeFileSync(path, await downloadBy(page.getByRole('button', { name: 'as one file' })));
  await server.stop();

  const { href } = pathToFileURL(path);
  const others = [];
  page.on('request', (request) => others.push(request.url()));
  await page.goto(href);
  await expect(page.getByText('Ready to work offline')).toBeVisible();
  await page.getByRole('link', { name: /^Inundo The board/ }).click();
  await page.getByRole('button', { name: 'Start' }).click();
  await playUntil(page, 'protect');
  await saved(page);
  await page.reload();
  await expect(page.locator('protect-panel')).toBeVisible();
  await page.goto(`${href}#/example`);
  await expect(page.locator('canvas').first()).toBeVisible();
  expect(others.filter((url) => !url.startsWith(href) && !/^(data|blob):/.test(url))).toEqual([]);
});
