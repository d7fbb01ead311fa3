import { html } from 'lit';
import type { Route } from '../ui/route.ts';
import { GAMES } from './games.ts';
import './home/home-page.ts';
import { routes as library } from '../classroom/library/routes.ts';
import { routes as phones } from '../classroom/phones/routes.ts';
import { routes as planning } from '../classroom/planning/routes.ts';
import { routes as tables } from '../classroom/tables/routes.ts';
import { routes as editor } from '../editor/routes.ts';

export const routes: Route[] = [
  // Loaded with the shell, which saves the first screen a round trip.
  { path: '', page: () => Promise.resolve(html`<home-page></home-page>`) },
  {
    path: 'about',
    isReading: true,
    page: () => import('./about/about-page.ts').then(() => html`<about-page></about-page>`),
  },
  ...library,
  ...phones,
  ...planning,
  ...tables,
  ...editor,
  ...GAMES.flatMap((game) => game.routes),
];
