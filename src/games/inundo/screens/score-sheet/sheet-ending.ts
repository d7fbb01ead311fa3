import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { replaceAt } from '../../../../common/lists.ts';
import { DIE_FACES } from '../../pack/floods.ts';
import type { Seat } from '../../../../engine/rules.ts';
import { localize } from '../../../../ui/localize.ts';
import { numberInput, tiles, valueOf, type NumberField } from '../../../../ui/fields.ts';
import { scoreSheetMessages } from './messages.ts';
import { candidatesOnSheet, type Gap } from '../../sheet/results.ts';
import { partStyles, SheetPart } from './sheet-part.ts';
import { MAX_FIGURE, tollsOf, withPlace, type Ballot } from '../../sheet/sheet.ts';
import { rivalsOf } from '../../rules/election.ts';

/** The end of the score sheet: victory points, ballots and the candidates' dice. */
@customElement('sheet-ending')
export class SheetEnding extends SheetPart {
  static override styles = [
    partStyles,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        align-items: start;
        gap: var(--space-6);
      }

      .points {
        flex: 1 1 17rem;
      }

      .election {
        flex: 3 1 28rem;
      }

      .ballots {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(13rem, 100%), 1fr));
        gap: var(--space-5) var(--space-7);
      }

      select {
        flex: 1;
        min-width: 0;
      }
    `,
  ];

  override render(): TemplateResult {
    const text = localize(scoreSheetMessages);
    const { points } = this.game.sheet;
    const candidates = candidatesOnSheet(this.game);
    return html`
      <section class="panel stack points">
        <h2>${text.points}</h2>
        <p class="hint">${text.pointsHint}</p>
        <div>
          ${points.map((value, seat) =>
            this.renderFigure('points', seat, {
              label: text.pointsOf(this.nameOf(seat)),
              value,
              min: -MAX_FIGURE,
              max: MAX_FIGURE,
              change: (next) => this.write({ points: replaceAt(points, seat, next) }),
            }),
          )}
        </div>
      </section>
      <section class="panel stack election">
        <h2>${text.election}</h2>
        ${candidates.length > 0 ? this.renderElection(candidates) : html`<p>${text.noElection}</p>`}
        <slot></slot>
      </section>
    `;
  }

  private renderFigure(name: Gap['field'], seat: Seat, field: NumberField): TemplateResult {
    return html`<div class="line" data-field="${name}${seat}">
      ${this.renderName(seat)} ${numberInput(field)}
    </div>`;
  }

  private renderElection(candidates: readonly Seat[]): TemplateResult {
    const text = localize(scoreSheetMessages);
    const { voters, ballots, audience, electionDice } = this.game.sheet;
    const kinds = (['mayors', 'audience'] as const).map((value) => ({ value, label: text[value] }));
    const mayorsBallot = (ballot: Ballot, voter: Seat): TemplateResult =>
      this.renderBallot(voter, ballot, rivalsOf(tollsOf(this.game), voter), (next) =>
        this.write({ ballots: replaceAt(ballots, voter, next) }),
      );
    return html`
      <p class="hint">${text.electionHint}</p>
      ${tiles(text.voters, kinds, voters, (next) => this.write({ voters: next }))}
      <div class="ballots">
        ${
          voters === 'mayors'
            ? ballots.map(mayorsBallot)
            : this.renderBallot(null, audience, candidates, (next) =>
                this.write({ audience: next }),
              )
        }
        <fieldset>
          <legend>${text.electionDice}</legend>
          ${candidates.map((seat) =>
            this.renderFigure('electionDie', seat, {
              label: text.dieOf(this.nameOf(seat)),
              value: electionDice[seat] ?? null,
              min: 1,
              max: DIE_FACES.length,
              change: (die) => this.write({ electionDice: replaceAt(electionDice, seat, die) }),
            }),
          )}
        </fieldset>
      </div>
    `;
  }

  private renderBallot(
    voter: Seat | null,
    written: Ballot,
    rivals: readonly Seat[],
    change: (ballot: Ballot) => void,
  ): TemplateResult {
    const text = localize(scoreSheetMessages);
    const ballot = written.filter((seat) => seat === null || rivals.includes(seat));
    const choose = (place: number, value: string): void =>
      change(withPlace(ballot, place, value === '' ? null : Number(value)));
    const line = (place: number): TemplateResult => html`
      <label class="line">
        <span>${text.place(place + 1)}</span>
        <select @change=${(event: Event) => choose(place, valueOf(event))}>
          <option value="" .selected=${live((ballot[place] ?? null) === null)}>–</option>
          ${rivals.map(
            (seat) =>
              html`<option value=${seat} .selected=${live(ballot[place] === seat)}>
                ${this.nameOf(seat)}
              </option>`,
          )}
        </select>
      </label>
    `;
    return html`
      <fieldset data-field="ballot${voter ?? ''}">
        <legend>${text.ballotOf(voter === null ? text.audience : this.nameOf(voter))}</legend>
        ${rivals.map((_, place) => line(place))}
      </fieldset>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sheet-ending': SheetEnding;
  }
}
