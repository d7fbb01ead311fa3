import type { GameModule } from '../../classroom/game-module.ts';
import { defineMessages, inLanguage } from '../../common/language.ts';
import { raceLinks } from './links.ts';

const home = defineMessages('babinsky.home', {
  en: { start: 'Bonus game: Babinský' },
  cs: { start: 'Hra navíc: Babinský' },
});

export const babinsky: GameModule = {
  id: 'babinsky',
  routes: () => import('./routes.ts'),
  records: {
    race: () => import('./race.record.ts'),
    club: () => import('./club.record.ts'),
  },
  homeLinks: [
    {
      href: raceLinks.start(),
      label: (language) => inLanguage(home, language).start,
    },
  ],
  parts: {
    sample: async () => (await import('./sample-part.ts')).sample,
    library: async () => (await import('./library-part.ts')).library,
  },
};
