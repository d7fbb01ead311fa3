import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Edits } from '../../../../../classroom/play/contract.ts';
import { at } from '../../../../../common/lists.ts';
import { AppElement } from '../../../../../ui/app-element.ts';
import { language, localize } from '../../../../../ui/localize.ts';
import { mayorName } from '../../../bots/wording.ts';
import { electionObstacle } from '../../../rules/election.ts';
import { MAX_NOTE_LENGTH, type Move } from '../../../rules/moves.ts';
import { MAYOR_IDS } from '../../../rules/setup.ts';
import type { Seat } from '../../../../../engine/rules.ts';
import type { TableState } from '../../../rules/state.ts';
import { playMessages } from '../messages.ts';
import { nameOfSeat, seatLabel } from '../wording.ts';
import {
  canCallElection,
  correctionsOf,
  editsOf,
  isElectionCalled,
  limitsOf,
} from './corrections.ts';
import { pageMessages } from './messages.ts';

/**
 * The teacher's own moves, as one form.
 * @fires corrections - with all of the edits so far
 * @fires moves - with one move for each thing that was changed
 */
@customElement('teacher-corrections')
export class TeacherCorrections extends AppElement {
  static override styles = css`
    th,
    td {
      padding: var(--space-1) var(--space-2);
    }

    input[type='number'] {
      width: 4rem;
    }

    select {
      width: 100%;
    }

    /* A phone has no room for a fourth column, so the player goes under the figures. */
    @media (width <= 30rem) {
      tr {
        display: grid;
        grid-template-columns: minmax(0, 1fr) 4.6rem 4.6rem;
        align-items: center;
        border-bottom: 1px solid var(--line);
      }

      tr > * {
        border: none;
      }

      td:last-child {
        grid-column: 1 / -1;
      }

      th:last-child {
        display: none;
      }
    }
  `;

  @property({ attribute: false }) state!: TableState;
  @property({ attribute: false }) edits: Edits = {};
  /** The moves that were just undone. */
  @property({ attribute: false }) undone: readonly Move[] = [];
  /** What each count showed when it was first edited. The game may move on while it is open. */
  private readonly shown = new Map<string, string>();

  private edit({ target }: Event): void {
    const { name, type, value, checked, defaultValue } = target as HTMLInputElement;
    const { [name]: before, ...others } = this.edits;
    if (type === 'number' && before === undefined) this.shown.set(name, defaultValue);
    const typed = type === 'checkbox' ? String(checked) : value;
    this.emit(
      'corrections',
      typed === this.shown.get(name) ? others : { ...others, [name]: typed },
    );
  }

  private save(event: SubmitEvent): void {
    event.preventDefault();
    this.emit('moves', correctionsOf(this.state, this.edits).moves);
  }

  override render(): TemplateResult {
    const { state, edits } = this;
    const text = localize(pageMessages).corrections;
    const isCalled = edits.election ? edits.election === 'true' : isElectionCalled(state);
    const election = html`<label class="check">
      <input type="checkbox" name="election" .checked=${isCalled} />
      ${electionObstacle(state) ? text.endGame : text.callElection}
    </label>`;
    return html`<form class="stack" @input=${this.edit} @submit=${this.save}>
      ${canCallElection(state) ? election : nothing}
      <table>
        <tr>
          ${[text.village, text.gold, text.tokens, text.player].map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
        ${state.villages.map((_, seat) => this.renderVillage(seat))}
      </table>
      <label class="field"
        >${text.note}<textarea
          name="note"
          rows="2"
          maxlength=${MAX_NOTE_LENGTH}
          .value=${edits.note ?? ''}
        ></textarea>
      </label>
      <p class="hint">${text.hint}</p>
      <div class="row">
        <button class="button primary">${text.save}</button>
        ${this.renderRefill()}
      </div>
    </form>`;
  }

  /** Only on request: closing the tools saves, which would make the undone changes again. */
  private renderRefill(): TemplateResult | typeof nothing {
    const undone = editsOf(this.state, this.undone);
    if (Object.keys(undone).length === 0) return nothing;
    const refill = (): void => this.emit('corrections', { ...this.edits, ...undone });
    return html`<button type="button" class="button" @click=${refill}>
      ${localize(pageMessages).corrections.refill}
    </button>`;
  }

  private renderVillage(seat: Seat): TemplateResult {
    const text = localize(pageMessages).corrections;
    const village = at(this.state.villages, seat);
    const name = nameOfSeat(this.state, seat);
    const mayor = this.edits[`mayor-${seat}`] ?? village.mayor;
    const count = (field: 'gold' | 'tokens'): TemplateResult =>
      html`<td>
        <input
          type="number"
          name="${field}-${seat}"
          required
          min=${limitsOf(village[field]).min}
          max=${limitsOf(village[field]).max}
          .defaultValue=${String(village[field])}
          .value=${this.edits[`${field}-${seat}`] ?? String(village[field])}
          aria-label="${name}: ${text[field]}"
        />
      </td>`;
    return html`<tr>
      <th scope="row">${seatLabel(this.state, seat)}</th>
      ${count('gold')} ${count('tokens')}
      <td>
        <select name="mayor-${seat}" aria-label="${name}: ${text.player}">
          <option value="" .selected=${!mayor}>${text.group}</option>
          ${MAYOR_IDS.map(
            (id) =>
              html`<option value=${id} .selected=${id === mayor}>
                ${localize(playMessages).computer}: ${mayorName(id, language())}
              </option>`,
          )}
        </select>
      </td>
    </tr>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'teacher-corrections': TeacherCorrections;
  }
}
