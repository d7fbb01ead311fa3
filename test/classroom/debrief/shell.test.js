import { expect } from 'chai';
import { css, html } from 'lit';
import '../../../src/classroom/debrief/lesson-debrief.ts';
import { fullyRendered } from '../../../src/classroom/debrief/export/snapshot.ts';
import { hostGames, loadPart } from '../../../src/engine/games.ts';
import { setLanguage } from '../../../src/ui/localize.ts';

/** A game that has nothing in common with Inundo. */
const parts = {
  lesson: async () => ({
    rules: { start: () => ({}) },
    progress: () => ({ isFinished: true, dice: [1] }),
  }),
  debrief: async () => ({
    styles: [
      css`
        .own {
          color: rgb(1, 2, 3);
        }
      `,
    ],
    hasResults: () => true,
    tabs: ({ tables }) =>
      ['up', 'down'].map((name) => ({
        name,
        label: name,
        render: () => html`<p class="own">${name}: ${tables.map(({ id }) => id).join()}</p>`,
      })),
    slides: () => [{ stage: 'Water', layout: 'words', content: html`<p class="own">A slide</p>` }],
    dataSheets: () => [{ name: 'Flows', rows: () => [] }],
  }),
};
const table = (id) => ({ id, name: '', setup: {}, moves: [] });
const lesson = {
  id: 'l',
  game: 'other',
  name: 'L',
  settings: {},
  tables: [table('a'), table('b')],
};

describe('the debrief’s shell', () => {
  let debrief;
  const find = (selector, host = debrief) => host.shadowRoot.querySelector(selector);
  const press = (selector) => {
    find(selector).click();
    return fullyRendered(debrief);
  };

  beforeEach(async () => {
    setLanguage('en');
    hostGames([{ id: 'other', parts }]);
    await Promise.all(Object.keys(parts).map((name) => loadPart('other', name)));
    debrief = Object.assign(document.createElement('lesson-debrief'), { lesson, view: 'unknown' });
    document.body.append(debrief);
    await fullyRendered(debrief);
  });
  afterEach(() => debrief.remove());

  it('shows any game’s tabs, and keeps the table and the tab in the address', async () => {
    expect(find('.own').textContent).to.equal('up: a,b');
    await press('nav button:last-of-type');
    Object.assign(find('select'), { value: 'b' }).dispatchEvent(new Event('change'));
    await fullyRendered(debrief);
    expect(find('.own').textContent).to.equal('down: b');
    expect(location.hash).to.equal('#/debrief/l/b?view=down');
  });

  it('presents its slides in its own styles, and offers its data', async () => {
    await press('header [aria-pressed]');
    expect(find('option', find('export-panel')).textContent).to.equal('Flows');
    await press('#present');
    expect(getComputedStyle(find('.own', find('debrief-presentation'))).color).to.equal(
      'rgb(1, 2, 3)',
    );
  });
});
