import { html } from 'lit';
import * as v from 'valibot';
import type { SeatGame } from '../../classroom/phones/contract.ts';
import { localize } from '../../ui/localize.ts';
import { packSchema, type Pack } from './pack/pack.ts';
import { villageName } from './rules/standings.ts';
import type { View } from './rules/state.ts';
import { playMessages } from './screens/play/messages.ts';
import { REFERENCES } from './screens/play/references.ts';
import './screens/play/river-stage.ts';
import { markOf } from './screens/valley/wording.ts';
import type { River } from './types.ts';

const packs = new WeakMap<object, Pack | null>();

export const seatPart: SeatGame<River> = {
  viewOf({ pack: sent, history, present }) {
    if (!packs.has(sent)) packs.set(sent, v.parse(v.fallback(v.nullable(packSchema), null), sent));
    const pack = packs.get(sent);
    return pack ? ({ ...present, pack, history } as View) : null;
  },
  isOver: ({ phase }) => phase === 'over',
  villageOf: (view, seat) => ({ name: villageName(view, seat), mark: markOf(view, seat) }),
  roundOf: ({ phase, round, rounds }) =>
    phase === 'election' || phase === 'over' ? null : { round, lastRound: rounds },
  picture: () => html`<measure-picture picture="floodplain"></measure-picture>`,
  stage: (view, { task }) =>
    html`<river-stage
      class="stage"
      .view=${view}
      .own=${view.seat ?? undefined}
      .turns=${task === 'decide' && view.seat !== null ? [view.seat] : []}
      .isTable=${task === 'continue'}
    ></river-stage>`,
  references: REFERENCES.map(({ icon, label, render }) => ({ icon, title: label, render })),
  describeMove: ({ type }) => (type === 'continue' ? null : localize(playMessages).waiting),
};
