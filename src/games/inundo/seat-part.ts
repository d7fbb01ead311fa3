import { html, nothing } from 'lit';
import * as v from 'valibot';
import type { SeatGame } from '../../classroom/phones/contract.ts';
import { inBothLanguages } from '../../common/language.ts';
import { at } from '../../common/lists.ts';
import type { Seat } from '../../engine/rules.ts';
import { packSchema } from './pack/pack-schema.ts';
import type { Pack } from './pack/pack.ts';
import { candidatesOf } from './rules/election.ts';
import { isUnderWay } from './rules/remarks.ts';
import { DEFAULT_SETTINGS, type Settings } from './rules/settings.ts';
import type { GameView } from './rules/state.ts';
import { villageName } from './rules/villages.ts';
import './screens/board/village-map.ts';
import { describeMove } from './screens/phones/describe-move.ts';
import { references } from './screens/phones/references.ts';
import './screens/play/game-stage.ts';
import type { Inundo } from './types.ts';

const packs = new WeakMap<object, Pack | null>();

export const seatPart: SeatGame<Inundo> = {
  viewOf({ pack: sent, history, present }) {
    if (!packs.has(sent)) packs.set(sent, v.parse(v.fallback(v.nullable(packSchema), null), sent));
    const pack = packs.get(sent);
    // The rest is the rules' own output, and the host is its authority.
    return pack ? ({ ...present, pack, history } as GameView) : null;
  },
  isOver: ({ phase }) => phase === 'over',
  villageOf({ pack, villages }, seat) {
    const village = at(villages, seat);
    const name = inBothLanguages((language) => villageName(pack, village, language));
    return { name, mark: village.card };
  },
  roundOf: (view) => (isUnderWay(view) ? view : null),
  picture: () => html`<village-map compact></village-map>`,
  stage(view, { task, settings }) {
    const seat = view.phase === 'over' ? view.seat : null;
    if (seat !== null) void import('./screens/debrief/village-debrief.ts');
    const shownSettings = (settings ?? DEFAULT_SETTINGS) as Settings;
    return html`<game-stage
      class="stage"
      .view=${view}
      .turns=${task === 'decide' ? [view] : []}
      .settings=${shownSettings}
      .isTable=${task === 'continue'}
    >
      ${seat !== null ? html`<village-debrief .state=${view} .seat=${seat}></village-debrief>` : nothing}
    </game-stage>`;
  },
  ballot(view, cast) {
    void import('./screens/play/ending/ballot-form.ts');
    return html`<ballot-form
      .state=${view}
      .candidates=${candidatesOf(view)}
      @ballot=${({ detail }: { detail: readonly Seat[] }) => cast({ type: 'audienceBallot', ranking: detail })}
    ></ballot-form>`;
  },
  references,
  describeMove,
};
