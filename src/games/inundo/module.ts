import type { GameModule } from '../../classroom/game-module.ts';
import { defineMessages, inLanguage } from '../../common/language.ts';
import { inundoLinks } from './links.ts';

const home = defineMessages('inundo.home', {
  en: { example: 'Example lesson', guide: 'Teacher’s guide', rules: 'Rules', print: 'Print' },
  cs: {
    example: 'Ukázková hodina',
    guide: 'Průvodce pro učitele',
    rules: 'Pravidla',
    print: 'Tisk',
  },
});

export const inundo: GameModule = {
  id: 'inundo',
  routes: () => import('./routes.ts'),
  homeLinks: (['guide', 'example', 'rules', 'print'] as const).map((page) => ({
    href: inundoLinks[page](),
    label: (language) => inLanguage(home, language)[page],
  })),
  parts: {
    sample: async () => (await import('./sample-part.ts')).sample,
    lesson: async () => (await import('./lesson-game.ts')).lessonGame,
    unit: async () => (await import('./unit-part.ts')).unitPart,
    planning: async () => (await import('./planning-part.ts')).planningPart,
    handIn: async () => (await import('./hand-in-part.ts')).handInPart,
    stage: async () => (await import('./stage-part.ts')).stagePart,
    packs: async () => (await import('./packs-part.ts')).packsPart,
    debrief: async () => (await import('./debrief-part.ts')).debriefPart,
    editor: async () => (await import('./editor-part.ts')).editorPart,
    room: async () => (await import('./room-part.ts')).roomPart,
    overview: async () => (await import('./overview-part.ts')).overviewPart,
    seat: async () => (await import('./seat-part.ts')).seatPart,
  },
};
