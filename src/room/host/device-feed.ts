import type { HostReply, Snapshot } from '../protocol/replies.ts';

// A whole snapshot holds the pack, so a device must not be able to ask for them without end.
const MAX_RESTARTS = 5;
const RESTART_WINDOW_MS = 10_000;

function changedFields(sent: Snapshot, next: Snapshot): Partial<Snapshot> {
  const changed = Object.entries(next).filter(([field, value]) => {
    const old = sent[field as keyof Snapshot];
    // The view is made once for each state, and is too large to compare letter by letter.
    if (field === 'present') return old !== value;
    return old !== value && JSON.stringify(old) !== JSON.stringify(value);
  });
  return Object.fromEntries(changed);
}

/** What one connected device has been told, and what it is still owed. */
export class DeviceFeed {
  private sent: Snapshot | null = null;
  private number = 0;
  private owed: HostReply[] = [];
  private restarts: number[] = [];

  /** Makes the next update a whole snapshot. A device that is turned down asks again. */
  restart(now: number): void {
    this.restarts = this.restarts.filter((time) => now - time < RESTART_WINDOW_MS);
    if (this.restarts.length >= MAX_RESTARTS) return;
    this.restarts.push(now);
    this.sent = null;
  }

  owe(reply: HostReply): void {
    this.owed.push(reply);
  }

  /** The update comes first, so that an answered device already sees what its move did. */
  drain(snapshot: Snapshot): HostReply[] {
    const fields = this.sent ? changedFields(this.sent, snapshot) : snapshot;
    const replies = this.owed;
    if (Object.keys(fields).length > 0) {
      this.number = this.sent ? this.number + 1 : 0;
      replies.unshift({ type: 'update', number: this.number, fields });
    }
    this.sent = snapshot;
    this.owed = [];
    return replies;
  }
}
