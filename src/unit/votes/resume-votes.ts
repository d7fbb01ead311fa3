import { relayAddress } from '../../room/link/find-relay.ts';
import { OpenRecord } from '../../storage/open-record.ts';
import { openLessonOf } from '../unit-page-base.ts';
import { recordKind } from '../unit.record.ts';
import { VoteRoom } from './vote-room.ts';

/** Lets a unit's pupils go on advising their mayors. A room that is still open stays as it is. */
export async function resumeVotes(id: string): Promise<void> {
  const unit = await OpenRecord.open(recordKind, id);
  const relay = relayAddress();
  if (!unit.ok || !relay) return;
  VoteRoom.of(unit.value, await openLessonOf(unit.value.data), relay).ask('game');
}
