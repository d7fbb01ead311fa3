import { html, type TemplateResult } from 'lit';
import { roomCodeOf } from '../../room/protocol/wire.ts';
import { shortAddress } from '../../room/link/join-addresses.ts';
import { localize } from '../../ui/localize.ts';
import '../../ui/qr-code.ts';
import { unitLinks } from '../links.ts';
import { voteMessages } from './messages.ts';

/** How pupils get to the votes, or why they cannot. */
export function joinPicture(address?: string, room?: string): TemplateResult {
  const text = localize(voteMessages);
  if (!address || !room) return html`<p class="notice">${text.noRelay}</p>`;
  return html`<div class="join">
    <qr-code .text=${address + unitLinks.vote(room)}></qr-code>
    <div class="stack">
      <p>${text.scan}</p>
      <p><b>${shortAddress(address)}/${unitLinks.vote()}</b></p>
      <p class="figure">${roomCodeOf(room)}</p>
    </div>
  </div>`;
}
