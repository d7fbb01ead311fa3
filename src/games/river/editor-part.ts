import { html } from 'lit';
import type { GameEditor } from '../../editor/contract.ts';
import { riverLinks } from './links.ts';
import type { Pack } from './pack/pack.ts';

export const editorPart: GameEditor<Pack> = {
  views: {
    floods: { main: ['die', 'name', 'years', 'rain', 'hours', 'burst'], form: ['story'] },
    cards: { main: ['name', 'effect', 'amounts', 'price', 'from_round'] },
    villages: { main: ['name', 'title'] },
  },
  printLink: riverLinks.printPack,
  async loadTrial() {
    await import('./screens/editor/river-trial.ts');
    return {
      render: (pack, isOpen) => (isOpen ? html`<river-trial .pack=${pack}></river-trial>` : html``),
    };
  },
};
