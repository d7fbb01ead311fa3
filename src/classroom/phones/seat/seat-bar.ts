import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { BookOpen, LogOut, Map as MapIcon, PlayingCardsFan, type IconNode } from 'lucide';
import { at } from '../../../common/lists.ts';
import '../../../games/inundo/screens/board/flood-zones.ts';
import { tracesOf } from '../../../games/inundo/screens/board/village-traces.ts';
import '../../../games/inundo/screens/help/inundo-rules.ts';
import { pageMessages } from '../../../games/inundo/screens/play/page/messages.ts';
import { kindOfSeat, seatColors, seatLabel } from '../../../games/inundo/screens/play/wording.ts';
import { isUnderWay } from '../../../games/inundo/rules/remarks.ts';
import { yearOfRound } from '../../../games/inundo/rules/setup.ts';
import type { SeatView } from '../../../games/inundo/rules/state.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { icon } from '../../../ui/icon.ts';
import '../../../ui/language-switch.ts';
import { localize } from '../../../ui/localize.ts';
import '../../../ui/modal-dialog.ts';
import { seatMessages } from './messages.ts';
import '../../../games/inundo/screens/phones/own-hand.ts';

const REFERENCES = [
  ['hand', PlayingCardsFan],
  ['zones', MapIcon],
  ['rules', BookOpen],
] as const;
type Dialog = (typeof REFERENCES)[number][0];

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

    flood-zones {
      min-height: min(34rem, 100dvh - 9rem);
    }
  `;

  /** The view of the village that this device plays, if it plays one. */
  @property({ attribute: false }) view?: SeatView;
  @property() tableName = '';
  @property({ type: Boolean }) mayLeave = false;
  @state() private dialog?: Dialog;

  override render(): TemplateResult {
    const { view, dialog } = this;
    const text = localize(seatMessages);
    const round = view && isUnderWay(view) && text.round(view.round, view.lastRound);
    const tool = (label: string, shape: IconNode, act: () => unknown): TemplateResult =>
      html`<button class="button quiet" title=${label} aria-label=${label} @click=${act}>
        ${icon(shape)}
      </button>`;
    const references = REFERENCES.map(([which, shape]) =>
      tool(this.headingOf(which), shape, () => (this.dialog = which)),
    );
    return html`
      <header style=${view ? seatColors(view, view.seat) : ''}>
        <div class="who">
          ${view ? html`<h1 class="name">${seatLabel(view, view.seat)}</h1>` : html`<p class="name">Inundo</p>`}
          <small>${[this.tableName, round].filter(Boolean).join(' · ')}</small>
        </div>
        ${this.mayLeave ? tool(text.leave, LogOut, () => this.emit('vacate')) : nothing}
        ${view ? references : html`<language-switch></language-switch>`}
      </header>
      ${view && dialog ? this.renderDialog(view, dialog) : nothing}
    `;
  }

  private headingOf(dialog: Dialog): string {
    return dialog === 'hand' ? localize(seatMessages).hand : localize(pageMessages)[dialog];
  }

  private renderDialog(view: SeatView, dialog: Dialog): TemplateResult {
    const content = {
      hand: () => html`<own-hand .view=${view}></own-hand>`,
      rules: () =>
        html`<language-switch></language-switch><inundo-rules .pack=${view.pack}></inundo-rules>`,
      zones: () =>
        html`<flood-zones
          .pack=${view.pack}
          .year=${yearOfRound(view.pack, view.round)}
          .lastYear=${yearOfRound(view.pack, view.lastRound)}
          .kind=${kindOfSeat(view, view.seat)}
          .built=${tracesOf(view, at(view.villages, view.seat))}
        ></flood-zones>`,
    };
    const close = (): void => void (this.dialog = undefined);
    return html`<modal-dialog .heading=${this.headingOf(dialog)} @close=${close}
      >${content[dialog]()}</modal-dialog
    >`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'seat-bar': SeatBar;
  }
}
