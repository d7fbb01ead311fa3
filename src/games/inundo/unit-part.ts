import { range, sumBy } from '../../common/lists.ts';
import { localize } from '../../ui/localize.ts';
import type { UnitGame } from '../../unit/contract.ts';
import { roundCount } from './rules/setup.ts';
import { measureName, nameOfSeat } from './screens/play/wording.ts';
import { roundOffers } from './screens/print/card-sheets.ts';
import { roleSlips } from './screens/print/lesson-sheets.ts';
import { printMessages } from './screens/print/messages.ts';
import { sheetStyles } from './screens/print/paper.styles.ts';
import type { Inundo } from './types.ts';

export const unitPart: UnitGame<Inundo> = {
  ideas: ['sources', 'luck', 'exposure'],
  handOuts({ pack, tables, plan }) {
    const { sheets } = localize(printMessages);
    const groups = sumBy(tables, ({ setup }) => setup.seats.length);
    const planned = plan?.activities.filter(({ kind }) => kind === 'round').length;
    const rounds = planned ?? roundCount(pack, tables[0]?.setup.short ?? false);
    return {
      piles: [
        { name: sheets.roles, pages: range(Math.ceil(groups / 2)).flatMap(() => roleSlips(pack)) },
        { name: sheets.rounds, pages: range(groups).flatMap(() => roundOffers(pack, rounds)) },
      ],
      styles: [sheetStyles],
    };
  },
  villages: (state) => state.villages.map((_, seat) => nameOfSeat(state, seat)),
  // Hands are secret, and a phone may claim any village, so members vote only on the open cards.
  ballot(state) {
    const free = state.draft.flatMap(({ measure, takenBy }, slot) =>
      takenBy === null ? `${slot + 1}. ${measureName(state, measure)}` : [],
    );
    return state.phase === 'draft' ? { id: `${state.round}:${free.length}`, choices: free } : null;
  },
};
