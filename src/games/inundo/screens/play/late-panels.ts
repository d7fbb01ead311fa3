import { eventHas } from '../../rules/effects.ts';
import type { Settings } from '../../rules/settings.ts';
import type { GameView } from '../../rules/state.ts';

/** What is not needed to start a game, or not in every game, is fetched a step ahead. */
export function fetchLatePanels(view: GameView, settings: Settings): void {
  const { phase, round, lastRound } = view;
  if (settings.realDice || settings.waitForDie || phase === 'flood')
    void import('./turns/die-panel.ts');
  if (settings.predictions) void import('./turns/prediction-button.ts');
  if (eventHas(view, 'swap')) void import('./turns/swap-panel.ts');
  if (phase === 'damage' || phase === 'upkeep') void import('./turns/upkeep-panel.ts');
  if (phase === 'build' || phase === 'flood' || phase === 'damage')
    void import('./turns/flood-panel.ts');
  const isLastFlood = round >= lastRound && (phase === 'build' || phase === 'damage');
  if (isLastFlood || phase === 'election') void import('./ending/election-panel.ts');
  if (isLastFlood || phase === 'election' || phase === 'over')
    void import('./ending/final-results.ts');
}
