import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { LogOut, type IconNode } from 'lucide';
import type { Seat } from '../../../engine/rules.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { icon } from '../../../ui/icon.ts';
import '../../../ui/language-switch.ts';
import { localize } from '../../../ui/localize.ts';
import '../../../ui/modal-dialog.ts';
import type { Reference, SeatGame } from '../contract.ts';
import { villageColors, villageLabel } from '../village-label.ts';
import { seatMessages } from './messages.ts';

/** The village that a device plays, as it sees it. */
interface Playing {
  game: SeatGame;
  view: object;
  seat: Seat;
}

/**
 * Whose phone this is, and what is one step away from the game.
 * @fires vacate - to choose another place
 */
@customElement('seat-bar')
export class SeatBar extends AppElement {
  static override styles = css`
    header {
      display: flex;
      align-items: center;
      padding-inline: var(--space-4) var(--space-1);
      border-bottom: 3px solid var(--village, var(--line));
      background: var(--village-pale, none);
    }

    .who {
      flex: 1;
      min-width: 0;
      line-height: 1.1;
    }

    small {
      font-size: var(--text-small);
    }

    .name {
      overflow: hidden;
      color: var(--ink);
      font: var(--text-lead)/1.2 var(--font-display);
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    modal-dialog {
      --dialog-width: 60rem;
    }
  `;

  @property({ attribute: false }) playing?: Playing;
  @property() tableName = '';
  @property({ type: Boolean }) mayLeave = false;
  @state() private opened?: Reference;

  override render(): TemplateResult {
    const { playing, opened } = this;
    const text = localize(seatMessages);
    const village = playing?.game.villageOf(playing.view, playing.seat);
    const progress = playing?.game.roundOf(playing.view);
    const round = progress && text.round(progress.round, progress.lastRound);
    const tool = (label: string, shape: IconNode, act: () => unknown): TemplateResult =>
      html`<button class="button quiet" title=${label} aria-label=${label} @click=${act}>
        ${icon(shape)}
      </button>`;
    const references = playing?.game.references.map((reference) =>
      tool(reference.title(), reference.icon, () => (this.opened = reference)),
    );
    return html`
      <header style=${village ? villageColors(village) : ''}>
        <div class="who">
          ${village ? html`<h1 class="name">${villageLabel(village)}</h1>` : html`<p class="name">Inundo</p>`}
          <small>${[this.tableName, round].filter(Boolean).join(' · ')}</small>
        </div>
        ${this.mayLeave ? tool(text.leave, LogOut, () => this.emit('vacate')) : nothing}
        ${references ?? html`<language-switch></language-switch>`}
      </header>
      ${playing && opened ? this.renderDialog(playing, opened) : nothing}
    `;
  }

  private renderDialog({ view, seat }: Playing, reference: Reference): TemplateResult {
    const close = (): void => void (this.opened = undefined);
    return html`<modal-dialog .heading=${reference.title()} @close=${close}
      >${reference.render(view, seat)}</modal-dialog
    >`;
  }
}

declare global {
  interface AppEvents {
    vacate: undefined;
  }

  interface HTMLElementTagNameMap {
    'seat-bar': SeatBar;
  }
}
