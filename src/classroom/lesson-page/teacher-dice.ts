import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { at } from '../../common/lists.ts';
import { AppElement } from '../../ui/app-element.ts';
import '../../ui/die-face.ts';
import { localize } from '../../ui/localize.ts';
import '../../ui/modal-dialog.ts';
import { gameIdOf, type Lesson } from '../../lesson/lesson.ts';
import { choicesOf, diceOf } from '../../lesson/lesson-edits.ts';
import { partOf } from '../../engine/games.ts';
import { timetableMessages } from '../timetable/messages.ts';
import { pageMessages } from './messages.ts';

/**
 * Rolls each round's die for the tables that wait for it.
 * @fires lesson-edit - when one more die has been shown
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
      font-size: 40vmin;
    }
  `;

  @property({ attribute: false }) lesson!: Lesson;
  /** The round whose die fills the screen. */
  @state() private round?: number;

  private show(round: number): void {
    this.round = round;
    this.emit('lesson-edit', (lesson) =>
      round > (lesson.diceShown ?? 0) ? { ...lesson, diceShown: round } : lesson,
    );
  }

  override render(): TemplateResult {
    const text = localize(pageMessages).dice;
    const shown = this.lesson.diceShown ?? 0;
    const dice = diceOf(this.lesson);
    const button = (die: number, index: number): TemplateResult => {
      const round = localize(timetableMessages).round(index + 1);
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
    const { lesson } = this;
    const floods = partOf(gameIdOf(lesson), 'planning').floods(lesson.pack, choicesOf(lesson));
    const flood = at(at(floods, round - 1), die - 1);
    return html`
      <modal-dialog
        .heading=${localize(timetableMessages).round(round)}
        @close=${() => (this.round = undefined)}
      >
        <div class="roll stack">
          <die-face rolling .value=${die} aria-hidden="true"></die-face>
          <h3>${localize(pageMessages).dice.shown(die)}: ${flood.name}</h3>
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
