import { html } from 'lit';
import type { Route } from '../../ui/route.ts';

export const routes: Route[] = [
  {
    path: 'new',
    async page({ pack }) {
      const [{ firstChoices }, { gameDraft }] = await Promise.all([
        import('./first-choices.ts'),
        import('./chosen.ts'),
        import('./new-game.ts'),
      ]);
      const choices = await firstChoices(pack, gameDraft.read()?.choices);
      return html`<new-game .choices=${choices}></new-game>`;
    },
  },
  {
    path: 'plan',
    async page({ pack, equipment }) {
      const [{ firstChoices }, { planDraft }] = await Promise.all([
        import('./first-choices.ts'),
        import('./chosen.ts'),
        import('./class-planner.ts'),
      ]);
      const choices = await firstChoices(pack, planDraft.read()?.choices);
      return html`<class-planner .choices=${choices} .equipment=${equipment}></class-planner>`;
    },
  },
  {
    path: 'lesson/:id/copy',
    async page({ id = '' }) {
      await import('./lesson-copier.ts');
      return html`<lesson-copier .recordId=${id}></lesson-copier>`;
    },
  },
];
