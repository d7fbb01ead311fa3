import { html } from 'lit';
import type { Route } from '../../app/route.ts';

export const routes: Route[] = [
  {
    path: 'new',
    async page({ pack }) {
      const [{ firstChoices }] = await Promise.all([
        import('./first-choices.ts'),
        import('./new-game.ts'),
      ]);
      return html`<new-game .choices=${await firstChoices(pack)}></new-game>`;
    },
  },
];
