import type { GameTypes } from '../../engine/rules.ts';
import { newId } from '../../platform/ids.ts';
import type { Reach } from '../link/sockets.ts';
import {
  EMPTY_SNAPSHOT,
  parseReply,
  type Denial,
  type HostReply,
  type Outcome,
  type Snapshot,
} from '../protocol/replies.ts';
import {
  PROTOCOL_VERSION,
  type DeviceRequest,
  type Place,
  type PlayRequest,
} from '../protocol/requests.ts';

type Setback = Exclude<Outcome, 'done'> | 'placeTaken';

type PlaceRequest = Extract<DeviceRequest, { type: 'take' | 'leave' }>;
/** What a device has asked for, and has had no answer to. */
export type Unanswered = PlayRequest | PlaceRequest;

declare global {
  interface AppEvents {
    setback: Setback;
  }
}

/**
 * A device's side of a room. It keeps what it was last told. It asks for one thing at a time, also
 * with no connection, and repeats that until it is answered.
 * @fires change - when anything that a screen shows changes
 * @fires setback - when something that it asked for was not granted
 */
export class SeatClient extends EventTarget {
  snapshot: Snapshot = EMPTY_SNAPSHOT;
  reach: Reach = 'nowhere';
  denial: Denial | null = null;
  /** The last update's number, or null while a whole snapshot is awaited. */
  private number: number | null = null;
  private placing: PlaceRequest | null = null;

  constructor(
    private readonly send: (text: string) => void,
    /** The moves that have not been answered yet. */
    public pending: PlayRequest | null = null,
  ) {
    super();
  }

  get isInStep(): boolean {
    return this.number !== null;
  }

  get unanswered(): Unanswered | null {
    return this.pending ?? this.placing;
  }

  /** Whatever was missed in between, everything is asked for afresh. */
  setReach(reach: Reach): void {
    this.reach = reach;
    this.number = null;
    this.repeat();
    this.changed();
  }

  /** Asks again for whatever is outstanding. It is safe at any time. */
  repeat(): void {
    if (!this.isInStep) this.request({ type: 'hello', version: PROTOCOL_VERSION });
    else if (this.unanswered) this.request(this.unanswered);
  }

  take(place: Place, name: string): void {
    this.ask({ type: 'take', place, name });
  }

  leave(): void {
    this.ask({ type: 'leave' });
  }

  play(moves: readonly GameTypes['move'][]): void {
    const { basis } = this.snapshot;
    if (basis) this.ask({ type: 'play', id: newId(), basis, moves: [...moves] });
  }

  receive(text: string): void {
    const reply = parseReply(text);
    if (!reply) return;
    this.reach = 'host';
    if (reply.type === 'update') this.update(reply);
    else if (reply.type === 'denied') {
      this.denial = reply.reason;
      this.number = null;
      this.placing = null;
    } else if (reply.type === 'placeTaken') {
      if (this.placing) this.report('placeTaken');
      this.placing = null;
    } else if (reply.id === this.pending?.id) {
      this.pending = null;
      if (reply.outcome !== 'done') this.report(reply.outcome);
    }
    this.changed();
  }

  private update({ number, fields }: Extract<HostReply, { type: 'update' }>): void {
    if (number !== 0 && number - 1 !== this.number) {
      if (this.isInStep) this.setReach(this.reach);
      return;
    }
    this.number = number;
    this.denial = null;
    this.snapshot = { ...(number === 0 ? EMPTY_SNAPSHOT : this.snapshot), ...fields };
    this.settlePlacing();
    if (number === 0) this.repeat();
  }

  private ask(request: Unanswered): void {
    if (this.unanswered) return;
    if (request.type === 'play') this.pending = request;
    else this.placing = request;
    if (this.isInStep) this.request(request);
    this.settlePlacing();
    this.changed();
  }

  /** The snapshot is the answer: the device has its place, or has none that it may still leave. */
  private settlePlacing(): void {
    const { lobby, mayLeave } = this.snapshot;
    if (this.placing?.type === 'take' ? !lobby : !mayLeave) this.placing = null;
  }

  private request(request: DeviceRequest): void {
    if (this.reach !== 'nowhere') this.send(JSON.stringify(request));
  }

  private report(setback: Setback): void {
    this.dispatchEvent(new CustomEvent('setback', { detail: setback }));
  }

  private changed(): void {
    this.dispatchEvent(new Event('change'));
  }
}
