import type { Route } from '../ui/route.ts';

const page =
  (name: 'newUnit' | 'unit' | 'teach' | 'print' | 'care' | 'task' | 'vote'): Route['page'] =>
  async (params) =>
    (await import('./pages.ts')).pages[name](params);

export const routes: Route[] = [
  { path: 'unit', page: page('newUnit') },
  { path: 'unit/:id/:tab?', page: page('unit') },
  { path: 'teach/:id', isGame: true, page: page('teach') },
  { path: 'unit-print/:id/:what?', page: page('print') },
  { path: 'care', isReading: true, page: page('care') },
  { path: 'task', page: page('task') },
  { path: 'vote/:room?', usesSystemFont: true, page: page('vote') },
];
