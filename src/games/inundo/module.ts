import { BookOpen, ChartColumn, Printer, ScrollText } from 'lucide';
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
  homeLinks: [
    {
      place: 'lid',
      href: inundoLinks.example(),
      icon: ChartColumn,
      label: (language) => inLanguage(home, language).example,
    },
    {
      place: 'menu',
      href: inundoLinks.guide(),
      icon: BookOpen,
      label: (language) => inLanguage(home, language).guide,
    },
    {
      place: 'menu',
      href: inundoLinks.rules(),
      icon: ScrollText,
      label: (language) => inLanguage(home, language).rules,
    },
    {
      place: 'menu',
      href: inundoLinks.print(),
      icon: Printer,
      label: (language) => inLanguage(home, language).print,
    },
  ],
  parts: {
    sample: async () => (await import('./sample-part.ts')).sample,
    lesson: async () => (await import('./lesson-game.ts')).lessonGame,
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
