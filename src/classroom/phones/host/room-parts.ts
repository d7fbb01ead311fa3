import { html, nothing, type TemplateResult } from 'lit';
import { Smartphone, WifiOff } from 'lucide';
import { cleanName } from '../../../common/text.ts';
import type { TableState } from '../../../games/inundo/rules/state.ts';
import { askToConfirm } from '../../../ui/confirm-dialog.ts';
import { icon } from '../../../ui/icon.ts';
import { localize } from '../../../ui/localize.ts';
import type { OpenRoom } from '../../../room/host/open-room.ts';
import type { Member } from '../../../room/host/room.ts';
import { hostMessages } from './messages.ts';

const TAG_LENGTH = 3;

export function memberName({ id, name }: Member): string {
  return cleanName(name) || localize(hostMessages).device(id.slice(0, TAG_LENGTH));
}

export function presenceMark({ host }: OpenRoom, { id }: Member): TemplateResult {
  const text = localize(hostMessages);
  const isOnline = host.online.has(id);
  return html`${icon(isOnline ? Smartphone : WifiOff)}
    <span class="visually-hidden">${isOnline ? text.connected : text.disconnected}</span>`;
}

export function describeAudience(size: number, { phase, audienceSize }: TableState): string {
  const text = localize(hostMessages);
  return text.audience(size) + (phase === 'election' ? ` · ${text.ballots(audienceSize)}` : '');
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
