import { html } from 'lit';
import type { Route } from '../ui/route.ts';
import { GAMES } from './games.ts';
import './home/home-page.ts';

/** The only screen that comes with the shell. */
export const HOME: Route = {
  path: '',
  page: () => Promise.resolve(html`<home-page></home-page>`),
};

/** Every screen. The first one links to the others without knowing them. */
export async function loadRoutes(): Promise<Route[]> {
  const lists = await Promise.all([import('./routes.ts'), ...GAMES.map((game) => game.routes())]);
  return [HOME, ...lists.flatMap(({ routes }) => routes)];
}
