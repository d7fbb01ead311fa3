import { expect } from 'chai';
import { loadRoutes } from '../../src/app/screens.ts';
import { matchRoute } from '../../src/ui/route.ts';
import { SCREENS } from '../support/screens.js';

const routes = await loadRoutes();

describe('the samples of every screen', () => {
  it('hold an address of each route', () => {
    const sampled = SCREENS.map((hash) => matchRoute(routes, hash)?.route);
    expect(routes.filter((route) => !sampled.includes(route)).map(({ path }) => path)).to.eql([]);
  });

  it('hold just one that leads nowhere', () => {
    expect(SCREENS.filter((hash) => !matchRoute(routes, hash))).to.eql(['#/no-such-page']);
  });
});
