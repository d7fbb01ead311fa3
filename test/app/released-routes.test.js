import { expect } from 'chai';
import { matchRoute } from '../../src/ui/route.ts';
import released from '../fixtures/formats/v1/routes.json';
import { loadRoutes } from '../../src/app/screens.ts';

const routes = await loadRoutes();
const DECLARED = Object.values(
  import.meta.glob('../../src/**/routes.ts', { eager: true, import: 'routes' }),
).flat();

describe('the list of routes', () => {
  it('holds every route that a folder declares', () => {
    const pathsOf = (list) => list.map(({ path }) => path);
    expect(pathsOf(routes)).to.include.members(pathsOf(DECLARED));
  });
});

describe('the routes of release 1', () => {
  for (const path of released.paths) {
    it(`still take #/${path}`, () => {
      for (const form of [path, path.replace(/\/:\w+\?/g, '')]) {
        const hash = `#/${form.replace(/:(\w+)\??/g, 'some-$1')}`;
        const match = matchRoute(routes, hash);
        expect(match, hash).not.to.equal(undefined);
        // A fixed part that arrives as a value has fallen to another screen's route.
        expect(Object.values(match.params).filter(Boolean)).to.eql(hash.match(/some-\w+/g) ?? []);
      }
    });
  }

  it('still take every link that stored summaries hold', () => {
    expect(released.inSummaries.filter((hash) => !matchRoute(routes, hash))).to.eql([]);
  });
});
