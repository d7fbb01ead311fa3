import { html } from 'lit';
import type { Route } from '../../ui/route.ts';

export const routes: Route[] = [
  {
    path: 'debrief/:lessonId/:tableId?',
    page: ({ lessonId = '', tableId, view }) =>
      import('./debrief-page.ts').then(
        () =>
          html`<debrief-page
            .recordId=${lessonId}
            .tableId=${tableId}
            .view=${view}
          ></debrief-page>`,
      ),
  },
  {
    path: 'compare',
    page: ({ lessons = '' }) =>
      import('./compare-page.ts').then(
        () => html`<compare-page .lessons=${lessons}></compare-page>`,
      ),
  },
];
