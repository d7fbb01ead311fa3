import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { navigate } from '../../../ui/route.ts';
import { links } from '../../../common/links.ts';
import { fail } from '../../../common/result.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { localize } from '../../../ui/localize.ts';
import { findRoom, relayAddress, type CodeProblem } from '../../../room/link/find-relay.ts';
import { isRoomId, parseRoomCode } from '../../../room/protocol/room-code.ts';
import { doorstep, doorstepStyles } from './doorstep.ts';
import { seatMessages } from './messages.ts';
import './seat-page.ts';

/** Leads from a room's id, or from its typed code, into the room. */
@customElement('room-door')
export class RoomDoor extends AppElement {
  static override styles = doorstepStyles;

  @property() room = '';
  @state() private problem?: CodeProblem;

  override connectedCallback(): void {
    super.connectedCallback();
    if (!relayAddress()) this.problem = 'noRelay';
    else if (!isRoomId(this.room)) void this.lookUp();
  }

  private async lookUp(): Promise<void> {
    this.problem = undefined;
    const code = parseRoomCode(this.room);
    const found = code ? await findRoom(code) : fail('unknownCode');
    if (!found.ok) this.problem = found.error;
    // With the id in its address, a reloaded phone needs no code and no teacher online.
    else if (this.isConnected) navigate(links.room(found.value), { replace: true });
  }

  override render(): TemplateResult {
    const { room, problem } = this;
    const text = localize(seatMessages);
    const relay = relayAddress();
    if (relay && isRoomId(room)) return html`<seat-page .relay=${relay} .room=${room}></seat-page>`;
    if (!problem) return doorstep(undefined, text.title, text.connecting);
    const actions = html`
      <a class="button primary" href=${links.join()}>${text.otherCode}</a>
      <button class="button" @click=${this.lookUp}>${text.retry}</button>
    `;
    return doorstep(undefined, text.title, text.codeProblems[problem], actions);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'room-door': RoomDoor;
  }
}
