import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { Dices, Footprints } from 'lucide';
import { at, range } from '../../../common/lists.ts';
import { AppElement } from '../../../ui/app-element.ts';
import '../../../ui/die-face.ts';
import { icon } from '../../../ui/icon.ts';
import { localize } from '../../../ui/localize.ts';
import { advances } from '../../../ui/rest.ts';
import { countOf } from '../rules/cards.ts';
import { canPass, diceOwed } from '../rules/options.ts';
import { outcomeOf } from '../rules/outcome.ts';
import { historyOf } from '../game.ts';
import type { Race } from '../rules/race.ts';
import { nextRoll } from '../rules/setup.ts';
import { viewOf, type Action, type Move } from '../rules/state.ts';
import { hasAnotherTry, TRIES } from '../rules/turns.ts';
import { cardIcon } from './art/card-art.ts';
import { pawnIcon } from './art/pawn-art.ts';
import { playMessages } from './messages.ts';
import './move-picker.ts';
import type { Offer } from './offer.ts';
import type { Scene } from './race-director.ts';
import { turnStyles } from './turn-panel.styles.ts';
import { forecast, nameOf, pawnName } from './wording.ts';

type Prompt = keyof (typeof playMessages)['en']['prompts'];

/**
 * Whose turn it is, the dice, and the one thing to do now. Its main button stays in place from
 * turn to turn, so that it keeps the focus.
 * @fires race-action - with the action that the player takes
 */
@customElement('turn-panel')
export class TurnPanel extends AppElement {
  static override styles = turnStyles;

  @property({ attribute: false }) race!: Race;
  @property({ attribute: false }) scene!: Scene;
  /** Missing while nobody is being asked. */
  @property({ attribute: false }) offer?: Offer;
  @property({ attribute: false }) selected?: Move;
  @property({ type: Boolean }) isPaused = false;
  @query('.primary') private mainButton!: HTMLElement;

  override focus(): void {
    this.mainButton.focus({ preventScroll: true });
  }

  private act(action: Action): void {
    this.focus();
    if (this.offer) this.emit('race-action', action);
  }

  /** Whether the turn began with three tries. */
  private get hasTries(): boolean {
    const { number } = this.scene.state.turn;
    const start = historyOf(this.race).find(({ turn }) => turn.number === number);
    return start?.turn.triesLeft === TRIES && this.roll.chosen === undefined;
  }

  /** The turn as it was when the last die fell, before any was spent. */
  private get roll(): Scene['state']['turn'] {
    let { length } = this.scene;
    while (['move', 'banana'].includes(this.race.actions[length - 1]?.type ?? '')) length--;
    const { turn } = at(historyOf(this.race), length);
    return turn.number === this.scene.state.turn.number ? turn : this.scene.state.turn;
  }

  private get prompt(): Prompt {
    const { state, isRolling, trail } = this.scene;
    const { phase, dice, moved, triesLeft } = state.turn;
    if (this.isPaused) return 'paused';
    if (this.offer) {
      if (phase === 'roll') return triesLeft === TRIES ? 'tries' : 'roll';
      return canPass(viewOf(state)) ? 'optional' : 'choose';
    }
    if (isRolling) return 'rolling';
    if (phase === 'roll') return dice.length > 0 ? 'again' : 'rolling';
    return trail || moved.length > 0 || diceOwed(viewOf(state)) > 0 ? 'moving' : 'stuck';
  }

  override render(): TemplateResult {
    const text = localize(playMessages);
    const { seat, triesLeft } = this.scene.state.turn;
    const tries = html`<small>${text.tryOf(TRIES + 1 - triesLeft)}</small>`;
    return html`
      <header>
        ${pawnIcon(seat)}
        <h2>${text.onTurn(nameOf(this.race, seat))} ${this.hasTries ? tries : nothing}</h2>
        ${this.renderDice()}
      </header>
      <p>${text.prompts[this.prompt]}</p>
      ${this.offer && this.selected ? this.renderChoice(this.offer, this.selected) : nothing}
      ${this.renderActions()} ${this.offer?.canChoose ? this.renderNumbers() : nothing}
    `;
  }

  private renderDice(): TemplateResult {
    const { state, isRolling = false } = this.scene;
    const { dice } = this.roll;
    const faces = dice.map((die, index) => {
      const isSpent = countOf(dice.slice(index), die) > countOf(state.turn.dice, die);
      return html`<die-face
        class=${isSpent ? 'spent' : ''}
        .value=${die}
        ?rolling=${isRolling && index === dice.length - 1}
      ></die-face>`;
    });
    return html`<div class="row dice ${faces.length > 2 ? 'many' : ''}">${faces}</div>`;
  }

  private renderChoice({ moves }: Offer, selected: Move): TemplateResult {
    const view = viewOf(this.scene.state);
    const outcome = outcomeOf(view, selected);
    const [first, ...rest] = forecast(this.race, view, outcome);
    const isBad = outcome.ending === 'guard' || outcome.capture?.who.seat === view.turn.seat;
    const tone = outcome.ending !== 'rest' || outcome.capture ? 'good' : '';
    return html`
      <move-picker
        .moves=${moves}
        .selected=${selected}
        .seat=${view.turn.seat}
        @keyup=${(event: KeyboardEvent) => event.key === 'Enter' && this.act(selected)}
      ></move-picker>
      <p class="notice ${isBad ? 'error' : tone}" aria-live="polite">
        <strong>${first}</strong> ${rest.join(' ')}
      </p>
    `;
  }

  private renderActions(): TemplateResult {
    const text = localize(playMessages);
    const { offer, selected, race } = this;
    const { state } = this.scene;
    const pass: Action = { type: 'pass' };
    const passLabel = hasAnotherTry(state.turn) ? text.nextTry : text.endTurn;
    const isRoll = state.turn.phase === 'roll' || !offer;
    const moveLabel = selected ? html`${icon(Footprints)} ${text.go}` : passLabel;
    const passButton = html`<button class="button" ${advances()} @click=${() => this.act(pass)}>
      ${passLabel}
    </button>`;
    return html`
      <div class="row actions">
        <button
          class="button primary"
          ${advances(!offer)}
          @click=${() => this.act(isRoll ? nextRoll(race.seed, state) : (selected ?? pass))}
        >
          ${isRoll ? html`${icon(Dices)} ${text.roll}` : moveLabel}
        </button>
        ${selected && canPass(viewOf(state)) ? passButton : nothing}
        ${offer?.bananas.map(
          (target) =>
            html`<button
              class="button"
              ${advances()}
              @click=${() => this.act({ type: 'banana', target })}
            >
              ${cardIcon('banana')} ${text.trip(pawnName(race, target))}
            </button>`,
        )}
      </div>
    `;
  }

  private renderNumbers(): TemplateResult {
    return html`
      <p id="numbers">${localize(playMessages).chooseDie}</p>
      <div class="row numbers" role="group" aria-labelledby="numbers">
        ${range(6).map(
          (index) =>
            html`<button
              class="button quiet"
              ${advances()}
              @click=${() => this.act({ type: 'choose', die: index + 1 })}
            >
              <die-face .value=${index + 1}></die-face>
            </button>`,
        )}
      </div>
    `;
  }
}

declare global {
  interface AppEvents {
    'race-action': Action;
  }
  interface HTMLElementTagNameMap {
    'turn-panel': TurnPanel;
  }
}
