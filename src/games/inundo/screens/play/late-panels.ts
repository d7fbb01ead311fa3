import type { GameView } from '../../rules/state.ts';

/** The flood and the ending are not needed to start a game, so each is fetched a step ahead. */
export function fetchLatePanels({ phase, round, lastRound }: GameView): void {
  if (phase === 'build' || phase === 'flood' || phase === 'damage')
    void import('./turns/flood-panel.ts');
  const isLastFlood = round >= lastRound && (phase === 'build' || phase === 'damage');
  if (isLastFlood || phase === 'election') void import('./ending/election-panel.ts');
  if (isLastFlood || phase === 'election' || phase === 'over')
    void import('./ending/final-results.ts');
}
