import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { Smartphone, WifiOff } from 'lucide';
import { stateOf, type Table } from '../../../lesson/lesson.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { askToConfirm } from '../../../ui/confirm-dialog.ts';
import { icon } from '../../../ui/icon.ts';
import { localize } from '../../../ui/localize.ts';
import type { OpenRoom } from '../../../room/host/open-room.ts';
import { audienceOf, type Member } from '../../../room/host/room.ts';
import { hostMessages } from './messages.ts';

/** A part of the teacher's screen that follows an open room. */
export class RoomElement extends AppElement {
  @property({ attribute: false }) open!: OpenRoom;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(this.open, 'change', () => this.requestUpdate());
  }

  /** Many of a room's buttons go once they are pressed. The heading then takes the focus. */
  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    if (!focused || focused.isConnected) return;
    this.renderRoot.querySelector<HTMLElement>('h1, h2')?.focus({ preventScroll: true });
  }
}

export function presenceMark({ host }: OpenRoom, { id }: Member): TemplateResult {
  const text = localize(hostMessages);
  const isOnline = host.online.has(id);
  return html`${icon(isOnline ? Smartphone : WifiOff)}
    <span class="visually-hidden">${isOnline ? text.connected : text.disconnected}</span>`;
}

export function describeAudience({ host }: OpenRoom, table: Table): string {
  const text = localize(hostMessages);
  const { vote } = host.game;
  const state = stateOf(host.lesson, table);
  const size = text.audience(audienceOf(host.room, table.id).length);
  return vote?.isOpen(state) ? `${size} · ${text.ballots(vote.ballots(state))}` : size;
}

/** Gives whether the room was closed. */
export async function askToClose(open: OpenRoom): Promise<boolean> {
  const isConfirmed = await askToConfirm(localize(hostMessages).closing);
  if (isConfirmed) open.close();
  return isConfirmed;
}

/** What stands between the room and its phones, if anything does. */
export function troubleNotice({ status }: OpenRoom): TemplateResult | typeof nothing {
  if (status === 'open' || status === 'connecting' || status === 'closed') return nothing;
  const text = localize(hostMessages);
  // The other tab may have played on, so this one starts again from what is stored.
  const takeOver = html`<button class="button" @click=${() => location.reload()}>
    ${text.runHere}
  </button>`;
  return html`<p class="notice error row" role="alert">
    ${icon(WifiOff)} ${text.status[status]} ${status === 'elsewhere' ? takeOver : nothing}
  </p>`;
}
