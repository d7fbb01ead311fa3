import { at } from '../common/lists.ts';
import type { SeatSetup } from './contract.ts';
import type { Table } from './lesson.ts';
import { dealNames } from './names.ts';

type Groups = NonNullable<Table['groups']>;

/** The seats that students may have had. With computers in all of them, they watched any. */
function openSeats(seats: readonly SeatSetup[]): readonly SeatSetup[] {
  const people = seats.filter(({ mayor }) => !mayor);
  return people.length > 0 ? people : seats;
}

/** Whether people played other villages than the teacher gave them. Their order does not matter. */
export function hasOtherVillages(
  planned: readonly SeatSetup[],
  played: readonly SeatSetup[],
): boolean {
  const villagesOf = (seats: readonly SeatSetup[]): string =>
    openSeats(seats)
      .map(({ village }) => village)
      .sort()
      .join();
  return villagesOf(planned) !== villagesOf(played);
}

/**
 * Students were told their village, not a seat's number, so each group follows its village. A group
 * whose village is gone takes one that is new at the table, or else joins the others.
 */
export function regroup(
  groups: Groups,
  planned: readonly SeatSetup[],
  played: readonly SeatSetup[],
): Groups {
  const open = openSeats(played);
  const own = open.map(
    ({ village }) => groups[planned.findIndex((old) => old.village === village)],
  );
  const unseated = groups.filter((group) => group.length > 0 && !own.includes(group));
  const seated = own.map((group) => (group?.length ? group : (unseated.shift() ?? [])));
  const joining = dealNames(unseated.flat(), open.length);
  return played.map((seat) => {
    const index = open.indexOf(seat);
    return index < 0 ? [] : [...at(seated, index), ...at(joining, index)];
  });
}
