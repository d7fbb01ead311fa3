import { html } from 'lit';
import type { Route } from '../../ui/route.ts';

export const routes: Route[] = [
  {
    path: 'library',
    page: () => import('./library-page.ts').then(() => html`<library-page></library-page>`),
  },
];
