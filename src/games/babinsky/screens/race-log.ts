import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { range } from '../../../common/lists.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { localize } from '../../../ui/localize.ts';
import type { Race } from '../rules/race.ts';
import { pawnIcon, teamStyle } from './art/pawn-art.ts';
import { playMessages } from './messages.ts';
import { logLines } from './wording.ts';

const ACTIONS_SHOWN = 80;

/** The latest events, newest first. */
@customElement('race-log')
export class RaceLog extends AppElement {
  static override styles = css`
    ol.panel {
      height: 100%;
      margin: 0;
      padding: var(--space-3);
      overflow-y: auto;
      font-size: var(--text-small);
      line-height: 1.25;
      list-style: none;
    }

    li {
      display: flex;
      gap: var(--space-3);
      padding: var(--space-1) var(--space-2);
      border-radius: var(--radius-small);
      overflow-wrap: anywhere;
    }

    .notable {
      background: var(--team-pale);
      font-weight: 600;
    }
  `;

  @property({ attribute: false }) race!: Race;
  /** How many actions have been shown on the board. */
  @property({ type: Number }) length = 0;

  override render(): TemplateResult {
    const lines = range(Math.min(ACTIONS_SHOWN, this.length + 1)).flatMap((age) =>
      logLines(this.race, this.length - age).reverse(),
    );
    return html`
      <ol class="panel" tabindex="0" aria-label=${localize(playMessages).log}>
        ${lines.map(
          ({ seat, text, isNotable }) =>
            html`<li class=${isNotable ? 'notable' : ''} style=${teamStyle(seat)}>
              ${pawnIcon(seat)} ${text}
            </li>`,
        )}
      </ol>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'race-log': RaceLog;
  }
}
