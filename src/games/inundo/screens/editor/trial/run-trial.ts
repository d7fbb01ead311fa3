import type { Summary } from '../../../bots/statistics.ts';
import type { TrialOrder, TrialReport } from './trial-games.ts';
import TrialWorker from './trial.worker.ts?worker&inline';

type OnProgress = (played: number) => void;

function inWorker(
  order: TrialOrder,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<Summary> {
  const worker = new TrialWorker();
  return new Promise<Summary>((resolve, reject) => {
    signal.addEventListener('abort', reject);
    worker.addEventListener('error', reject);
    worker.addEventListener('message', ({ data }: MessageEvent<TrialReport>) => {
      onProgress(data.played);
      if (data.summary) resolve(data.summary);
    });
    worker.postMessage(order);
  }).finally(() => worker.terminate());
}

async function onPage(
  order: TrialOrder,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<Summary> {
  const { playTrial } = await import('./trial-games.ts');
  for (const { played, summary } of playTrial(order)) {
    signal.throwIfAborted();
    if (summary) return summary;
    onProgress(played);
    await new Promise((resolve) => setTimeout(resolve));
  }
  throw new Error('A trial always ends with a summary');
}

/** Plays in a worker, or in slices where the page may not start one. Rejects when aborted. */
export async function runTrial(
  order: TrialOrder,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<Summary> {
  try {
    return await inWorker(order, onProgress, signal);
  } catch {
    signal.throwIfAborted();
    return onPage(order, onProgress, signal);
  }
}
