import { html } from 'lit';
import { BookOpen, Map as MapIcon, PlayingCardsFan } from 'lucide';
import type { Reference } from '../../../../classroom/phones/contract.ts';
import { at } from '../../../../common/lists.ts';
import '../../../../ui/language-switch.ts';
import { localize } from '../../../../ui/localize.ts';
import { yearOfRound } from '../../rules/setup.ts';
import type { Inundo } from '../../types.ts';
import { tracesOf } from '../board/village-traces.ts';
import { markOfSeat } from '../play/wording.ts';
import { phoneMessages } from './messages.ts';

export const references: readonly Reference<Inundo>[] = [
  {
    icon: PlayingCardsFan,
    title: () => localize(phoneMessages).hand,
    render(view, seat) {
      void import('./own-hand.ts');
      return html`<own-hand .view=${{ ...view, seat }}></own-hand>`;
    },
  },
  {
    icon: MapIcon,
    title: () => localize(phoneMessages).zones,
    render(view, seat) {
      void import('../board/flood-zones.ts');
      return html`<flood-zones
        style="min-height: min(34rem, 100dvh - 9rem)"
        .pack=${view.pack}
        .year=${yearOfRound(view.pack, view.round)}
        .lastYear=${yearOfRound(view.pack, view.lastRound)}
        .mark=${markOfSeat(view, seat)}
        .built=${tracesOf(view, at(view.villages, seat))}
      ></flood-zones>`;
    },
  },
  {
    icon: BookOpen,
    title: () => localize(phoneMessages).rules,
    render({ pack }) {
      void import('../help/inundo-rules.ts');
      return html`<language-switch></language-switch><inundo-rules .pack=${pack}></inundo-rules>`;
    },
  },
];
