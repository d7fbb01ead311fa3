import { playTrial, type TrialOrder } from './trial-games.ts';

addEventListener('message', ({ data }: MessageEvent<TrialOrder>) => {
  for (const report of playTrial(data)) postMessage(report);
});
