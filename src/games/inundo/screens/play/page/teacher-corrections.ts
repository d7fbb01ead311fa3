import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { at } from '../../../../../common/lists.ts';
import { AppElement } from '../../../../../ui/app-element.ts';
import { language, localize } from '../../../../../ui/localize.ts';
import { mayorName } from '../../../bots/wording.ts';
import { electionObstacle } from '../../../rules/election.ts';
import { MAX_CORRECTION, MAX_NOTE_LENGTH, type Move } from '../../../rules/moves.ts';
import { isUnderWay } from '../../../rules/remarks.ts';
import { MAYOR_IDS, roundCount } from '../../../rules/setup.ts';
import type { Seat } from '../../../../../engine/rules.ts';
import type { TableState } from '../../../rules/state.ts';
import { playMessages } from '../messages.ts';
import { nameOfSeat, seatLabel } from '../wording.ts';
import { pageMessages } from './messages.ts';

/**
 * The teacher's own moves, as one form.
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

    .primary {
      justify-self: start;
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
  @query('form') private form!: HTMLFormElement;
  /** What each field showed when it was first edited. The game may move on while it is open. */
  private readonly shown = new Map<HTMLInputElement, string>();

  private get isElectionCalled(): boolean {
    return this.state.lastRound < roundCount(this.state.pack, this.state.short);
  }

  private get canCallElection(): boolean {
    const { state } = this;
    return isUnderWay(state) && (this.isElectionCalled || state.round < state.lastRound);
  }

  get isValid(): boolean {
    return this.form.checkValidity();
  }

  private noteEdit({ target }: Event): void {
    if (target instanceof HTMLInputElement && !this.shown.has(target))
      this.shown.set(target, target.defaultValue);
  }

  private villageMoves(seat: Seat): Move[] {
    const field = (name: string): HTMLInputElement =>
      this.form.elements.namedItem(`${name}-${seat}`) as HTMLInputElement;
    const change = (name: 'gold' | 'tokens'): number => {
      const input = field(name);
      const isChanged = input.value !== (this.shown.get(input) ?? input.value);
      return isChanged && input.validity.valid ? Number(input.value) - village[name] : 0;
    };
    const village = at(this.state.villages, seat);
    const [gold, tokens] = [change('gold'), change('tokens')];
    const mayor = MAYOR_IDS.find((id) => id === field('mayor').value) ?? null;
    const moves: Move[] = [];
    if (gold || tokens) moves.push({ type: 'adjust', seat, gold, tokens });
    if (mayor !== village.mayor) moves.push({ type: 'control', seat, mayor });
    return moves;
  }

  /** A move for each thing that was changed to a possible value. */
  changes(): Move[] {
    const values = new FormData(this.form);
    const moves = this.state.villages.flatMap((_, seat) => this.villageMoves(seat));
    const text = String(values.get('note')).trim();
    if (text) moves.push({ type: 'note', text });
    const isCalled = values.has('election');
    if (this.canCallElection && isCalled !== this.isElectionCalled)
      moves.push({ type: 'callElection', isCalled });
    return moves;
  }

  private save(event: SubmitEvent): void {
    event.preventDefault();
    this.emit('moves', this.changes());
  }

  override render(): TemplateResult {
    const text = localize(pageMessages).corrections;
    const election = html`<label class="check">
      <input type="checkbox" name="election" ?checked=${this.isElectionCalled} />
      ${electionObstacle(this.state) ? text.endGame : text.callElection}
    </label>`;
    return html`<form class="stack" @input=${this.noteEdit} @submit=${this.save}>
      ${this.canCallElection ? election : nothing}
      <table>
        <tr>
          ${[text.village, text.gold, text.tokens, text.player].map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
        ${this.state.villages.map((_, seat) => this.renderVillage(seat))}
      </table>
      <label class="field"
        >${text.note}<textarea name="note" rows="2" maxlength=${MAX_NOTE_LENGTH}></textarea>
      </label>
      <p class="hint">${text.hint}</p>
      <button class="button primary">${text.save}</button>
    </form>`;
  }

  private renderVillage(seat: Seat): TemplateResult {
    const text = localize(pageMessages).corrections;
    const village = at(this.state.villages, seat);
    const name = nameOfSeat(this.state, seat);
    const count = (field: 'gold' | 'tokens'): TemplateResult =>
      html`<td>
        <input
          type="number"
          name="${field}-${seat}"
          required
          min=${Math.max(0, village[field] - MAX_CORRECTION)}
          max=${Math.max(MAX_CORRECTION, village[field])}
          .defaultValue=${String(village[field])}
          aria-label="${name}: ${text[field]}"
        />
      </td>`;
    return html`<tr>
      <th scope="row">${seatLabel(this.state, seat)}</th>
      ${count('gold')} ${count('tokens')}
      <td>
        <select name="mayor-${seat}" aria-label="${name}: ${text.player}">
          <option value="">${text.group}</option>
          ${MAYOR_IDS.map(
            (id) =>
              html`<option value=${id} ?selected=${id === village.mayor}>
                ${localize(playMessages).computer(mayorName(id, language()))}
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
