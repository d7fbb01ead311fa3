import { expect } from '@playwright/test';
import { asFile } from '../../games/inundo/support/worked-lesson.js';
import { importFiles } from './library.js';

/** Imports the lessons, and goes to an address. */
export async function openWith(page, lessons, hash) {
  await page.goto('/');
  await importFiles(page, ...lessons.map(asFile));
  await page.evaluate((address) => (location.hash = address), hash);
}

export function press(scope, name) {
  return scope.getByRole('button', { name, exact: true }).click();
}

/** Checks what Chart.js really plots under a heading: each dataset's label and values. */
export async function expectPlotted(scope, title, datasets) {
  const figure = scope.getByRole('figure', { name: title, exact: true });
  const read = (element) =>
    element
      .getRootNode()
      .host.chart?.data.datasets.map(({ label, data }) => [
        label,
        JSON.parse(JSON.stringify(data), (_, value) =>
          typeof value === 'number' ? Math.round(value * 10) / 10 : value,
        ),
      ]);
  await expect.poll(() => figure.evaluate(read)).toEqual(datasets);
}
