import { html } from 'lit';
import type { Route } from '../../../../ui/route.ts';
import { loadPart } from '../../../../engine/games.ts';

export const routes: Route[] = [
  {
    path: 'example/:tableId?',
    page: ({ tableId, view }) =>
      Promise.all([
        import('./example-page.ts'),
        loadPart('inundo', 'lesson'),
        loadPart('inundo', 'debrief'),
      ]).then(() => html`<example-page .tableId=${tableId} .view=${view}></example-page>`),
  },
];
