import { setMaxListeners } from 'node:events';
import { findProgram } from '../scripts/programs.js';
import { startServer } from '../test/e2e/support/server.js';
import { loadSchool, startRedis } from '../test/relay/support/servers.js';

/** Every table plays one round, through `inundo serve` on loopback. */
async function measure(title, servers, school) {
  try {
    const playSchool = await loadSchool();
    const urls = servers.map(({ url }) => url);
    const { delays, lost } = await playSchool(urls, { tablesPerRoom: 10, ...school });
    const slow = delays.toSorted((a, b) => a - b)[Math.floor(delays.length * 0.95)];
    return [
      { name: `${title}: moves lost of ${delays.length}`, value: lost, unit: 'moves', limit: 0 },
      { name: `${title}: move confirmed, 95th percentile`, value: slow, unit: 'ms', limit: 150 },
    ];
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}

async function measureRegion() {
  const redis = await startRedis();
  try {
    const servers = await Promise.all([1, 2].map(() => startServer(0, '--redis', redis.url)));
    // All 4,100 clients share this process, so they think five times as long, as real groups do.
    const school = { rooms: 100, thinkingMs: [5000, 25_000] };
    return await measure('Two relays and Redis, 100 rooms of 40', servers, school);
  } finally {
    await redis.stop();
  }
}

export default async function relayBench() {
  // Ten tables listen to each lesson, which Node takes for a leak.
  setMaxListeners(20);
  const school = { rooms: 20, thinkingMs: [1000, 5000] };
  const results = await measure('One relay, 20 rooms of 40', [await startServer()], school);
  if (findProgram('redis-server')) return [...results, ...(await measureRegion())];
  console.log('  redis-server is not installed, so several relays were not measured.');
  return results;
}
