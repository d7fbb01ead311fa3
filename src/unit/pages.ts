// Apart from the routes, which every phone in a game fetches.
import { html } from 'lit';
import type { Route } from '../ui/route.ts';

export const pages = {
  newUnit: async () => (await import('./screens/new-unit.ts')).newUnitPage(),
  async unit({ id = '', tab }) {
    await import('./screens/unit-page.ts');
    return html`<unit-page .recordId=${id} .tab=${tab}></unit-page>`;
  },
  async teach({ id = '' }) {
    await import('./teach/unit-presenter.ts');
    return html`<unit-presenter .recordId=${id}></unit-presenter>`;
  },
  async print({ id = '', what }) {
    await import('./print/unit-print.ts');
    return html`<unit-print .recordId=${id} .areSlips=${what === 'slips'}></unit-print>`;
  },
  async care() {
    await import('./screens/care-page.ts');
    return html`<care-page></care-page>`;
  },
  task: async (params) => (await import('./homework/task-page.ts')).taskPage(params.with ?? ''),
  async vote({ room }) {
    await import('./votes/vote-page.ts');
    return html`<vote-page .room=${room}></vote-page>`;
  },
} satisfies Record<string, Route['page']>;
