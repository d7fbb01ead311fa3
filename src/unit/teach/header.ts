import { html, nothing, type TemplateResult } from 'lit';
import { House, SkipForward, Smartphone } from 'lucide';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import { advances } from '../../ui/rest.ts';
import type { Unit } from '../model/unit.ts';
import { partName } from '../part-names.ts';
import { voteMessages } from '../votes/messages.ts';
import { teachMessages } from './messages.ts';
import type { Step } from './steps.ts';

export const MINUTE_MS = 60_000;

interface HeaderSetting {
  /** How many have joined. */
  phones: number;
  leave: () => void;
  skip: () => void;
  showJoin: () => void;
}

/** The part's name and clock, and the ways out of it. */
export function presenterHeader(
  { position, way }: Unit,
  part: Step['part'],
  { phones, leave, skip, showJoin }: HeaderSetting,
): TemplateResult {
  const text = localize(teachMessages);
  const spent = Math.floor((Date.now() - (position.since ?? Date.now())) / MINUTE_MS);
  const join = html`<button
    class="button quiet"
    aria-label=${localize(voteMessages).phones(phones)}
    @click=${showJoin}
  >
    ${icon(Smartphone)} ${phones}
  </button>`;
  return html`<header>
    <button class="button quiet" aria-label=${text.leave} title=${text.leave} @click=${leave}>
      ${icon(House)}
    </button>
    <h1>${partName(part)}</h1>
    ${way === 'phones' ? join : nothing}
    <span role="timer" class=${spent >= part.minutes ? 'late' : ''}
      >${text.clock(spent, part.minutes)}</span
    >
    <button
      class="button quiet"
      aria-label=${text.skip}
      title=${text.skip}
      ${advances()}
      @click=${skip}
    >
      ${icon(SkipForward)}
    </button>
  </header>`;
}
