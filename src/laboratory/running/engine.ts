import { wrap, type Remote } from 'comlink';
import type { Engine } from './flood.worker.ts';
import FloodWorker from './flood.worker.ts?worker&inline';

let remote: Remote<Engine> | undefined;

/** All that takes long runs in one worker. It is inlined, so that the single file has it too. */
export function engine(): Remote<Engine> {
  return (remote ??= wrap<Engine>(new FloodWorker()));
}
