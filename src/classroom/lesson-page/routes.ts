import { html } from 'lit';
import type { Route } from '../../ui/route.ts';

export const routes: Route[] = [
  {
    path: 'lesson/:id',
    async page({ id = '' }) {
      await import('./lesson-page.ts');
      return html`<lesson-page .recordId=${id}></lesson-page>`;
    },
  },
];
