import { at, sum } from '../../common/lists.ts';
import type { Plan } from '../../lesson/plan.ts';
import { scheduleOf, type Slot } from './schedule.ts';

export const MINUTE = 60_000;
/** A game that has rested for longer is being taken up in another lesson. */
const LONGEST_PAUSE = 15 * MINUTE;

/** Where a game stands, in the timetable's terms. */
export interface Moment<Move = unknown> {
  phase: 'round' | 'election' | 'over';
  round: number;
  /** While there are rounds to give up. The move makes this one the last, or takes that back. */
  earlyEnd?: { isCalled: boolean; hasElection: boolean; move: Move };
}

/** Ties the timetable to the wall clock. */
export interface Sitting {
  /** Which of the separate lessons this is. */
  session: number;
  startedAt: number;
  /** When the game last moved. */
  movedAt: number;
}

/** The part of the timetable that the game is in. Unplanned rounds fall to the last planned one. */
export function currentSlot(plan: Plan, { phase, round }: Moment): Slot | undefined {
  if (phase === 'over') return undefined;
  return scheduleOf(plan).findLast((slot) =>
    slot.kind === 'election' ? phase === 'election' : (slot.round ?? Infinity) <= round,
  );
}

/** The sitting after a move. A new one starts on time, or at the top of the next lesson. */
export function sittingAfterMove(
  plan: Plan,
  moment: Moment,
  before: Sitting | undefined,
  now: number,
): Sitting {
  if (before && now - before.movedAt <= LONGEST_PAUSE) return { ...before, movedAt: now };
  if (before && moment.round > 1 && before.session < plan.sessions.length - 1) {
    return { session: before.session + 1, startedAt: now, movedAt: now };
  }
  const { session = 0, start = 0 } = currentSlot(plan, moment) ?? {};
  return { session, startedAt: now - start * MINUTE, movedAt: now };
}

export function bellOf(plan: Plan, { session, startedAt }: Sitting): number {
  return startedAt + at(plan.sessions, Math.min(session, plan.sessions.length - 1)) * MINUTE;
}

/** Whole minutes since the current step should have ended. */
export function minutesBehind(plan: Plan, moment: Moment, sitting: Sitting, now: number): number {
  const slot = currentSlot(plan, moment);
  if (!slot || now - sitting.movedAt > LONGEST_PAUSE) return 0;
  const before = (session: number): number => sum(plan.sessions.slice(0, session));
  const due = before(slot.session) - before(sitting.session) + slot.start + slot.minutes;
  return Math.max(0, Math.floor((now - sitting.startedAt) / MINUTE - due));
}
