import type { Route } from '../ui/route.ts';
import type { Screen } from './screens/opening.ts';

function route(path: string, screen: Screen): Route {
  return {
    path,
    isGame: true,
    page: async (params) => (await import('./screens/open-lab.ts')).openLab(screen, params),
  };
}

export const routes: Route[] = [
  route('lab', 'experiment'),
  route('lab/investigations/:id?', 'investigations'),
  route('lab/challenge', 'challenge'),
  route('lab/maps', 'maps'),
  route('lab/towns', 'towns'),
  {
    path: 'lab/print',
    page: async (params) => (await import('./screens/open-lab.ts')).openPrint(params),
  },
];
