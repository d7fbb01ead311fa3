import { html } from 'lit';
import type { Route } from '../ui/route.ts';

export const routes: Route[] = [
  {
    path: 'packs',
    async page() {
      await import('./pack-list.ts');
      return html`<pack-list></pack-list>`;
    },
  },
  {
    path: 'pack/:id',
    async page({ id = '', table = '', back }) {
      await import('./pack-editor.ts');
      return html`<pack-editor .recordId=${id} .first=${table} .back=${back}></pack-editor>`;
    },
  },
  {
    path: 'pack-link/:version/:payload?',
    async page({ version = '', payload = '' }) {
      await import('./pack-list.ts');
      return html`<pack-list .link=${{ version, payload }}></pack-list>`;
    },
  },
];
