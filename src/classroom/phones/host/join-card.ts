import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { AppElement } from '../../../ui/app-element.ts';
import { localize } from '../../../ui/localize.ts';
import '../../../ui/qr-code.ts';
import { builtInRelay, findRelay, relayAddress } from '../../../room/link/find-relay.ts';
import { joinAddresses, shortAddress } from '../../../room/link/join-addresses.ts';
import { printRoomCode } from '../../../room/protocol/room-code.ts';
import { roomCodeOf } from '../../../room/protocol/wire.ts';
import { hostMessages } from './messages.ts';
import { links } from '../../../common/links.ts';

/** How to get into a room, large enough for the back row. */
@customElement('join-card')
export class JoinCard extends AppElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      justify-items: center;
      gap: var(--space-2);
      text-align: center;
    }

    qr-code {
      width: min(100%, 46vh);
    }

    .address {
      display: block;
      color: var(--brand);
      font-size: var(--text-heading);
      line-height: 1.2;
      overflow-wrap: anywhere;
    }

    .code {
      padding: 0.05em 0.4em;
      border-radius: var(--radius);
      background: var(--brand);
      color: white;
      font: var(--text-fluid-title) / 1.2 var(--font-display);
      letter-spacing: 0.08em;
      white-space: nowrap;
    }

    .notice {
      text-align: start;
    }
  `;

  /** The room's id. */
  @property() room = '';
  @state() private addresses?: readonly string[];
  @state() private chosen = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.findAddresses();
    this.listen(window, 'online', () => void this.findAddresses());
  }

  private async findAddresses(): Promise<void> {
    const { addresses = [] } = (await findRelay()) ?? {};
    const relay = relayAddress() ?? location.href;
    // On a phone, this copy of the app would not know a relay that was typed in here.
    const page = relay === builtInRelay() ? location.href : relay;
    this.addresses = joinAddresses(page, relay, addresses);
    this.chosen = 0;
  }

  override render(): TemplateResult | typeof nothing {
    if (!this.addresses) return nothing;
    const text = localize(hostMessages).join;
    const address = this.addresses[this.chosen];
    const route = links.room(this.room);
    const directions = address
      ? html`
          <qr-code .text=${address + route} .label=${text.qr}></qr-code>
          <p>
            ${text.scan} <strong class="address">${shortAddress(address)}</strong> ${text.andType}
          </p>
        `
      : html`
          <p class="notice">${text.ownDeviceOnly}</p>
          <p><a class="button quiet" href=${route} target="_blank">${text.tryHere}</a></p>
        `;
    return html`
      ${directions}
      <p class="code">
        <span class="visually-hidden">${text.code}:</span> ${printRoomCode(roomCodeOf(this.room))}
      </p>
      ${address?.startsWith('http:') ? html`<p class="hint">${text.screensLock}</p>` : nothing}
      ${this.addresses.length > 1 ? this.renderChoice(this.addresses) : nothing}
    `;
  }

  private renderChoice(addresses: readonly string[]): TemplateResult {
    const choose = ({ target }: Event): void => {
      this.chosen = (target as HTMLSelectElement).selectedIndex;
    };
    return html`<label class="field">
      <small class="hint">${localize(hostMessages).join.address}</small>
      <select @change=${choose}>
        ${addresses.map((address) => html`<option>${shortAddress(address)}</option>`)}
      </select>
    </label>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'join-card': JoinCard;
  }
}
