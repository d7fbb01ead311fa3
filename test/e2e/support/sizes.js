import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

export const FIRST_SCREEN_LIMIT_KB = 50;
export const OFFLINE_LIMIT_KB = 1200;

const SITE = new URL('../../../dist/', import.meta.url);

function gzippedKb(urls) {
  const paths = new Set(urls.map((url) => new URL(url).pathname.slice(1) || 'index.html'));
  const sizes = [...paths].map((path) => gzipSync(readFileSync(new URL(path, SITE))).length);
  return sizes.reduce((total, size) => total + size, 0) / 1000;
}

/** Makes a first visit in Czech, and weighs what the page loads and what is then cached. */
export async function measureSizes(browser, url) {
  const page = await browser.newPage({ locale: 'cs' });
  await page.goto(url);
  await page.getByText('Funguje i bez internetu').waitFor({ timeout: 120_000 });
  const { loaded, cached } = await page.evaluate(async () => {
    await document.fonts.ready;
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    // A headless browser may skip the icon and the manifest.
    const links = [...document.querySelectorAll('link[rel=icon], link[rel=manifest]')];
    return {
      loaded: [
        location.href,
        ...links.map(({ href }) => href),
        ...performance.getEntriesByType('resource').map(({ name }) => name),
      ],
      cached: requests.flat().map((request) => request.url),
    };
  });
  await page.close();
  const [runtime] = readFileSync(new URL('sw.js', SITE), 'utf8').match(/workbox-[\da-f]{8}/);
  const worker = [`${url}sw.js`, `${url}${runtime}.js`];
  return {
    firstScreen: gzippedKb(loaded),
    offline: gzippedKb([...cached, ...worker]),
    loaded,
    cached,
  };
}
