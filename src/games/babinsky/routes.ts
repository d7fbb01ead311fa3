import { html } from 'lit';
import type { Route } from '../../ui/route.ts';

export const routes: Route[] = [
  {
    path: 'babinsky',
    page: () => import('./screens/race-start.ts').then(() => html`<race-start></race-start>`),
  },
  {
    path: 'babinsky/rules',
    page: () =>
      import('./screens/race-rules.ts').then(() => html`<race-rules isPage></race-rules>`),
  },
  {
    path: 'babinsky/race/:id',
    isGame: true,
    page: ({ id = '' }) =>
      import('./screens/race-page.ts').then(() => html`<race-page .recordId=${id}></race-page>`),
  },
  {
    path: 'babinsky/club/:id',
    page: ({ id = '' }) =>
      import('./screens/club-page.ts').then(() => html`<club-page .recordId=${id}></club-page>`),
  },
];
