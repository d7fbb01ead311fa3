import { eventHas } from '../../rules/effects.ts';
import type { Settings } from '../../rules/settings.ts';
import type { GameView, Phase } from '../../rules/state.ts';

/** The shell reports code that fails to arrive. */
function ahead(panel: Promise<unknown>): void {
  panel.catch(console.error);
}

/**
 * What is not needed to start a game, or not in every game, is fetched a step ahead. A table on
 * plain http fetches it all: it has no offline copy, and must outlive the network.
 */
export function fetchLatePanels(view: GameView, settings: Settings, isAll: boolean): void {
  const { phase, round, lastRound } = view;
  const during = (...phases: Phase[]): boolean => isAll || phases.includes(phase);
  if (settings.realDice || settings.waitForDie || during('flood'))
    ahead(import('./turns/die-panel.ts'));
  if (settings.predictions) ahead(import('./turns/prediction-button.ts'));
  if (isAll || eventHas(view, 'swap')) ahead(import('./turns/swap-panel.ts'));
  if (during('damage', 'upkeep')) ahead(import('./turns/upkeep-panel.ts'));
  if (during('build', 'flood', 'damage')) ahead(import('./turns/flood-panel.ts'));
  const isLastFlood = round >= lastRound && during('build', 'damage');
  if (isLastFlood || during('election')) ahead(import('./ending/election-panel.ts'));
  if (isLastFlood || during('election', 'over')) ahead(import('./ending/final-results.ts'));
}
