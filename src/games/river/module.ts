import type { GameModule } from '../../classroom/game-module.ts';

export const river: GameModule = {
  id: 'river',
  routes: () => import('./routes.ts'),
  homeLinks: [],
  parts: {
    sample: async () => (await import('./sample-part.ts')).sample,
    lesson: async () => (await import('./lesson-game.ts')).lessonGame,
    handIn: async () => (await import('./hand-in-part.ts')).handInPart,
    packs: async () => (await import('./packs-part.ts')).packsPart,
  },
};
