import { html } from 'lit';
import type { Route } from '../../app/route.ts';

export const routes: Route[] = [
  {
    path: 'rules',
    page: () => import('./rules-page.ts').then(() => html`<rules-page></rules-page>`),
  },
  {
    path: 'about',
    page: () => import('./about-page.ts').then(() => html`<about-page></about-page>`),
  },
];
