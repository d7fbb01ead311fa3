import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const CLI = fileURLToPath(new URL('../../../lib/inundo.js', import.meta.url));

/** A made-up name for loopback. Pages from it are insecure contexts, as on a school's network. */
export const SCHOOL = 'school.test';
export const SCHOOL_FLAGS = ['--no-proxy-server', `--host-resolver-rules=MAP ${SCHOOL} 127.0.0.1`];

/** Runs the built command line to its end. */
export function inundo(...args) {
  return spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', maxBuffer: 2 ** 28 });
}

/** Starts `inundo serve` on loopback, on a free port unless one is given. */
export async function startServer(port = 0, ...flags) {
  const child = spawn(process.execPath, [CLI, 'serve', '--port', String(port), ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [firstOutput] = await Promise.race([once(child.stdout, 'data'), exited]);
  const [url] = String(firstOutput).match(/http:\/\/\S+/) ?? [];
  if (!url) throw new Error(`The server did not start: ${firstOutput}`);
  return {
    url,
    printed: String(firstOutput),
    pid: child.pid,
    isRunning: () => !child.killed && child.exitCode === null,
    async stop(signal) {
      child.kill(signal);
      await exited;
    },
  };
}

/** Serves a folder under a sub-path, as a static host would. */
export async function withStaticHost(folder, use) {
  const send = sirv(folder);
  const server = createServer((request, response) => {
    request.url = request.url.startsWith('/inundo/')
      ? request.url.slice('/inundo'.length)
      : '/none';
    send(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    await use(`http://${SCHOOL}:${server.address().port}/inundo/`);
  } finally {
    server.close();
    server.closeAllConnections();
  }
}
