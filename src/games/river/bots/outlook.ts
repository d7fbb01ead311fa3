import { at, range, sumBy } from '../../../common/lists.ts';
import type { Seat } from '../../../engine/rules.ts';
import { cardOf, FACES } from '../pack/pack.ts';
import { afterEvacuating, damageAt, damStands, drownedValue, siteOn } from '../rules/damage.ts';
import { siteAt, type Built, type Site } from '../rules/site.ts';
import { isDamAgreed, type Table } from '../rules/state.ts';
import { valleyOf } from '../rules/valley.ts';

/** The damage that a mayor expects in the rest of the game, if nobody builds anything more. */
export class Outlook {
  private readonly sites = new Map<number, Site[]>();

  /** @param counted - the villages whose damage the mayor cares about */
  constructor(
    private readonly table: Table,
    private readonly counted: readonly Seat[],
    private readonly hasDam = isDamAgreed(table),
  ) {}

  /** With these cards built now by this seat. */
  damage(seat: Seat, cards: readonly string[] = []): number {
    const { round, rounds, villages } = this.table;
    const built = [...at(villages, seat).built, ...cards.map((card) => ({ card, round }))];
    return sumBy(range(rounds - round + 1), (later) => this.inRound(round + later, seat, built));
  }

  private inRound(round: number, builder: Seat, built: readonly Built[]): number {
    const { pack, villages } = this.table;
    const hasDam = damStands(pack, this.hasDam, round);
    const reached = villages.slice(0, Math.max(builder, ...this.counted) + 1);
    const known =
      this.sites.get(round) ??
      villages.map((village, seat) => siteOn(pack, village.built, seat, round, hasDam));
    this.sites.set(round, known);
    const sites = reached.map((_, seat) =>
      seat === builder ? siteOn(pack, built, seat, round, hasDam) : at(known, seat),
    );
    const river = valleyOf(pack).river(sites, round, hasDam);
    return sumBy(this.counted, (seat) => {
      const floods = sumBy(FACES, (die) => {
        const damage = damageAt(pack, at(sites, seat), at(river, seat), die);
        return Math.min(damage, afterEvacuating(pack, damage));
      });
      return floods / FACES.length + drownedValue(pack, seat, hasDam, round);
    });
  }
}

/** The millions that one gold is worth in each later round in which it could be at work. */
const GOLD_YIELD = 0.12;

/** What a gold that is kept may still save, in millions. In the last round, nothing. */
export function goldWorth({ pack, round, rounds }: Table): number {
  return GOLD_YIELD * pack.rules.houseValue * (rounds - round);
}

/** The gold that cards take now and later, less the repairs that insurance would pay. */
export function goldCost(table: Table, seat: Seat, cards: readonly string[]): number {
  const { pack, round, rounds, villages } = table;
  const isInsured = siteAt(pack, at(villages, seat).built, round).insurance > 0;
  const lastBills = at(villages, seat).budget.repairs;
  return sumBy(cards, (id) => {
    const { price, upkeep, effect } = cardOf(pack, id);
    const refund = effect === 'insurance' && !isInsured ? lastBills / 2 : 0;
    // Later gold has fewer rounds left to work in: half as many, on average.
    return price + ((upkeep - refund) * (rounds - round)) / 2;
  });
}
