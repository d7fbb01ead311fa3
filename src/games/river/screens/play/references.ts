import { html, type TemplateResult } from 'lit';
import { BookOpen, PlayingCardsFan, type IconNode } from 'lucide';
import { localize } from '../../../../ui/localize.ts';
import type { View } from '../../rules/state.ts';
import { playMessages } from './messages.ts';

interface Reference {
  icon: IconNode;
  key: string;
  label: () => string;
  render: (view: View) => TemplateResult;
}

function reference(part: 'cards' | 'rules', icon: IconNode, key: string): Reference {
  return {
    icon,
    key,
    label: () => localize(playMessages).references[part],
    render({ pack }) {
      void import('../help/river-rules.ts');
      return html`<river-rules .pack=${pack} .only=${part}></river-rules>`;
    },
  };
}

export const REFERENCES = [
  reference('cards', PlayingCardsFan, 'K'),
  reference('rules', BookOpen, 'R'),
];
