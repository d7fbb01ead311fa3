import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Volume2, VolumeX } from 'lucide';
import { defineMessages } from '../common/language.ts';
import { readPreference, writePreference } from '../platform/preferences.ts';
import { AppElement } from './app-element.ts';
import { icon } from './icon.ts';
import { localize } from './localize.ts';
import type * as Synthesiser from './synthesiser.ts';

const soundMessages = defineMessages('ui.sound', { en: { name: 'Sound' }, cs: { name: 'Zvuk' } });

const switches = new EventTarget();
let isOn = readPreference('sound') === 'on';

/** Sound is off until it is switched on, and only then is the synthesiser fetched. */
export function sound(play: (synthesiser: typeof Synthesiser) => void): void {
  if (isOn) void import('./synthesiser.ts').then(play);
}

function setSoundOn(next: boolean): void {
  sound(({ silence }) => silence());
  isOn = next;
  writePreference('sound', next ? 'on' : null);
  switches.dispatchEvent(new Event('change'));
  sound(({ chime }) => chime());
}

/** Turns sound on or off, on this device. */
@customElement('sound-switch')
export class SoundSwitch extends AppElement {
  /** Shows the word beside the icon, as in a menu. */
  @property({ type: Boolean }) labelled = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(switches, 'change', () => this.requestUpdate());
  }

  override render(): TemplateResult {
    const { name } = localize(soundMessages);
    return html`<button
      part="button"
      class="button quiet"
      title=${name}
      aria-pressed=${isOn}
      @click=${() => setSoundOn(!isOn)}
    >
      ${icon(isOn ? Volume2 : VolumeX)}
      <span class=${this.labelled ? '' : 'visually-hidden'}>${name}</span>
    </button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sound-switch': SoundSwitch;
  }
}
