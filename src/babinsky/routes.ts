import { html } from 'lit';
import type { Route } from '../app/route.ts';

export const routes: Route[] = [
  {
    path: 'babinsky',
    page: () => import('./play/race-start.ts').then(() => html`<race-start></race-start>`),
  },
  {
    path: 'babinsky/rules',
    page: () => import('./play/race-rules.ts').then(() => html`<race-rules isPage></race-rules>`),
  },
  {
    path: 'babinsky/race/:id',
    isGame: true,
    page: ({ id = '' }) =>
      import('./play/race-page.ts').then(() => html`<race-page .recordId=${id}></race-page>`),
  },
  {
    path: 'babinsky/club/:id',
    page: ({ id = '' }) =>
      import('./play/club-page.ts').then(() => html`<club-page .recordId=${id}></club-page>`),
  },
];
