import { at, sumBy } from '../../../common/lists.ts';
import { meanBreakdown, type Breakdown } from './breakdown.ts';
import type { GameResult } from './simulate.ts';

interface PlaceTotals {
  damage: number;
  wins: number;
  breakdown: Breakdown;
}

/** Means over a series of games. It keeps only totals, so any number of games fits in memory. */
export class Tally {
  games = 0;
  private dams = 0;
  private underLine = 0;
  private places: PlaceTotals[] = [];
  private readonly builders = new Map<string, number>();

  add({ dam, underLine, villages }: GameResult): void {
    this.games++;
    this.dams += Number(dam);
    this.underLine += Number(underLine);
    this.places = villages.map(({ damage, won, breakdown }, seat) => {
      const before = this.places[seat];
      return {
        damage: damage + (before?.damage ?? 0),
        wins: Number(won) + (before?.wins ?? 0),
        breakdown: before ? meanBreakdown([before.breakdown, breakdown], 1) : breakdown,
      };
    });
    for (const card of villages.flatMap(({ built }) => [...new Set(built)])) {
      this.builders.set(card, (this.builders.get(card) ?? 0) + 1);
    }
  }

  place(seat: number): PlaceTotals {
    const { damage, wins, breakdown } = at(this.places, seat);
    return {
      damage: damage / this.games,
      wins: wins / this.games,
      breakdown: meanBreakdown([breakdown], this.games),
    };
  }

  /** Of one village. */
  get damage(): number {
    return sumBy(this.places, ({ damage }) => damage) / (this.games * this.places.length);
  }

  get shares(): { dam: number; underLine: number } {
    return { dam: this.dams / this.games, underLine: this.underLine / this.games };
  }

  /** The share of villages that built each card, the commonest first. */
  get built(): { card: string; share: number }[] {
    return [...this.builders]
      .map(([card, villages]) => ({ card, share: villages / (this.games * this.places.length) }))
      .sort((a, b) => b.share - a.share);
  }
}
