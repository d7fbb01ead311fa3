import type { GameModule } from '../../classroom/game-module.ts';

export const babinsky: GameModule = {
  id: 'babinsky',
  routes: [],
  parts: {},
};
