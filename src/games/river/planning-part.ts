import { html } from 'lit';
import * as v from 'valibot';
import type { Planning } from '../../classroom/planning/contract.ts';
import { range } from '../../common/lists.ts';
import { ownNames } from '../../common/seat-names.ts';
import { localize } from '../../ui/localize.ts';
import { mayorMessages } from './bots/messages.ts';
import { riverLinks } from './links.ts';
import { MIN_VILLAGES } from './pack/pack.ts';
import { createSetup, LENGTHS, MAYOR_IDS, variantSchema } from './rules/setup.ts';
import { pacing, planningMessages } from './screens/planning.ts';
import type { River } from './types.ts';

/** From here on, Inundo's four groups on one screen leave most pupils waiting. */
const LARGE_CLASS = 17;
const flag = v.optional(v.boolean());

export const planningPart: Planning<River> = {
  ...pacing,
  name: () => localize(planningMessages).name,
  advice: ({ students, equipment }) =>
    equipment === 'screen' && students >= LARGE_CLASS ? localize(planningMessages).advice : null,
  minSeats: MIN_VILLAGES,
  equipment: ['screen', 'devices', 'phones'],
  optionsSchema: v.object({
    ...v.partial(variantSchema).entries,
    settings: v.optional(v.object({ realDice: flag, waitForDie: flag })),
  }),
  lengths: (_, options) =>
    LENGTHS.map((rounds) => ({
      label: localize(planningMessages).lengths[rounds],
      rounds,
      isOn: rounds === options.rounds,
      change: { rounds },
    })),
  switches({ election, mixedFloods, settings: { realDice } }) {
    const text = localize(planningMessages);
    return [
      { ...text.election, isOn: election, change: { election: !election }, setsPace: true },
      { ...text.mixedFloods, isOn: mixedFloods, change: { mixedFloods: !mixedFloods } },
      { ...text.realDice, isOn: realDice, change: { settings: { realDice: !realDice } } },
    ];
  },
  floods: ({ floods }, { rounds }) =>
    range(rounds).map(() =>
      floods.map(({ die, name, years }) => ({ die, name: localize(name), size: `Q${years}` })),
    ),
  mayors: () => MAYOR_IDS.map((id) => ({ id, ...localize(mayorMessages)[id] })),
  opponents: ['selfish', 'engineer', 'neighbourly', 'naturalist'],
  ownSeat: 3,
  async withTown(pack, id) {
    const [{ loadTown }, { withTown }] = await Promise.all([
      import('../../laboratory/load-town.ts'),
      import('./pack/own-town.ts'),
    ]);
    const town = await loadTown(id);
    const housed = town && withTown(pack, town);
    return housed ? { ...housed, town: id } : null;
  },
  describeVillage: () => '',
  ownNames,
  motto: () => localize(planningMessages).motto,
  async picture() {
    const [{ riverPack }, { startGame }] = await Promise.all([
      import('./pack/shipped-packs.ts'),
      import('./rules/round.ts'),
      import('./screens/valley/river-valley.ts'),
    ]);
    const pack = riverPack();
    const seats = pack.villages.map(({ id }) => ({ village: id, name: '', mayor: null }));
    const table = startGame(pack, createSetup({ code: '', seats }));
    return html`<river-valley style="height: 9.5rem" .table=${table}></river-valley>`;
  },
  links: riverLinks,
};
