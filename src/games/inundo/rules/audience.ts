import type { Seat } from '../../../engine/rules.ts';
import { extended, type Trail } from './trail.ts';

export interface AudienceBallot {
  voter?: string;
  ranking: readonly Seat[];
}

/** Each trail hands its set on to the next, so that a ballot need not read all the earlier ones. */
const votersOf = new WeakMap<Trail<AudienceBallot>, Set<string | undefined>>();

export function withBallot(
  before: Trail<AudienceBallot>,
  ballot: AudienceBallot,
): { audience: Trail<AudienceBallot>; isNewVoter: boolean } {
  const voters = votersOf.get(before) ?? new Set([...before].map(({ voter }) => voter));
  const isNewVoter = ballot.voter === undefined || !voters.has(ballot.voter);
  const audience = extended(before, ballot);
  votersOf.delete(before);
  votersOf.set(audience, voters.add(ballot.voter));
  return { audience, isNewVoter };
}

/** Every unnamed ballot, and each named voter's last. */
export function countedRankings(audience: Trail<AudienceBallot>): (readonly Seat[])[] {
  const byVoter = new Map(
    [...audience].map(({ voter, ranking }, index) => [voter ?? index, ranking]),
  );
  return [...byVoter.values()];
}
