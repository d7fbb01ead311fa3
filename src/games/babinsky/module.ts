import type { GameModule } from '../../classroom/game-module.ts';
import { defineMessages } from '../../common/language.ts';
import { localize } from '../../ui/localize.ts';
import { START_LINK } from './links.ts';
import { routes } from './routes.ts';

const home = defineMessages('babinsky.home', {
  en: { start: 'Bonus game: Babinský' },
  cs: { start: 'Hra navíc: Babinský' },
});

export const babinsky: GameModule = {
  id: 'babinsky',
  routes,
  records: {
    race: () => import('./race.record.ts'),
    club: () => import('./club.record.ts'),
  },
  homeLinks: [{ place: 'footer', href: START_LINK, label: () => localize(home).start }],
  parts: {
    library: async () => (await import('./library-part.ts')).library,
  },
};
