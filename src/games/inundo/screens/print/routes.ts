import { html } from 'lit';
import type { Route } from '../../../../ui/route.ts';

export const routes: Route[] = [
  {
    path: 'print/:pack?',
    page: async ({ pack, lesson, sheets }) => {
      await import('./print-page.ts');
      return html`<print-page .packId=${pack} .lessonId=${lesson} .preset=${sheets}></print-page>`;
    },
  },
];
