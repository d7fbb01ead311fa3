import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { at } from '../../common/lists.ts';
import { floodsOfYear } from '../../games/inundo/pack/floods.ts';
import { yearOfRound } from '../../games/inundo/rules/setup.ts';
import { AppElement } from '../../ui/app-element.ts';
import '../../ui/die-face.ts';
import { localize } from '../../ui/localize.ts';
import '../../ui/modal-dialog.ts';
import type { Lesson } from '../../lesson/lesson.ts';
import { diceOf } from '../../lesson/lesson-edits.ts';
import { setupMessages } from '../planning/messages.ts';
import { tableMessages } from '../tables/messages.ts';

/**
 * Rolls each round's die for the tables that wait for it.
 * @fires lesson - with the lesson, once it has one more die shown
 */
@customElement('teacher-dice')
export class TeacherDice extends AppElement {
  static override styles = css`
    .button die-face {
      font-size: var(--text-heading);
    }

    .roll {
      justify-items: center;
      padding-bottom: var(--space-6);
      text-align: center;
    }

    .roll die-face {
      font-size: min(16rem, 40vh);
    }
  `;

  @property({ attribute: false }) lesson!: Lesson;
  /** The round whose die fills the screen. */
  @state() private round?: number;

  private show(round: number): void {
    const { lesson } = this;
    this.round = round;
    if (round > (lesson.diceShown ?? 0)) this.emit('lesson', { ...lesson, diceShown: round });
  }

  override render(): TemplateResult {
    const text = localize(tableMessages).dice;
    const shown = this.lesson.diceShown ?? 0;
    const dice = diceOf(this.lesson);
    const button = (die: number, index: number): TemplateResult => {
      const round = localize(setupMessages).round(index + 1);
      const past = html`${round} <die-face .value=${die} aria-hidden="true"></die-face>
        <span class="visually-hidden">${text.shown(die)}</span>`;
      return html`<button
        class="button ${index < shown ? '' : 'primary'}"
        @click=${() => this.show(index + 1)}
      >
        ${index < shown ? past : text.roll(index + 1)}
      </button>`;
    };
    return html`
      <div class="stack">
        <h2>${text.title}</h2>
        <p class="hint">${text.hint}</p>
        <div class="row">${dice.slice(0, shown + 1).map(button)}</div>
      </div>
      ${this.round ? this.renderRoll(this.round, at(dice, this.round - 1)) : nothing}
    `;
  }

  private renderRoll(round: number, die: number): TemplateResult {
    const { pack } = this.lesson;
    const flood = at(floodsOfYear(pack, yearOfRound(pack, round)), die - 1);
    return html`
      <modal-dialog
        .heading=${localize(setupMessages).round(round)}
        @close=${() => (this.round = undefined)}
      >
        <div class="roll stack">
          <die-face rolling .value=${die} aria-hidden="true"></die-face>
          <h3>${localize(tableMessages).dice.shown(die)}: ${localize(flood.name)}</h3>
        </div>
      </modal-dialog>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'teacher-dice': TeacherDice;
  }
}
