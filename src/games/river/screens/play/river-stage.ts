import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import * as v from 'valibot';
import type { Intent, Seat } from '../../../../engine/rules.ts';
import { KeptChoices } from '../../../../session/kept-choices.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import '../../../../ui/die-face.ts';
import { localize } from '../../../../ui/localize.ts';
import { prefersReducedMotion } from '../../../../ui/motion.ts';
import { advances, rest } from '../../../../ui/rest.ts';
import type { Reason } from '../../bots/reason.ts';
import { FACES } from '../../pack/pack.ts';
import type { Move } from '../../rules/moves.ts';
import type { View } from '../../rules/state.ts';
import type { River } from '../../types.ts';
import { stepOf, type Choices } from './ballot-grid.ts';
import './ballot-grid.ts';
import { ballotOf, rowsOf } from './ballots.ts';
import { playMessages } from './messages.ts';
import './river-deals.ts';
import './valley-news.ts';

const choicesSchema = v.object({ rows: v.optional(v.record(v.string(), v.array(v.string()))) });

/**
 * One River as a device sees it, be it the projector or a group's phone.
 * @fires moves
 * @slot - shown with the results
 */
@customElement('river-stage')
export class RiverStage extends AppElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      min-height: 0;
      padding: 0 var(--space-4) var(--space-2);
    }

    .roll {
      place-self: center;
      text-align: center;
    }

    die-face {
      font-size: var(--text-huge);
    }

    @media (width < 56rem) and (height <= 34rem) {
      :host {
        min-height: 34rem;
      }
    }
  `;

  @property({ attribute: false }) view!: View;
  /** The villages that this device should ask now. */
  @property({ attribute: false }) turns: readonly Seat[] = [];
  /** Whether this device rolls and continues. */
  @property({ type: Boolean }) isTable = false;
  /** The village of a group's own phone. */
  @property({ attribute: false }) own?: Seat;
  @property({ attribute: false }) intent?: Intent<River>;
  @property({ attribute: false }) undone: readonly Move[] = [];
  @property({ attribute: false }) gameKey = '';
  @state() private isFlooding = false;
  private choices = new KeptChoices<Choices>(choicesSchema);
  private asked: readonly Seat[] = [];
  /** What computer mayors said as they chose in this council. */
  private reasons = new Map<Seat, Reason>();
  private hasJustEnded = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { view, intent } = this;
    const before = changed.get('view');
    const isNewStep = !!before && stepOf(before) !== stepOf(view);
    if (changed.has('gameKey'))
      this.choices = new KeptChoices<Choices>(choicesSchema, this.gameKey);
    // The grid stays while a computer mayor answers an offer.
    if (!intent || isNewStep) this.asked = this.turns;
    else this.asked = this.asked.filter((seat) => !view.villages[seat]?.hasDecided);
    if (isNewStep && view.phase === 'council') this.reasons = new Map();
    if (intent?.move.type === 'plan') this.reasons.set(intent.move.seat, intent.reason);
    this.choices.keepOnly([stepOf(view)]);
    if (this.hasUpdated && changed.has('undone')) this.startFromUndone();
    if (view.phase === 'night') void import('./river-show.ts');
    if (view.round === view.rounds) void import('./river-results.ts');
    if (!isNewStep) return;
    rest();
    this.hasJustEnded = view.phase === 'over';
    this.isFlooding = before.history.length < view.history.length && !prefersReducedMotion();
  }

  private startFromUndone(): void {
    const rows = this.undone.flatMap((move) => {
      const chosen = rowsOf(move);
      return chosen && 'seat' in move ? [[move.seat, chosen] as const] : [];
    });
    if (rows.length > 0) this.choices.keep(stepOf(this.view), { rows: Object.fromEntries(rows) });
  }

  override render(): unknown {
    return keyed(stepOf(this.view), this.renderStep());
  }

  private renderStep(): TemplateResult {
    const { view, asked } = this;
    const ballot = ballotOf(view);
    const flood = view.history.at(-1);
    if (ballot) {
      return html`<ballot-grid
        .view=${view}
        .ballot=${ballot}
        .asked=${asked}
        .choices=${this.choices}
      >
        ${view.phase === 'council' ? html`<river-deals .view=${view} .asked=${asked}></river-deals>` : nothing}
      </ballot-grid>`;
    }
    if (view.phase === 'roll') return this.renderRoll();
    if (view.phase === 'over') {
      return html`<river-results .table=${view} .hasJustEnded=${this.hasJustEnded}
        ><slot></slot
      ></river-results>`;
    }
    if (flood && this.isFlooding) {
      void import('./river-show.ts');
      return html`<river-show
        .view=${view}
        .flood=${flood}
        .only=${this.own}
        @skip=${() => (this.isFlooding = false)}
      ></river-show>`;
    }
    return html`<valley-news
      .view=${view}
      .reasons=${this.reasons}
      .own=${this.own}
      .isTable=${this.isTable}
    ></valley-news>`;
  }

  private renderRoll(): TemplateResult {
    const text = localize(playMessages);
    const face = (die: number): TemplateResult =>
      html`<button
        class="button"
        aria-keyshortcuts=${die}
        ${advances()}
        @click=${() => this.emit('moves', [{ type: 'roll', die } as Move])}
      >
        <die-face .value=${die}></die-face>
      </button>`;
    return html`<div class="roll stack">
      <h2>${text.phases.roll}</h2>
      <p>${this.isTable ? text.roll.why : text.roll.waiting}</p>
      <div class="row">${this.isTable ? FACES.map(face) : nothing}</div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'river-stage': RiverStage;
  }
}
