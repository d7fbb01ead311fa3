import { html } from 'lit';
import type { Route } from '../../../../ui/route.ts';

export const routes: Route[] = [
  {
    path: 'rules',
    isReading: true,
    page: () => import('./rules-page.ts').then(() => html`<rules-page></rules-page>`),
  },
];
