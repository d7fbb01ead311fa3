import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { MapPinHouse } from 'lucide';
import { at, replaceAt } from '../../../../common/lists.ts';
import '../board/village-map.ts';
import { sheetOf } from '../board/water-sheet.ts';
import { DIE_FACES, housesOfFlood } from '../../pack/floods.ts';
import { ALL_HOUSES, housesOfRow, mergeHouses, type House } from '../../pack/houses.ts';
import type { Flood } from '../../pack/pack.ts';
import type { Seat } from '../../../../engine/rules.ts';
import '../../../../ui/die-face.ts';
import { icon } from '../../../../ui/icon.ts';
import { localize } from '../../../../ui/localize.ts';
import { numberInput } from '../../../../ui/fields.ts';
import { scoreSheetMessages } from './messages.ts';
import { partStyles, SheetPart } from './sheet-part.ts';
import {
  damageOfEntry,
  damageOfMarks,
  floodOfRound,
  MAX_FIGURE,
  playsRound,
  tollsOf,
  withRound,
  type Entry,
} from '../../sheet/sheet.ts';

/** Cards can add to a flood's damage, but hardly multiply it by more. */
const LIKELY_MULTIPLE = 2;

function marksIn(entry: Entry | null | undefined): readonly House[] | undefined {
  return entry && 'marks' in entry ? entry.marks : undefined;
}

/** A round of the score sheet: the die, its flood on the map, and each village's damage. */
@customElement('sheet-round')
export class SheetRound extends SheetPart {
  static override styles = [
    partStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-items: start;
        gap: var(--space-6) var(--space-7);
      }

      @media (width >= 56rem) {
        :host {
          grid-template-columns: 25rem minmax(0, 1fr);
        }

        village-map {
          height: max(24rem, 100vh - 11.5rem);
        }
      }

      .dice {
        flex-wrap: nowrap;
        gap: var(--space-2);
      }

      .dice .button {
        flex: 1;
        padding: var(--space-2) 0;
        font-size: var(--text-fluid-title);
      }

      input[type='number'] {
        width: 4rem;
      }

      .line small {
        white-space: nowrap;
        line-height: 1.1;
        text-align: end;
      }
    `,
  ];

  @property({ type: Number }) round = 1;
  /** The village whose protected houses are being entered. */
  @state() private marking?: Seat;

  private entryOf(seat: Seat, round = this.round): Entry | null {
    return this.game.sheet.rounds[round - 1]?.entries[seat] ?? null;
  }

  private setEntry(seat: Seat, entry: Entry | null): void {
    const { sheet } = this.game;
    const entries = replaceAt(at(sheet.rounds, this.round - 1).entries, seat, entry);
    this.write(withRound(sheet, this.round, { entries }));
  }

  private setDamage(seat: Seat, flood: Flood, damage: number | null): void {
    const marks = marksIn(this.entryOf(seat));
    if (damage === null) this.setEntry(seat, null);
    else if (!marks) this.setEntry(seat, { damage });
    else this.setEntry(seat, { marks, correction: damage - damageOfMarks(flood, marks).total });
  }

  /** Last round's marks are the likeliest start. A number already typed stays until a house is tapped. */
  private toggleMarking(seat: Seat): void {
    this.marking = this.marking === seat ? undefined : seat;
    if (this.marking === undefined || this.entryOf(seat)) return;
    this.setEntry(seat, {
      marks: marksIn(this.entryOf(seat, this.round - 1)) ?? [],
      correction: 0,
    });
  }

  private toggleHouses(houses: readonly House[]): void {
    if (this.marking === undefined) return;
    const entry = this.entryOf(this.marking);
    const { marks, correction } = entry && 'marks' in entry ? entry : { marks: [], correction: 0 };
    const toggled = houses.every((house) => marks.includes(house))
      ? marks.filter((house) => !houses.includes(house))
      : mergeHouses(marks, houses);
    this.setEntry(this.marking, { marks: toggled, correction });
  }

  override render(): TemplateResult {
    const { game, marking } = this;
    const flood = floodOfRound(game, this.round);
    const isMarking = marking !== undefined;
    return html`
      <div class="panel stack">
        ${this.renderDice(flood?.die)} ${flood ? this.renderDamages(flood) : nothing}
        <slot></slot>
      </div>
      <village-map
        .places=${game.pack.places}
        .water=${flood && sheetOf(flood.houses)}
        .mark=${isMarking ? this.villageAt(marking).mark : undefined}
        .marks=${isMarking ? marksIn(this.entryOf(marking)) : undefined}
        .selectable=${isMarking ? ALL_HOUSES : undefined}
        ?spreading=${!isMarking}
        @house-select=${({ detail }: AppEvent<'house-select'>) => this.toggleHouses([detail])}
        @row-select=${({ detail }: AppEvent<'row-select'>) => this.toggleHouses(housesOfRow(detail))}
      ></village-map>
    `;
  }

  private renderDice(rolled: number | undefined): TemplateResult {
    const text = localize(scoreSheetMessages);
    const face = (die: number): TemplateResult => html`
      <button
        class="button"
        aria-label=${text.dieFace(die)}
        aria-pressed=${die === rolled ? 'true' : 'false'}
        @click=${() => this.write(withRound(this.game.sheet, this.round, { die }))}
      >
        <die-face .value=${die}></die-face>
      </button>
    `;
    return html`
      <fieldset>
        <legend>${text.die}</legend>
        <div class="row dice" data-field="die">${DIE_FACES.map(face)}</div>
      </fieldset>
    `;
  }

  private renderDamages(flood: Flood): TemplateResult {
    const text = localize(scoreSheetMessages);
    const { marking } = this;
    return html`
      <p role="status">
        <strong>${localize(flood.name)}.</strong> ${text.reached(housesOfFlood(flood).length)}
      </p>
      <fieldset>
        <legend>${text.damage}</legend>
        ${this.game.setup.seats.map((_, seat) => this.renderVillage(seat, flood))}
      </fieldset>
      ${marking === undefined ? nothing : html`<p class="notice">${text.markHint(this.nameOf(marking))}</p>`}
    `;
  }

  private renderVillage(seat: Seat, flood: Flood): TemplateResult {
    const text = localize(scoreSheetMessages);
    const { flooded, thrownOut } = at(tollsOf(this.game, this.round).villages, seat);
    const entry = this.entryOf(seat);
    const isUnlikely =
      entry && damageOfEntry(flood, entry) > LIKELY_MULTIPLE * housesOfFlood(flood).length;
    const markLabel = text.markOf(this.nameOf(seat));
    const fields = html`
      ${numberInput({
        label: text.damageOf(this.nameOf(seat)),
        value: entry && damageOfEntry(flood, entry),
        min: 0,
        max: MAX_FIGURE,
        change: (damage) => this.setDamage(seat, flood, damage),
      })}
      <button
        class="button quiet"
        title=${markLabel}
        aria-label=${markLabel}
        aria-pressed=${this.marking === seat ? 'true' : 'false'}
        @click=${() => this.toggleMarking(seat)}
      >
        ${icon(MapPinHouse)}
      </button>
    `;
    return html`
      <div class="line" data-field="damage${seat}">
        ${this.renderName(seat)}
        <small class="hint"
          >${text.total(flooded)}${thrownOut ? html`<br /><b>${text.thrownOut}</b>` : nothing}</small
        >
        ${playsRound(this.game, seat, this.round) ? fields : nothing}
      </div>
      ${isUnlikely ? html`<p class="notice" role="alert">${text.unlikely(this.nameOf(seat))}</p>` : nothing}
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sheet-round': SheetRound;
  }
}
