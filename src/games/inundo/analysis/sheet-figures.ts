import { at } from '../../../common/lists.ts';
import type { GameFigures, VillageFigures } from './figures.ts';
import { housesBySource } from './tallies.ts';
import { housesOfFlood } from '../pack/floods.ts';
import { ownNames } from '../rules/seat-names.ts';
import type { Seat } from '../../../engine/rules.ts';
import { floodLimit } from '../rules/villages.ts';
import { localize } from '../../../ui/localize.ts';
import { recordOf, unmarkedHouses, type SheetGame, type VillageRecord } from '../sheet/sheet.ts';

export function villageAt(
  { pack, setup }: SheetGame,
  seat: Seat,
): Pick<VillageFigures, 'name' | 'kind'> {
  const { village } = at(setup.seats, seat);
  const card = at(
    pack.villages,
    pack.villages.findIndex(({ id }) => id === village),
  );
  return { name: at(ownNames(pack, setup.seats), seat) || localize(card.name), kind: card.kind };
}

/** Charts place a round by its position, so they stop at the first that is missing. */
function unbrokenRounds(game: SheetGame, seat: Seat): VillageRecord['rounds'] {
  return recordOf(game, seat).rounds.filter(({ round }, index) => round === index + 1);
}

/** Damage by source is known only where the protected houses were entered. */
export function sheetFigures(game: SheetGame): GameFigures {
  const { pack, setup, sheet } = game;
  return {
    roundsPerYear: pack.rules.roundsPerYear,
    limit: floodLimit({ pack, short: setup.short }),
    places: pack.places,
    villages: setup.seats.map((_, seat) => ({
      ...villageAt(game, seat),
      points: sheet.points[seat] ?? undefined,
      rounds: unbrokenRounds(game, seat).map(({ flood, entry, damage }) => ({
        damage,
        unprotected: housesOfFlood(flood).length,
        bySource:
          'marks' in entry ? housesBySource(flood, unmarkedHouses(flood, entry.marks)) : undefined,
      })),
    })),
  };
}
