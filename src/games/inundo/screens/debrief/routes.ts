import { html } from 'lit';
import type { Route } from '../../../../ui/route.ts';
import { loadPart } from '../../../../engine/games.ts';

export const routes: Route[] = [
  {
    path: 'debrief/:lessonId/:tableId?',
    page: ({ lessonId = '', tableId, view }) =>
      import('../../../../classroom/debrief/debrief-page.ts').then(
        () =>
          html`<debrief-page
            .recordId=${lessonId}
            .tableId=${tableId}
            .view=${view}
          ></debrief-page>`,
      ),
  },
  {
    path: 'example/:tableId?',
    page: ({ tableId, view }) =>
      Promise.all([import('./example-page.ts'), loadPart('inundo', 'lesson')]).then(
        () => html`<example-page .tableId=${tableId} .view=${view}></example-page>`,
      ),
  },
  {
    path: 'compare',
    page: ({ lessons = '' }) =>
      import('../../../../classroom/debrief/compare-page.ts').then(
        () => html`<compare-page .lessons=${lessons}></compare-page>`,
      ),
  },
];
