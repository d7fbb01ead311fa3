import { VIEW_NAMES } from '../../src/games/inundo/screens/debrief/views/names.ts';
import { expect, expectAccessible, test } from './support/fixtures.js';
import { importFiles, lessonFile } from './support/library.js';

const SCREENS = [
  ...[
    '',
    'new',
    'plan',
    'join',
    'guide',
    'guide/intro',
    'rules',
    'about',
    'library',
    'packs',
    'print',
  ],
  ...['lesson/done', 'lesson/done/copy', 'invite/done', 'play/done', 'play/begun', 'host/begun'],
  ...VIEW_NAMES.map((view) => `debrief/done?view=${view}`),
  ...['compare?lessons=done,begun', 'babinsky', 'babinsky/rules', 'no-such-page'],
];
// A phone, and what a 1280 × 720 window shows at 200% zoom.
const NARROW_WINDOWS = [
  { width: 360, height: 740 },
  { width: 640, height: 360 },
];

function sidewaysScroll(page) {
  return page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
}

for (const locale of ['cs', 'en']) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale, serviceWorkers: 'block' });

    test('every screen passes axe, and fits a phone and 200% zoom', async ({ page }) => {
      test.slow();
      await page.goto('');
      await importFiles(page, lessonFile({ id: 'done' }), lessonFile({ id: 'begun', moves: 30 }));
      await page.evaluate(() => localStorage.setItem('inundo:pace', 'manual'));
      for (const screen of SCREENS) {
        await test.step(`#/${screen}`, async () => {
          await page.setViewportSize({ width: 1280, height: 720 });
          await page.goto(`#/${screen}`);
          await page.reload();
          await expect(page.getByRole('heading').first()).toBeVisible();
          await expectAccessible(page);
          for (const size of NARROW_WINDOWS) {
            await page.setViewportSize(size);
            await expect.poll(() => sidewaysScroll(page), `at ${size.width} px`).toBe(0);
          }
        });
      }
    });
  });
}
