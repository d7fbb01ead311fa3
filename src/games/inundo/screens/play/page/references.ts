import { html } from 'lit';
import { BookOpen, Map as MapIcon } from 'lucide';
import type { Reference } from '../../../../../classroom/play/contract.ts';
import { at } from '../../../../../common/lists.ts';
import { localize } from '../../../../../ui/localize.ts';
import { yearOfRound } from '../../../rules/setup.ts';
import type { Inundo } from '../../../types.ts';
import { tracesOf } from '../../board/village-traces.ts';
import { markOfSeat } from '../wording.ts';
import { pageMessages } from './messages.ts';

export const REFERENCES: readonly Reference<Inundo>[] = [
  {
    icon: MapIcon,
    key: 'Z',
    label: () => localize(pageMessages).zones,
    render(view) {
      void import('../../board/flood-zones.ts');
      const seat = view.seat ?? view.leader;
      return html`<flood-zones
        class="fills-dialog"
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
    key: 'R',
    label: () => localize(pageMessages).rules,
    render({ pack }) {
      void import('../../help/inundo-rules.ts');
      return html`<inundo-rules .pack=${pack}></inundo-rules>`;
    },
  },
];
