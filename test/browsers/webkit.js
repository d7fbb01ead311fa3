import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { inPage } from './in-page.js';
import { waitFor } from './wait.js';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Drives WebKitGTK, which has Safari's engine, by the WebDriver protocol. It needs a display. */
export async function launch() {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
    stdio: 'ignore',
  });
  await once(driver, 'spawn');
  process.once('exit', () => driver.kill());
  driver.unref();

  async function request(method, path, body) {
    const url = `http://127.0.0.1:${port}${path}`;
    const { value } = await (await fetch(url, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  await waitFor('the driver', () => request('GET', '/status').catch(() => undefined));
  const { sessionId, capabilities } = await request('POST', '/session', { capabilities: {} });
  const session = `/session/${sessionId}`;
  const send = (command, body = {}) => request('POST', `${session}/${command}`, body);
  await send('window/rect', { width: 1280, height: 800 });

  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    open: (url) => send('url', { url }),
    reload: () => send('refresh'),
    ask: (...args) => send('execute/sync', { script: `return (${inPage})(...arguments)`, args }),
    click: (element) => send(`element/${Object.values(element)[0]}/click`),
    screenshot: async () => Buffer.from(await request('GET', `${session}/screenshot`), 'base64'),
    close: () => request('DELETE', session),
  };
}
