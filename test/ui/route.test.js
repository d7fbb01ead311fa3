import { expect } from 'chai';
import { matchRoute } from '../../src/ui/route.ts';

const routes = ['', 'lesson/:id/copy', 'play/:id/:table?', 'compare'].map((path) => ({ path }));

describe('matchRoute', () => {
  for (const [hash, path, params] of [
    ['', '', {}],
    ['#/', '', {}],
    ['#/lesson/a/copy', 'lesson/:id/copy', { id: 'a' }],
    ['#/play/a', 'play/:id/:table?', { id: 'a', table: undefined }],
    ['#/play/a/b/?id=c', 'play/:id/:table?', { id: 'a', table: 'b' }],
    ['#/compare?lessons=a,b', 'compare', { lessons: 'a,b' }],
    ['#/play'],
    ['#/play/a/b/c'],
    ['#/%'],
  ]) {
    it(`takes "${hash}" to ${path === undefined ? 'no route' : `"${path}"`}`, () => {
      const match = matchRoute(routes, hash);
      expect([match?.route.path, match?.params]).to.eql([path, params]);
    });
  }
});
