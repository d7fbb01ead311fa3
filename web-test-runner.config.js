import { vitePlugin } from '@remcovaes/web-test-runner-vite-plugin';
import { chromeLauncher } from '@web/test-runner';
import { findBrowser, QUIET_FLAGS } from './scripts/browser.js';

const files = 'test/**/*.test.js';
const rootFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

// Test files share an origin. Each gets settings of its own, and starts in English,
// with buttons that need no rest between presses.
const testRunnerHtml = (framework) => `<!doctype html>
<script>
  sessionStorage.clear();
  sessionStorage.setItem('inundo:language', 'en');
  Object.defineProperty(window, 'localStorage', { value: sessionStorage });
  window.inundoRestMs = 0;
</script>
<script type="module" src="${framework}"></script>`;

export default {
  files,
  testRunnerHtml,
  // The runner listens on every interface when this is spelt in lower case.
  hostname: 'LOCALHOST',
  concurrency: 2,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 300_000 } },
  // Scanning the tests afresh keeps a cold or stale cache from loading Lit twice.
  plugins: [vitePlugin({ configFile: false, optimizeDeps: { entries: [files], force: true } })],
  filterBrowserLogs: ({ args }) => !/^(\[vite\]|Lit is in dev mode)/.test(String(args[0])),
  browsers: [
    chromeLauncher({
      launchOptions: { executablePath: await findBrowser(), args: [...QUIET_FLAGS, ...rootFlags] },
    }),
  ],
};
