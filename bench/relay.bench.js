import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import { startServer } from '../test/e2e/support/server.js';

const SCHOOL = fileURLToPath(new URL('support/relay-school.js', import.meta.url));

/** Twenty rooms of forty devices each play a round at once through `inundo serve` on loopback. */
export default async function relayBench() {
  const { playSchool } = (await runnerImport(SCHOOL)).module;
  const server = await startServer();
  try {
    const { delays, lost } = await playSchool(server.url, { rooms: 20, tablesPerRoom: 10 });
    const sorted = delays.toSorted((a, b) => a - b);
    return [
      {
        name: `Relay, 20 rooms of 40 devices: moves lost of ${delays.length}`,
        value: lost,
        unit: 'moves',
        limit: 0,
      },
      {
        name: 'Relay, 20 rooms of 40 devices: move confirmed, 95th percentile',
        value: sorted[Math.floor(sorted.length * 0.95)],
        unit: 'ms',
        limit: 150,
      },
    ];
  } finally {
    await server.stop();
  }
}
