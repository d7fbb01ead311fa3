import { html } from 'lit';
import type { Route } from '../../ui/route.ts';

export const routes: Route[] = [
  {
    path: 'new',
    page: async (params) => (await import('./new-game.ts')).newGamePage(params),
  },
  {
    path: 'plan',
    page: async (params) => (await import('./class-planner.ts')).plannerPage(params),
  },
  {
    path: 'lesson/:id/copy',
    async page({ id = '' }) {
      await import('./lesson-copier.ts');
      return html`<lesson-copier .recordId=${id}></lesson-copier>`;
    },
  },
];
