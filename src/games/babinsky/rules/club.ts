import { at, sumBy, unique } from '../../../common/lists.ts';
import { COLOURS } from './board.ts';
import type { Race } from './race.ts';
import type { Player } from './setup.ts';
import { placeAmong, standings } from './standings.ts';
import type { State } from './state.ts';

export interface Finisher extends Player {
  seat: number;
  place: number;
  money: number;
  moneyPlace: number;
}

/** Stands on its own, so that the tables outlive a deleted race. */
export interface ClubResult {
  /** The race's seed, which a copy of it shares, so that no race counts twice. */
  race: string;
  playedAt: number;
  finishers: readonly Finisher[];
}

export interface Club {
  id: string;
  name: string;
  updatedAt: number;
  results: readonly ClubResult[];
}

export interface Member extends Player {
  seat: number;
  races: number;
  /** How often first, second, third and fourth. */
  places: readonly number[];
  money: number;
  moneyWins: number;
}

export type Ranked = Member & { rank: number };

/** Enters a race that is over, and takes out one whose end has been undone. */
export function withRace(club: Club, race: Race, state: State): Club {
  const others = club.results.filter((result) => result.race !== race.seed);
  if (state.status !== 'over') return { ...club, results: others };
  const finishers = standings(state).map(({ seat, place, money, moneyPlace }) => {
    return { ...at(race.setup.players, seat), seat, place, money, moneyPlace };
  });
  const results = [...others, { race: race.seed, playedAt: race.startedAt, finishers }];
  return { ...club, results: results.sort((a, b) => a.playedAt - b.playedAt) };
}

/** A member is known by name whatever its capitals, or else by colour. */
export function memberKey({ name, isComputer }: Player, seat: number): string {
  return JSON.stringify([name.trim().normalize().toLowerCase() || seat, isComputer]);
}

/** The same tables, with a number for each name. */
export function withNumberedMembers(club: Club): Club {
  const keyOf = (finisher: Finisher): string => memberKey(finisher, finisher.seat);
  const keys = unique(club.results.flatMap(({ finishers }) => finishers.map(keyOf)));
  const results = club.results.map((result) => ({
    ...result,
    finishers: result.finishers.map((each) => ({
      ...each,
      name: `#${keys.indexOf(keyOf(each)) + 1}`,
    })),
  }));
  return { ...club, results };
}

function members({ results }: Club): Member[] {
  const careers = new Map<string, Finisher[]>();
  for (const finisher of results.flatMap(({ finishers }) => finishers)) {
    const key = memberKey(finisher, finisher.seat);
    const career = careers.get(key) ?? [];
    career.push(finisher);
    careers.set(key, career);
  }
  return Array.from(careers.values(), (career) => {
    const { name, isComputer, seat } = at(career, 0);
    return {
      name,
      isComputer,
      seat,
      races: career.length,
      places: COLOURS.map((_, index) => career.filter(({ place }) => place === index + 1).length),
      money: sumBy(career, ({ money }) => money),
      moneyWins: career.filter(({ moneyPlace }) => moneyPlace === 1).length,
    };
  });
}

function ranked(club: Club, compare: (a: Member, b: Member) => number): Ranked[] {
  const all = members(club).sort(compare);
  return all.map((member) => ({ ...member, rank: placeAmong(all, member, compare) }));
}

/** Like a medal table: most first places, then most second places, and so on. */
export function tableByPlace(club: Club): Ranked[] {
  return ranked(
    club,
    (a, b) => b.places.map((count, index) => count - at(a.places, index)).find(Boolean) ?? 0,
  );
}

export function tableByMoney(club: Club): Ranked[] {
  return ranked(club, (a, b) => b.money - a.money);
}
