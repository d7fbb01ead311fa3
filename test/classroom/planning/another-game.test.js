import { expect } from 'chai';
import { html, render } from 'lit';
import * as v from 'valibot';
import { routes } from '../../../src/classroom/planning/routes.ts';
import { range } from '../../../src/common/lists.ts';
import { hostGames, loadPart, partOf } from '../../../src/engine/games.ts';
import { standardPack } from '../../../src/games/inundo/pack/shipped-packs.ts';
import { seatsByKind, seatsIn } from '../../../src/lesson/choices.ts';
import { matchRoute } from '../../../src/ui/route.ts';
import '../../support/games.js';

// A game of three to eight villages with one option of its own, and no screens of its own.
const villages = range(8).map((index) => ({
  ...standardPack().villages[index % 4],
  id: `v${index}`,
}));
const pack = { ...standardPack(), id: 'valley', villages };
const lengths = (_, options) =>
  [3, 6].map((rounds) => ({
    label: `${rounds} decades`,
    rounds,
    isOn: rounds === options.rounds,
    change: { rounds },
  }));
const planning = {
  ...(await loadPart('inundo', 'planning')),
  minSeats: 3,
  equipment: ['screen', 'devices'],
  optionsSchema: v.object({ rounds: v.optional(v.number()) }),
  defaults: () => ({ rounds: 3, settings: { realDice: false, studentDevice: false } }),
  proposals: () => [{}],
  activities: (_, { rounds }) =>
    range(rounds).map((index) => ({ kind: 'round', round: index + 1, minutes: 4 })),
  lengths,
  switches: () => [],
  floods: () => [],
  picture: async () => html``,
  links: {},
};
const deal = (_, { seats, rounds }) => ({ seats, rounds });
hostGames([
  {
    id: 'valley',
    parts: {
      lesson: async () => ({ ...partOf('inundo', 'lesson'), maxSeats: 8, deal }),
      planning: async () => planning,
      packs: async () => ({ ids: [pack.id], load: () => ({ pack }) }),
    },
  },
]);

async function open(address) {
  history.replaceState(null, '', address);
  const { route, params } = matchRoute(routes, address);
  const host = document.createElement('div');
  document.body.replaceChildren(host);
  render(await route.page(params), host);
  await host.firstElementChild.updateComplete;
  return host.firstElementChild;
}

const tilesOf = ({ shadowRoot }) => [...shadowRoot.querySelectorAll('.tile')];
const labelOf = (tile) => tile.querySelector('strong').textContent;
const chosenIn = (page) =>
  tilesOf(page)
    .filter((tile) => tile.matches('.chosen'))
    .map(labelOf);

function press(page, label) {
  tilesOf(page)
    .find((tile) => labelOf(tile) === label)
    .click();
  return page.updateComplete;
}

/** The lesson that the page's main button would store. */
function createdBy(page) {
  let created;
  page.create = (lesson) => (created = lesson);
  page.shadowRoot.querySelector('.start').click();
  return created;
}

describe('setting up another game', () => {
  beforeEach(() => sessionStorage.clear());

  it('offers its own numbers of groups and its own lengths', async () => {
    const page = await open('#/new?game=valley');
    expect(tilesOf(page).slice(0, 6).map(labelOf).join('')).to.equal('345678');
    await press(page, '7');
    await press(page, '6 decades');
    const { game, tables } = createdBy(page);
    expect([game, tables[0].setup.rounds]).to.eql(['valley', 6]);
    expect(new Set(tables[0].setup.seats.map(({ village }) => village)).size).to.equal(7);
  });

  it('plans a class at its own table size and pace, with only its equipment', async () => {
    const { game, tables, plan } = createdBy(await open('#/plan?game=valley&equipment=box'));
    expect([game, plan.equipment, tables[0].setup.seats.length]).to.eql(['valley', 'screen', 8]);
    expect(plan.activities.map(({ minutes }) => minutes)).to.eql([4, 4, 4, 4]);
  });

  it('keeps its draft through a reload, and apart from the first game’s', async () => {
    const first = await open('#/new');
    await press(first, '2');
    const page = await open('#/new?pack=valley&game=valley');
    expect(chosenIn(page)).to.eql(['8', '3 decades']);
    await press(page, '6 decades');
    expect(location.hash).to.equal('#/new?game=valley');
    expect(chosenIn(await open(location.hash))).to.eql(['8', '6 decades']);
    const lesson = createdBy(await open('#/new'));
    expect(lesson).to.not.have.property('game');
    expect([lesson.pack.id, lesson.tables[0].setup.seats.length]).to.eql([standardPack().id, 2]);
  });

  for (const address of ['#/new?game=chess', '#/plan?game=babinsky']) {
    it(`names the game that it cannot set up at ${address}`, async () => {
      const { shadowRoot } = await open(address);
      expect(shadowRoot.querySelector('[role=alert]').textContent).to.include(
        address.split('=')[1],
      );
    });
  }

  it('carries seats to another pack without seating a village twice', () => {
    const seats = ['v4', 'v0', 'v5', 'v1', 'v2'].map((village) => ({ village }));
    const carried = (to) => seatsIn(to, seatsByKind(pack, seats));
    expect(carried(pack)).to.eql(seats);
    const own = standardPack().villages.map(({ id }) => ({ village: id }));
    expect(carried(standardPack())).to.have.deep.members(own);
  });
});
