import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../../lib/inundo.js', import.meta.url));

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
  const [firstOutput] = await once(child.stdout, 'data');
  const [url] = String(firstOutput).match(/http:\/\/\S+/);
  return {
    url,
    printed: String(firstOutput),
    async stop() {
      child.kill();
      await exited;
    },
  };
}
