import { html } from 'lit';
import type { Route } from '../../ui/route.ts';

export const routes: Route[] = [
  {
    path: 'invite/:id',
    async page({ id = '' }) {
      await import('./invite/invite-page.ts');
      return html`<invite-page .recordId=${id}></invite-page>`;
    },
  },
  {
    path: 'join/:code?',
    async page({ code, with: payload }) {
      await import('./invite/join-page.ts');
      return html`<join-page .code=${code} .payload=${payload}></join-page>`;
    },
  },
  {
    // A table's own device keeps just that table, so the table's id is not needed.
    path: 'hand-in/:id/:table?',
    async page({ id = '' }) {
      await import('./hand-in/hand-in-page.ts');
      return html`<hand-in-page .recordId=${id}></hand-in-page>`;
    },
  },
  {
    path: 'collect',
    async page({ result = '' }) {
      await import('./hand-in/collect-page.ts');
      return html`<collect-page .payload=${result}></collect-page>`;
    },
  },
];
