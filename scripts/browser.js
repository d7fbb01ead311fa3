import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell is the same browser without its windows, and starts far faster.
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'microsoft-edge',
];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PATHS = [
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

/** Keeps the browser from calling its maker's servers, and from emulating a graphics card. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-gpu',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

/** The path of an installed Chrome, Chromium or Edge, or undefined. `CHROME_PATH` comes first. */
export async function findBrowser() {
  const { CHROME_PATH, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsRoots = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA];
  const { chromium } = await import('@playwright/test');
  return [
    CHROME_PATH,
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((dir) => join(dir, command))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...windowsRoots.flatMap((root) => (root ? WINDOWS_PATHS.map((path) => join(root, path)) : [])),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}
