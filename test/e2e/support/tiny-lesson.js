import { newTable } from '../../../src/lesson/lesson.ts';
import { DEFAULT_SETTINGS } from '../../../src/games/inundo/rules/settings.ts';
import { orderedSetup } from '../../games/inundo/support/scripted-game.js';
import { card, tinyPack } from '../../games/inundo/support/tiny-pack.js';

/** Imports a lesson of a tiny pack, so that a test states every card, and opens its game. */
export async function openTinyLesson(page, tables, { settings, mayors = [], ...choices } = {}) {
  const pack = tinyPack({ events: [card('Quiet week')], ...tables });
  const setup = orderedSetup(pack, choices);
  const seats = setup.seats.map((seat, index) => ({ ...seat, mayor: mayors[index] ?? null }));
  const data = {
    id: 'tiny',
    name: 'Tiny lesson',
    createdAt: Date.now(),
    updatedAt: Date.now(),
    code: 'TINY',
    pack,
    settings: { ...DEFAULT_SETTINGS, ...settings },
    tables: [newTable('table', { ...setup, seats })],
  };
  const file = JSON.stringify({ app: 'inundo-classroom', type: 'lesson', version: 1, data });
  await page.goto('#/library');
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: /^Import/ }).click();
  await (
    await chooser
  ).setFiles({ name: 'tiny.json', mimeType: 'application/json', buffer: Buffer.from(file) });
  await page.locator('library-item a[href="#/play/tiny"]').first().click();
  await page.locator('game-stage').waitFor();
}
