import { html } from 'lit';
import type { Route } from '../../ui/route.ts';

export const routes: Route[] = [
  {
    path: 'play/:lesson/:table?',
    isGame: true,
    async page({ lesson = '', table }) {
      await import('./play-page.ts');
      return html`<play-page .recordId=${lesson} .tableId=${table}></play-page>`;
    },
  },
];
