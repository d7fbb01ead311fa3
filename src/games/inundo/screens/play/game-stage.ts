import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { DEFAULT_SETTINGS, type Settings } from '../../rules/settings.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import { keptScreen, keptScreenStyles } from '../../../../ui/kept-screen.ts';
import { prefersReducedMotion } from '../../../../ui/motion.ts';
import { rest } from '../../../../ui/rest.ts';
import type { Inundo } from '../../types.ts';
import type { Move } from '../../rules/moves.ts';
import type { Intent, Seat } from '../../../../engine/rules.ts';
import type { Decision, GameView, SeatView } from '../../rules/state.ts';
import { buildsEarly, decisionFor, waitingSeats } from '../../rules/turns.ts';
import {
  CEREMONY,
  currentSteps,
  picksLeft,
  stageChoices,
  startFromUndone,
  stepOf,
} from './choices.ts';
import { fetchLatePanels } from './late-panels.ts';
import './turns/build-panel.ts';
import './turns/draft-panel.ts';
import './turns/protect-panel.ts';
import './turns/watch-panel.ts';
import './village-strip.ts';

const SHARED_DECISIONS: readonly (Decision | null)[] = ['upkeep', 'offer', 'accept'];
const KEPT_PANELS = ['upkeep', 'pick', 'build', 'protect'] as const;

/** A brisk game's last pick is made on the panel for building. */
function panelOf(turn: SeatView): Decision | null {
  const decision = decisionFor(turn, turn.seat);
  return decision === 'pick' && picksLeft(turn) === 1 && buildsEarly(turn) ? 'build' : decision;
}

/**
 * A game as one device sees it: the villages, and the panel for the step at hand.
 * It holds no game of its own, so one screen and a group's phone both use it.
 *
 * @fires moves - with the moves that were confirmed
 * @fires hurry - when a computer mayor should move now
 * @slot - shown with the final results
 */
@customElement('game-stage')
export class GameStage extends AppElement {
  static override styles = [
    keptScreenStyles,
    css`
      :host {
        display: grid;
        grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
        gap: var(--space-3);
        min-height: 0;
        padding: var(--space-1) var(--space-4) var(--space-3);
      }

      :host > :not(village-strip) {
        grid-area: 2 / 1;
      }

      :host > final-results {
        grid-row: 1 / -1;
      }

      @media (width <= 30rem) {
        :host {
          padding-inline: var(--space-2);
        }
      }
    `,
  ];

  /** What this device may see. */
  @property({ attribute: false }) view!: GameView;
  /** The views of the seats that this device acts for and that the game is waiting for. */
  @property({ attribute: false }) turns: readonly GameView[] = [];
  @property({ attribute: false }) settings: Settings = DEFAULT_SETTINGS;
  /** Whether this device rolls, continues and counts. */
  @property({ type: Boolean }) isTable = false;
  /** Whether a whole class plays on this one screen. */
  @property({ type: Boolean }) isProjected = false;
  /** What a computer mayor is about to do. */
  @property({ attribute: false }) intent?: Intent<Inundo>;
  /** The moves that were just undone, for their panels to start from. */
  @property({ attribute: false }) undone: readonly Move[] = [];
  /** Names the game, so that this device keeps its half-made choices through a reload. */
  @property({ attribute: false }) gameKey = '';

  @state() private spreading = false;
  private choices = stageChoices();
  private shownStep?: string;
  private stepCount = 0;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { view } = this;
    if (changed.has('gameKey')) this.choices = stageChoices(this.gameKey);
    if (this.hasUpdated && changed.has('undone') && this.undone.length > 0)
      startFromUndone(this.choices, this.undone, this.turns);
    this.choices.keepOnly(currentSteps(view, this.turns));
    fetchLatePanels(view, this.settings, this.isTable && !isSecureContext);
    const before = changed.get('view');
    if (view.phase === 'over' && before && before.phase !== 'over')
      this.choices.keep(CEREMONY, { scene: 0 });
    if (view.phase !== 'damage') this.spreading = false;
    else if (before && before.history.length < view.history.length)
      this.spreading = !prefersReducedMotion();
    this.countStep();
  }

  private countStep(): void {
    const { phase, round } = this.view;
    const [turn] = this.seatTurns;
    const step = [phase, round, this.spreading, turn && stepOf(turn)].join();
    if (step === this.shownStep) return;
    // A step may also arrive by itself, under a finger that was aiming at the one before.
    if (this.shownStep) rest();
    this.shownStep = step;
    this.stepCount += 1;
  }

  private get seatTurns(): SeatView[] {
    return this.turns.filter((turn): turn is SeatView => turn.seat !== null);
  }

  private activeSeats(): readonly Seat[] {
    const [turn] = this.seatTurns;
    if (turn) {
      const isShared = SHARED_DECISIONS.includes(decisionFor(turn, turn.seat));
      return isShared ? this.seatTurns.map(({ seat }) => seat) : [turn.seat];
    }
    const move = this.intent?.move;
    return move && 'seat' in move ? [move.seat] : waitingSeats(this.view);
  }

  override render(): TemplateResult {
    const [turn] = this.seatTurns;
    const panel = turn && panelOf(turn);
    const kept = KEPT_PANELS.find((name) => name === panel);
    return html`
      ${this.view.phase === 'over' ? nothing : this.renderStrip()}
      ${kept ? nothing : this.renderStep()}
      ${KEPT_PANELS.map((name) => keptScreen(turn && name === kept ? this.renderKept(name, turn) : undefined))}
    `;
  }

  private renderStrip(): TemplateResult {
    const { view } = this;
    const active = view.phase === 'election' ? [] : this.activeSeats();
    return html`<village-strip
      .view=${view}
      .active=${active}
      ?spreading=${this.spreading}
    ></village-strip>`;
  }

  private renderStep(): unknown {
    const { view, settings, choices, isTable, seatTurns } = this;
    switch (view.phase) {
      case 'flood':
        return html`<die-panel
          .view=${view}
          .settings=${settings}
          .isTable=${isTable}
        ></die-panel>`;
      case 'damage':
        return html`<flood-panel
          .view=${view}
          .settings=${settings}
          .isTable=${isTable}
          ?spreading=${this.spreading}
          @skip=${() => (this.spreading = false)}
        ></flood-panel>`;
      case 'election':
        return html`<election-panel
          .choices=${choices}
          .view=${view}
          .turns=${seatTurns}
          .settings=${settings}
          .isTable=${isTable}
          .isProjected=${this.isProjected}
        ></election-panel>`;
      case 'over':
        return html`<final-results .state=${view} .choices=${choices}
          ><slot></slot
        ></final-results>`;
    }
    const [turn] = seatTurns;
    if (!turn)
      return html`<watch-panel
        .view=${view}
        .settings=${settings}
        .intent=${this.intent}
      ></watch-panel>`;
    const swap = html`<swap-panel
      .choices=${choices}
      .view=${turn}
      .turns=${seatTurns}
      .settings=${settings}
    ></swap-panel>`;
    return SHARED_DECISIONS.includes(panelOf(turn)) ? keyed(stepOf(turn), swap) : nothing;
  }

  private renderKept(panel: (typeof KEPT_PANELS)[number], turn: SeatView): TemplateResult {
    const { settings, choices, stepCount } = this;
    switch (panel) {
      case 'upkeep':
        return html`<upkeep-panel
          .choices=${choices}
          .view=${turn}
          .turns=${this.seatTurns}
          .settings=${settings}
          .stepCount=${stepCount}
        ></upkeep-panel>`;
      case 'pick':
        return html`<draft-panel
          .choices=${choices}
          .view=${turn}
          .settings=${settings}
          .stepCount=${stepCount}
          .isQuick=${this.isTable && turn.brisk}
        ></draft-panel>`;
      case 'build':
        return html`<build-panel
          .choices=${choices}
          .view=${turn}
          .settings=${settings}
          .stepCount=${stepCount}
        ></build-panel>`;
      case 'protect':
        return html`<protect-panel
          .choices=${choices}
          .view=${turn}
          .settings=${settings}
          .stepCount=${stepCount}
        ></protect-panel>`;
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'game-stage': GameStage;
  }
}
