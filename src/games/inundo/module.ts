import type { GameModule } from '../../classroom/game-module.ts';

export const inundo: GameModule = {
  id: 'inundo',
  routes: [],
  parts: {
    lesson: async () => (await import('./lesson-game.ts')).lessonGame,
  },
};
