import { hosted } from '../room/host/hosted.ts';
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

/** After a reload, a unit's room reopens before its game does, so that the two share one record. */
export function withVotes(game: Route): Route {
  return {
    ...game,
    async page(params) {
      try {
        const unit = hosted('votes');
        if (unit) await (await import('./votes/resume-votes.ts')).resumeVotes(unit);
      } catch {
        // The game goes on without the votes.
      }
      return game.page(params);
    },
  };
}
