import { parseArgs } from 'node:util';
import { chromeLauncher } from '@web/test-runner';
import { findBrowser, QUIET_FLAGS } from './scripts/browser.js';
import { bundledTests } from './scripts/bundled-tests.js';
import { seedChance } from './test/support/seed-chance.js';

// Only the files that are asked for are built.
const options = { files: { type: 'string', multiple: true, default: ['test/**/*.test.js'] } };
const { files } = parseArgs({ options, strict: false }).values;
const rootFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

// Test files share an origin. Each gets settings and a seed of its own, and starts in English,
// with buttons that need no rest between presses.
const testRunnerHtml = (framework) => `<!doctype html>
<script>
  sessionStorage.clear();
  sessionStorage.setItem('inundo:language', 'en');
  Object.defineProperty(window, 'localStorage', { value: sessionStorage });
  window.inundoRestMs = 0;
  (${seedChance})(() => window.__WTR_CONFIG__.testFile.split('?')[0]);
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
  plugins: [bundledTests(files)],
  browsers: [
    chromeLauncher({
      launchOptions: { executablePath: await findBrowser(), args: [...QUIET_FLAGS, ...rootFlags] },
    }),
  ],
};
