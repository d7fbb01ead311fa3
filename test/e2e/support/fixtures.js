import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { seedChance } from '../../support/seed-chance.js';
import { startServer } from './server.js';

const STANDARDS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Runs in the page. Tabs and reloads must not repeat ids, and the app keeps no cookies. */
function countLoads() {
  const count = Number(document.cookie.match(/loads=(\d+)/)?.[1] ?? history.length) + 1;
  document.cookie = `loads=${count}; path=/`;
  return count;
}

/**
 * Every test has seeded games, and fails on an uncaught error, a breach of the Content Security
 * Policy, or a request to another host.
 */
export const test = base.extend({
  // Specs press faster than people, so in every profile the buttons that advance need no rest.
  browser: [
    async ({ browser }, use) => {
      const newContext = browser.newContext.bind(browser);
      const profiles = new WeakMap();
      browser.newContext = async (options) => {
        const number = (profiles.get(test.info()) ?? 0) + 1;
        profiles.set(test.info(), number);
        const context = await newContext(options);
        await context.addInitScript(() => (window.inundoRestMs = 0));
        await context.addInitScript(`(${seedChance})(() => '${number}/' + (${countLoads})())`);
        return context;
      };
      await use(browser);
    },
    { scope: 'worker' },
  ],
  shared: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
    async ({}, use) => {
      const shared = {};
      await use(shared);
      await shared.server?.stop();
    },
    { scope: 'worker' },
  ],
  /** A worker's tests share one, until a test stops it. */
  server: async ({ shared }, use) => {
    if (!shared.server?.isRunning()) shared.server = await startServer();
    await use(shared.server);
  },
  baseURL: ({ server }, use) => use(server.url),
  page: async ({ page }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.context().on('console', (message) => {
      if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
    });
    page.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith('http') && hostname !== '127.0.0.1') faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export async function expectAccessible(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${axe.source}; undefined`);
  const found = await page.evaluate(async (runOnly) => {
    // Describing what passed would take most of the time.
    const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, STANDARDS);
  expect(found).toEqual([]);
}

export { expect };
