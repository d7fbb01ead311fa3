import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import { findProgram } from '../../../scripts/programs.js';

/** For `test.skip`. Without the program a developer's run says so, and CI fails. */
export function lacks(program) {
  return [!process.env.CI && !findProgram(program), `${program} is not installed`];
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function isListening(port) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** Runs a program that will listen on this port of loopback. */
export async function startProgram(name, args, port) {
  const child = spawn(findProgram(name) ?? name, args, { stdio: ['ignore', 'ignore', 'inherit'] });
  await once(child, 'spawn');
  const exited = once(child, 'exit');
  while (!(await isListening(port))) {
    if (child.exitCode !== null) throw new Error(`${name} did not start`);
    await sleep(50);
  }
  return {
    port,
    signal: (signal) => child.kill(signal),
    async stop() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}

export async function startRedis(wantedPort) {
  const port = wantedPort ?? (await freePort());
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', ''];
  return { ...(await startProgram('redis-server', args, port)), url: `redis://127.0.0.1:${port}` };
}

/** The app's own hosts and seats need Vite to load the packs. */
export async function loadSchool() {
  const path = fileURLToPath(new URL('school.js', import.meta.url));
  return (await runnerImport(path)).module.playSchool;
}
