import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { OpenRoom } from '../../../room/host/open-room.ts';
import type { Member } from '../../../room/host/room.ts';
import './device-button.ts';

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
