import { html } from 'lit';
import './home/home-page.ts';
import type { Route } from '../ui/route.ts';

export const routes: Route[] = [
  // Loaded with the shell, which saves the first screen a round trip.
  { path: '', page: () => Promise.resolve(html`<home-page></home-page>`) },
];
