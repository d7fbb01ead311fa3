import type { GameModule } from '../../classroom/game-module.ts';

export const river: GameModule = {
  id: 'river',
  routes: () => import('./routes.ts'),
  homeLinks: [],
  parts: {
    sample: async () => (await import('./sample-part.ts')).sample,
    lesson: async () => (await import('./lesson-game.ts')).lessonGame,
    unit: async () => (await import('./unit-part.ts')).unitPart,
    planning: async () => (await import('./planning-part.ts')).planningPart,
    stage: async () => (await import('./stage-part.ts')).stagePart,
    debrief: async () => (await import('./debrief-part.ts')).debriefPart,
    editor: async () => (await import('./editor-part.ts')).editorPart,
    room: async () => (await import('./room-part.ts')).roomPart,
    overview: async () => (await import('./overview-part.ts')).overviewPart,
    seat: async () => (await import('./seat-part.ts')).seatPart,
    handIn: async () => (await import('./hand-in-part.ts')).handInPart,
    packs: async () => (await import('./packs-part.ts')).packsPart,
  },
};
