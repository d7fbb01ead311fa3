import { html } from 'lit';
import type { GameEditor } from '../../editor/contract.ts';
import { inundoLinks } from './links.ts';
import type { Pack } from './pack/pack.ts';
import { views } from './screens/editor/table-views.ts';

export const editorPart: GameEditor<Pack> = {
  views,
  printLink: inundoLinks.printPack,
  async loadTrial() {
    await import('./screens/editor/trial/pack-trial.ts');
    return {
      render: (pack, isOpen) => html`<pack-trial .pack=${pack} ?expanded=${isOpen}></pack-trial>`,
    };
  },
};
