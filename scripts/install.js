// Installs what is missing: the packages, and with --browser the programs that tests drive.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { findBrowser } from './browser.js';
import { findProgram } from './programs.js';

function run(command) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, { shell: true, stdio: 'inherit', env }).status === 0;
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

function arePackagesCurrent() {
  const installed = 'node_modules/.package-lock.json';
  // npm writes the two lock files moments apart, in either order.
  const slackMs = 5000;
  return (
    existsSync(installed) &&
    statSync(installed).mtimeMs + slackMs >= statSync('package-lock.json').mtimeMs
  );
}

/** Installs the first of these that Debian has. */
function installFromDebian(...names) {
  const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const install = (name) => run(`apt-get install -y -qq ${name}`);
  return canUseApt && run('apt-get update -qq') && names.some(install);
}

function installBrowser() {
  if (!installFromDebian('chromium-headless-shell', 'chromium')) {
    run('npx playwright install chromium');
  }
}

if (!arePackagesCurrent() && !run('npm ci --ignore-scripts --include=dev --no-audit --no-fund')) {
  fail('The packages could not be installed. Check the network and run the command again.');
}

if (process.argv.includes('--browser') && !(await findBrowser())) {
  installBrowser();
  if (!(await findBrowser())) {
    fail('The tests need Chrome, Chromium or Edge. Install one, or set CHROME_PATH to its path.');
  }
}

if (process.argv.includes('--browser')) {
  if (!findProgram('redis-server')) installFromDebian('redis-server');
  // Its package starts a web server on port 80, which only a machine made for testing should get.
  if (process.env.CI && !findProgram('nginx')) installFromDebian('nginx');
}
