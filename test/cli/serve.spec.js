import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test } from '../e2e/support/fixtures.js';
import { inundo, startServer } from '../e2e/support/server.js';

/** Sends the path as it is written, which `fetch` would tidy up first. */
async function statusOf(url, path, options = {}) {
  const [response] = await once(request(url, { path, ...options }).end(), 'response');
  response.resume();
  return response.statusCode;
}

test('serves the built site and nothing beside it', async ({ server: { url } }) => {
  const outside = [
    '/../package.json',
    '/%2e%2e/package.json',
    '/..%2fpackage.json',
    '/assets/../../lib/inundo.js',
    '/..\\package.json',
    '/%00',
    '/%',
  ];
  for (const path of outside) expect([path, await statusOf(url, path)]).toEqual([path, 404]);
  expect(await statusOf(url, '/', { method: 'POST' })).toBe(405);
  expect(await statusOf(url, '/', { headers: { Range: 'bytes=5-2' } })).toBe(200);
});

test('has no address for phones until it is given --host', async ({ server }) => {
  expect(server.printed).toContain('--host');
  expect((await (await fetch(`${server.url}relay/info`)).json()).addresses).toEqual([]);
});

test('with --host, answers on that address as well as on loopback', async () => {
  test.skip(process.platform === 'darwin', 'macOS has only one loopback address');
  const server = await startServer(0, '--host', '127.0.0.2');
  try {
    const named = server.url.replace('127.0.0.1', '127.0.0.2');
    const addresses = async (url, headers) =>
      (await (await fetch(`${url}relay/info`, { headers })).json()).addresses;
    expect(server.printed).toContain(`Phones and tablets: ${named}`);
    expect([await addresses(server.url), await addresses(named)]).toEqual([[named], [named]]);
    expect(await addresses(named, { Origin: 'https://other.example' })).toEqual([]);
  } finally {
    await server.stop();
  }
});

test('says so when the port is taken', ({ server }) => {
  const { status, stderr } = inundo('serve', '--port', new URL(server.url).port);
  expect([status, stderr]).toEqual([1, expect.stringContaining('Cannot listen')]);
});
