import { html } from 'lit';
import type { Route } from '../../ui/route.ts';

export const routes: Route[] = [
  {
    path: 'host/:id',
    isGame: true,
    async page({ id = '' }) {
      await import('./host/room-page.ts');
      return html`<room-page .recordId=${id}></room-page>`;
    },
  },
  {
    path: 'room/:room',
    usesSystemFont: true,
    isGame: true,
    async page({ room = '' }) {
      await import('./seat/room-door.ts');
      return html`<room-door .room=${room}></room-door>`;
    },
  },
];
