import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { cleanName } from '../../../common/text.ts';
import { localize } from '../../../ui/localize.ts';
import '../../../ui/modal-dialog.ts';
import type { OpenRoom } from '../../../room/host/open-room.ts';
import type { Member } from '../../../room/host/room.ts';
import { hostMessages } from './messages.ts';
import { presenceMark, RoomElement } from './room-parts.ts';

const TAG_LENGTH = 3;

function memberName({ id, name }: Member): string {
  return cleanName(name) || localize(hostMessages).device(id.slice(0, TAG_LENGTH));
}

/** A device's name and presence. It opens what the teacher can do about that device. */
@customElement('device-button')
export class DeviceButton extends RoomElement {
  static override styles = css`
    :host {
      min-width: 0;
    }

    .device {
      display: flex;
      align-items: center;
      gap: 0.25em;
      max-width: 100%;
      min-height: 1.6rem;
      padding: 0 0.5em 0 0.3em;
      border: 1px solid var(--good);
      border-radius: 1em;
      background: var(--good-pale);
    }

    .away {
      border: 1px dashed var(--danger);
      background: var(--danger-pale);
    }

    bdi {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    modal-dialog {
      font-size: var(--text-body);
    }
  `;

  @property({ attribute: false }) member!: Member;
  /** The device that the dialog is about, which stays the same when the seat changes hands. */
  @state() private asked?: Member;

  override render(): TemplateResult {
    const { open, member, asked } = this;
    return html`
      <button
        class="device ${open.host.online.has(member.id) ? '' : 'away'}"
        aria-haspopup="dialog"
        @click=${() => (this.asked = member)}
      >
        ${presenceMark(open, member)} <bdi>${memberName(member)}</bdi>
      </button>
      ${asked ? this.renderDialog(asked) : nothing}
    `;
  }

  private renderDialog(member: Member): TemplateResult {
    const text = localize(hostMessages);
    const { host } = this.open;
    const action = (label: string, hint: string, act: () => void): TemplateResult => {
      const onClick = (): void => {
        this.asked = undefined;
        act();
      };
      return html`<div class="field">
        <button class="button" @click=${onClick}>${label}</button>
        <small class="hint">${hint}</small>
      </div>`;
    };
    const freeHint = member.place?.seat === null ? '' : text.freeHint;
    return html`
      <modal-dialog .heading=${memberName(member)} @close=${() => (this.asked = undefined)}>
        <div class="stack">
          ${member.place ? action(text.free, freeHint, () => host.free(member.id)) : nothing}
          ${action(text.remove, text.removeHint, () => host.remove(member.id))}
        </div>
      </modal-dialog>
    `;
  }
}

/** Devices that hold no village, folded away under their number. */
export function deviceList(
  open: OpenRoom,
  summary: string,
  members: readonly Member[],
): TemplateResult | typeof nothing {
  if (members.length === 0) return nothing;
  return html`<details>
    <summary>${summary}</summary>
    <div class="row">
      ${repeat(
        members,
        ({ id }) => id,
        (member) => html`<device-button .open=${open} .member=${member}></device-button>`,
      )}
    </div>
  </details>`;
}

declare global {
  interface HTMLElementTagNameMap {
    'device-button': DeviceButton;
  }
}
