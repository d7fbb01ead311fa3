import { readFileSync, statSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { loadSource } from '../../scripts/load-source.js';
import { asciiGrid, CORNER, heightAt, houses, tiff } from '../support/valley-town.js';
import { expect, expectAccessible, test } from './support/fixtures.js';
import { downloadBy, uploadBy } from './support/lessons.js';

const button = (page, name) => page.getByRole('button', { name }).first();
const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const { converter, DEGREES, KROVAK } = await loadSource('src/town/survey/projection.ts');
const toDegrees = converter(KROVAK, DEGREES);

/** Answers as ČÚZK's services are documented to, on the test's own server. Gives what was asked. */
async function standIn(page, server, fault = () => undefined) {
  const asked = [];
  await page.addInitScript(
    (address) => localStorage.setItem('inundo:cuzk', address),
    `${server.url}cuzk`,
  );
  await page.route('**/cuzk/arcgis*/**', (route) => {
    const { pathname, searchParams } = new URL(route.request().url());
    asked.push(pathname);
    const wrong = fault(pathname);
    if (wrong) return wrong === 'slow' ? undefined : route.fulfill(wrong);
    if (pathname.endsWith('suggest'))
      return route.fulfill({ json: { suggestions: [{ text: 'Lhota', magicKey: '1' }] } });
    if (pathname.endsWith('find')) {
      const [x, y] = toDegrees([CORNER.west + 500, CORNER.north - 500]);
      return route.fulfill({ json: { locations: [{ feature: { geometry: { x, y } } }] } });
    }
    if (pathname.endsWith('exportImage')) {
      const [[west, , east, north], [width, height]] = ['bbox', 'size'].map((name) =>
        searchParams.get(name).split(',').map(Number),
      );
      return route.fulfill({
        body: Buffer.from(tiff({ west, north }, width, height, (east - west) / width)),
      });
    }
    const offset = Number(searchParams.get('resultOffset'));
    const all = pathname.includes('/99/') ? houses(toDegrees).features : [];
    const more = offset + 25 < all.length && { exceededTransferLimit: true };
    return route.fulfill({
      json: {
        type: 'FeatureCollection',
        layers: [],
        features: all.slice(offset, offset + 25),
        ...more,
      },
    });
  });
  return asked;
}

async function search(page, words = 'Lhota') {
  await page.getByLabel('Place, address').fill(words);
  await button(page, 'Agree and search').click();
}

async function compute(page) {
  await expect(page.getByText('Buildings: 60')).toBeVisible({ timeout: 30_000 });
  await page.getByLabel('Name of the town').fill('Lhota');
  await expectAccessible(page);
  await button(page, 'Compute the flood maps').click();
  await page.locator('lab-flood-maps').waitFor({ timeout: 90_000 });
}

test('a town comes from files, and is mapped, printed, shared and played on', async ({ page }) => {
  await page.goto('#/lab/towns');
  await expectAccessible(page);
  await uploadBy(button(page, 'Choose files'), [
    file('ground.asc', asciiGrid()),
    file('map.geojson', JSON.stringify(houses())),
  ]);
  await compute(page);
  await expect(page.getByText(/teaching model/i).first()).toBeVisible();
  const depths = unzipSync(readFileSync(await downloadBy(button(page, 'Depths for QGIS'))));
  expect(Object.keys(depths).join()).toMatch(/Q100/i);
  await page.getByRole('link', { name: 'Print the map' }).click();
  await expect(page.getByText('Mark one place where you would not build')).toBeVisible();

  await page.goto('#/new?game=river');
  await page.locator('town-select select').selectOption('Lhota');
  await page.locator('new-game .start').click();
  await page.locator('river-stage').waitFor();
  const game = page.url();
  await page.goto('#/library');
  const item = page.locator('library-item', { hasText: '60 buildings' });
  await item.getByRole('button').last().click();
  expect(statSync(await downloadBy(button(page, 'Export'))).size).toBeLessThan(1e6);
  await button(page, 'Delete').click();
  await expect(item).toHaveCount(0);
  await page.goto(game);
  await page.reload();
  await expect(page.locator('river-stage')).toBeVisible();
});

test('a teacher’s corrections reach the town, and an official zone is laid over it', async ({
  page,
}) => {
  await page.goto('#/lab/towns');
  await uploadBy(button(page, 'Choose files'), [
    file('ground.asc', asciiGrid()),
    file('map.geojson', JSON.stringify(houses())),
  ]);
  const use = (label) => page.getByLabel('Corrections').selectOption({ label });
  async function tap(...offsets) {
    const { width, height } = await page.locator('town-map').boundingBox();
    for (const [x, y] of offsets)
      await page.locator('town-map').click({ position: { x: width / 2 + x, y: height / 2 + y } });
  }
  await use('Add houses');
  await tap([-150, -150], [150, 150]);
  await expect(page.getByText('Buildings: 62')).toBeVisible();
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await use('Add a levee');
  await tap([-100, -60], [0, -70], [100, -60]);
  await use('Name a place');
  await page.getByLabel('Name of the place').fill('<b>Mill');
  await tap([50, 100]);
  await button(page, 'It flows the other way').click();
  await button(page, 'Undo').click();
  await compute(page);

  const town = await page.locator('lab-flood-maps').evaluate(({ town }) => {
    const { levees, landmarks, watercourses } = town;
    return { levees, landmarks, river: watercourses[0].line };
  });
  expect(town.levees).toHaveLength(1);
  const [[east, south]] = town.levees[0].line;
  const ground = heightAt(CORNER.west + east, CORNER.north - south);
  expect(town.levees[0].crest[0] - ground).toBeCloseTo(1.5, 0);
  expect(town.landmarks.map(({ name }) => name.en)).toEqual(['<b>Mill']);
  expect(town.river[0][0]).toBeLessThan(town.river.at(-1)[0]);

  const compare = (text) =>
    uploadBy(button(page, 'Compare with an official'), [file('zone.geojson', text)]);
  await compare('{"type": "Feature');
  await expect(page.locator('toast-area')).toContainText('damaged');
  // prettier-ignore
  const corners = [[100, 350], [900, 350], [900, 650], [100, 650], [100, 350]];
  const ring = corners.map(([x, y]) => toDegrees([CORNER.west + x, CORNER.north - y]));
  const geometry = { type: 'Polygon', coordinates: [ring] };
  await compare(
    JSON.stringify({ type: 'FeatureCollection', features: [{ type: 'Feature', geometry }] }),
  );
  await expect(page.getByText('Official zone', { exact: true })).toBeVisible();
});

test('ČÚZK is asked nothing before the teacher agrees, and then page by page', async ({
  page,
  server,
}) => {
  const asked = await standIn(page, server);
  await page.goto('#/lab/towns');
  await page.getByLabel('Place, address').fill('Lhota');
  expect(asked).toEqual([]);
  await search(page);
  await page.getByRole('radio', { name: '1 km' }).check();
  await expectAccessible(page);
  await button(page, 'Use this area').click();
  await compute(page);
  expect(asked.filter((path) => path.includes('/99/'))).toHaveLength(3);
  await expect(page.getByText('© ČÚZK').first()).toBeVisible();
});

test('a failing service is named, and a slow one can be cancelled', async ({ page, server }) => {
  let fault;
  await standIn(page, server, (path) => path.endsWith('exportImage') && fault);
  await page.goto('#/lab/towns');
  for (const [answer, cause] of [
    [{ status: 503 }, 'refused the request (HTTP 503)'],
    [{ body: '<html>Blocked by the school</html>' }, 'filter may be in the way'],
    [{ json: { error: { code: 400, message: 'Too large' } } }, 'refused the request'],
  ]) {
    fault = answer;
    await search(page);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await search(page, '40.41, 3.70');
  await expect(page.getByRole('alert')).toContainText('covers only Czechia');
  fault = 'slow';
  await search(page);
  await button(page, 'Cancel').click();
  await expect(page.getByLabel('Place, address')).toHaveValue('Lhota');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
});
