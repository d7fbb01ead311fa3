import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Bot } from 'lucide';
import { at } from '../../../../../common/lists.ts';
import { icon } from '../../../../../ui/icon.ts';
import { language, localize } from '../../../../../ui/localize.ts';
import { advances } from '../../../../../ui/rest.ts';
import type { Choice } from '../../../bots/reason.ts';
import type * as Wording from '../../../bots/wording.ts';
import type { Seat } from '../../../../../engine/rules.ts';
import { waitingSeats } from '../../../rules/turns.ts';
import { isPlaying } from '../../../rules/villages.ts';
import { namesOfSeats, withVoteNote } from '../wording.ts';
import './card-choice.ts';
import { cardRows, draftCards } from './draft-cards.ts';
import { turnMessages } from './messages.ts';
import { TurnPanel, type TurnLayout } from './turn-panel.ts';
import { turnPanelStyles } from './turn-panel.styles.ts';

/** Only a game with computer mayors needs their words. */
let wording: typeof Wording | undefined;

/**
 * Shown while a computer mayor or another device decides.
 * @fires hurry - when the computer should move now
 */
@customElement('watch-panel')
export class WatchPanel extends TurnPanel {
  static override styles = [
    turnPanelStyles,
    css`
      .speech {
        padding: var(--space-2) var(--space-5);
        border: 2px solid var(--village);
        border-radius: 0 var(--radius) var(--radius);
        background: var(--surface);
        font-size: var(--text-larger);
      }
    `,
  ];

  /** What a computer mayor is about to do. */
  @property({ attribute: false }) intent?: Choice;

  protected override willUpdate(changed: PropertyValues<this>): void {
    super.willUpdate(changed);
    if (wording || !this.intent) return;
    void import('../../../bots/wording.ts').then((loaded) => {
      wording = loaded;
      this.requestUpdate();
    });
  }

  protected override layout(): TurnLayout {
    const { view, intent } = this;
    const text = localize(turnMessages).watch;
    const waiting = waitingSeats(view);
    const move = intent?.move;
    const mover = move && 'seat' in move ? move.seat : undefined;
    const shown = view.seat ?? mover ?? waiting[0] ?? view.leader;
    const mayor = mover === undefined ? null : at(view.villages, mover).mayor;
    const work = this.renderCards(shown);
    return {
      seat: mover,
      title: mayor
        ? `${text.computer} (${wording?.mayorName(mayor, language()) ?? '…'})`
        : text.waiting(namesOfSeats(view, waiting)),
      why:
        view.seat !== null && !isPlaying(view, view.seat) ? withVoteNote(text.outOfGame, view) : '',
      isMapFirst: !work,
      map: this.renderMap(shown, {
        marks: move?.type === 'protect' && shown === mover ? move.houses : undefined,
      }),
      hasCards: !!work,
      work: work ?? nothing,
      actions: intent ? this.renderSpeech(intent) : nothing,
    };
  }

  private renderSpeech({ reason }: Choice): TemplateResult {
    return html`
      <p class="status speech" role="status">
        ${icon(Bot)} ${wording?.describeReason(reason, this.view.pack, language())}
      </p>
      <button
        class="button"
        aria-keyshortcuts="Enter"
        ${advances()}
        @click=${() => this.emit('hurry')}
      >
        ${localize(turnMessages).watch.next}
      </button>
    `;
  }

  private renderCards(seat: Seat): TemplateResult | null {
    const { view } = this;
    const move = this.intent?.move;
    if (move?.type === 'build' && move.measures.length > 0) {
      const { building } = localize(turnMessages).build;
      return html`<div class="cards" style=${cardRows(move.measures.length)}>
        ${move.measures.map(
          (measure) =>
            html`<card-choice
              readonly
              .pack=${view.pack}
              .measure=${measure}
              .chosen=${building}
            ></card-choice>`,
        )}
      </div>`;
    }
    if (view.phase !== 'draft' || move?.type === 'protect') return null;
    return draftCards(view, { seat, chosen: move?.type === 'pick' ? move.slot : null });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'watch-panel': WatchPanel;
  }
}
