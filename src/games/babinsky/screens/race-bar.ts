import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { BookOpen, Download, FastForward, Flag, House, Pause, Undo2, type IconNode } from 'lucide';
import { AppElement } from '../../../ui/app-element.ts';
import { icon } from '../../../ui/icon.ts';
import '../../../ui/language-switch.ts';
import { localize } from '../../../ui/localize.ts';
import { advances } from '../../../ui/rest.ts';
import { GAME_TITLE } from '../name-messages.ts';
import { stateOf } from '../game.ts';
import type { Race } from '../rules/race.ts';
import { peopleIn } from '../rules/setup.ts';
import { playMessages } from './messages.ts';
import { links } from '../../../common/links.ts';

type Control = `race-${'undo' | 'stop' | 'pause' | 'fast' | 'rules'}`;

/**
 * The bar above the board.
 * @fires race-undo
 * @fires race-stop - to end the race while the others play on for places
 * @fires race-pause - only when computers alone play
 * @fires race-fast
 * @fires race-rules
 * @fires download
 */
@customElement('race-bar')
export class RaceBar extends AppElement {
  static override styles = css`
    :host {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: space-between;
      padding: var(--space-2) var(--space-4);
    }

    h1 {
      flex: 1 1 0;
      overflow: hidden;
      font-size: var(--text-heading);
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    @media (width <= 76rem) {
      .label {
        display: none;
      }
    }

    @media (width <= 40rem) {
      h1 {
        position: absolute;
        width: 1px;
        clip-path: inset(50%);
      }
    }
  `;

  @property({ attribute: false }) race!: Race;
  @property({ type: Boolean }) canUndo = false;
  @property({ type: Boolean }) isFast = false;
  @property({ type: Boolean }) isPaused = false;

  override render(): TemplateResult {
    const text = localize(playMessages);
    const { status, escaped } = stateOf(this.race);
    return html`
      <a class="button quiet" href=${links.home()} aria-label=${text.home}>${icon(House)}</a>
      <h1>${GAME_TITLE}</h1>
      ${status === 'playing' && escaped.length > 0 ? this.button('race-stop', Flag, text.endRace) : nothing}
      ${
        peopleIn(this.race.setup).length > 0
          ? this.button('race-undo', Undo2, text.undo, { isDisabled: !this.canUndo })
          : this.button('race-pause', Pause, text.pause, { isOn: this.isPaused })
      }
      ${this.button('race-fast', FastForward, text.fast, { isOn: this.isFast })}
      ${this.button('race-rules', BookOpen, text.rules)}
      ${this.button('download', Download, text.saveFile)}
      <language-switch></language-switch>
    `;
  }

  private button(
    event: Control | 'download',
    shape: IconNode,
    label: string,
    { isOn, isDisabled = false }: { isOn?: boolean; isDisabled?: boolean } = {},
  ): TemplateResult {
    return html`
      <button
        class="button quiet"
        title=${label}
        aria-label=${label}
        aria-pressed=${ifDefined(isOn)}
        ${event === 'race-undo' ? advances(isDisabled) : nothing}
        @click=${() => isDisabled || this.emit(event)}
      >
        ${icon(shape)} <span class="label">${label}</span>
      </button>
    `;
  }
}

declare global {
  interface AppEvents {
    'race-undo': undefined;
    'race-stop': undefined;
    'race-pause': undefined;
    'race-fast': undefined;
    'race-rules': undefined;
  }
  interface HTMLElementTagNameMap {
    'race-bar': RaceBar;
  }
}
