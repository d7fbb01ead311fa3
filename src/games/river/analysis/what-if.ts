import { at, sum, sumBy } from '../../../common/lists.ts';
import { damStands, drownedValue, expectedDamage, sceneOf } from '../rules/damage.ts';
import { playOut } from '../bots/play-out.ts';
import { floodRecord } from '../rules/flood.ts';
import { createSetup } from '../rules/setup.ts';
import { NOTHING, type Built } from '../rules/site.ts';
import { isDamAgreed, type Table } from '../rules/state.ts';

export const WHAT_IFS = ['asPlayed', 'nothing', 'allLevees', 'allCooperate', 'otherDam'] as const;
export type WhatIfId = (typeof WHAT_IFS)[number];

/** The same floods on another river. In millions; `asPlayed` is the game itself. */
export interface WhatIf {
  id: WhatIfId;
  hasDam: boolean;
  /** By seat. */
  works: readonly (readonly Built[])[];
  damage: readonly number[];
  total: number;
  /** The total to expect of these works, whatever the dice, with nobody evacuating. */
  expected: number;
}

/** Every village makes the choice in the night that it really made, so only the works differ. */
function replayed(table: Table, id: WhatIfId, works: WhatIf['works'], hasDam: boolean): WhatIf {
  const { pack, history } = table;
  const floods = history.map((record) =>
    floodRecord(pack, {
      ...record,
      hasDam: damStands(pack, hasDam, record.round),
      villages: record.villages.map(({ evacuated }, seat) => ({
        evacuated,
        built: at(works, seat),
      })),
    }),
  );
  const damage = works.map((_, seat) => sumBy(floods, ({ villages }) => at(villages, seat).damage));
  const expected = sumBy(floods, ({ round, hasDam }) => {
    const { sites, river } = sceneOf(pack, works, round, hasDam);
    return sum(
      sites.map(
        (site, seat) =>
          expectedDamage(pack, site, at(river, seat)) + drownedValue(pack, seat, hasDam, round),
      ),
    );
  });
  return { id, hasDam, works, damage, total: sum(damage), expected };
}

/** What neighbourly mayors would have built with the same gold, not knowing the floods. */
function cooperating({ pack, villages, history, rounds }: Table): WhatIf['works'] {
  const seats = villages.map(({ village }) => ({
    village,
    name: '',
    mayor: 'neighbourly' as const,
  }));
  const setup = createSetup({ code: '', seats, rounds, stagedDice: history.map(({ die }) => die) });
  const { state } = playOut({ ...pack, rules: { ...pack.rules, damRound: 0 } }, setup, '');
  return state.villages.map(({ built }) => built);
}

/** Null where the game had no such choice. Only `asPlayed` and `otherDam` can have a dam. */
export function whatIf(table: Table, id: WhatIfId): WhatIf | null {
  const { pack, villages, dam } = table;
  const played = villages.map(({ built }) => built);
  switch (id) {
    case 'asPlayed':
      return replayed(table, id, played, isDamAgreed(table));
    case 'otherDam':
      return dam && replayed(table, id, played, !isDamAgreed(table));
    case 'nothing':
      return replayed(
        table,
        id,
        villages.map(() => NOTHING),
        false,
      );
    case 'allCooperate':
      return replayed(table, id, cooperating(table), false);
    case 'allLevees': {
      const levee = pack.cards.find(({ effect }) => effect === 'levee');
      return levee
        ? replayed(
            table,
            id,
            villages.map(() => [{ card: levee.id, round: levee.fromRound }]),
            false,
          )
        : null;
    }
  }
}
