import puppeteer from 'puppeteer-core';
import { inPage } from './in-page.js';

export async function launch() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr',
    defaultViewport: { width: 1280, height: 720 },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    async ask(task, argument) {
      const handle = await page.evaluateHandle(inPage, task, argument);
      return handle.asElement() ?? handle.jsonValue();
    },
    click: (element) => element.click(),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
