import { html } from 'lit';
import type { Route } from '../../../../ui/route.ts';

export const routes: Route[] = [
  {
    path: 'sheet/:id/:table?',
    async page({ id = '', table, view }) {
      await import('./sheet-page.ts');
      return html`<sheet-page
        .recordId=${id}
        .tableId=${table}
        .showsResults=${view === 'results'}
      ></sheet-page>`;
    },
  },
];
