import { setTimeout } from 'node:timers/promises';

const PATIENCE_MS = 120_000;

/** Asks until the answer is truthy, and gives it. */
export async function waitFor(what, ask) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await setTimeout(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}`);
}
