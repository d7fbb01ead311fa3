import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { Bot, Dices } from 'lucide';
import { at, replaceAt } from '../../common/lists.ts';
import { cleanName } from '../../common/text.ts';
import { markColors, villageShape } from '../../art/village-marks.ts';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import { newId } from '../../platform/ids.ts';
import { drawSeats, MAX_NAME_LENGTH, type Choices, type SeatOf } from '../../lesson/choices.ts';
import { valueOf } from '../../ui/fields.ts';
import { setupMessages } from './messages.ts';
import { seatPickerStyles } from './seat-picker.styles.ts';
import { loadPart } from '../../engine/games.ts';
import { FIRST_GAME } from '../../lesson/lesson.ts';
import type { Planning } from './contract.ts';
import { seatLimits } from './proposal.ts';

type Village = Choices['pack']['villages'][number];

/**
 * The pack's villages as cards: who plays each, and what it is called.
 * @fires seats - with the new seats, in playing order
 */
@customElement('seat-picker')
export class SeatPicker extends AppElement {
  static override styles = seatPickerStyles;

  @property() game = FIRST_GAME;
  @property({ attribute: false }) pack!: Choices['pack'];
  @property({ attribute: false }) seats: readonly SeatOf[] = [];
  private planning!: Planning;

  protected override async scheduleUpdate(): Promise<void> {
    // A table's own device comes here with no more of the game than its invitation needs.
    [this.planning] = await Promise.all([
      loadPart(this.game, 'planning'),
      loadPart(this.game, 'lesson'),
    ]);
    await super.scheduleUpdate();
  }

  private draw(): void {
    const drawn = drawSeats(this.pack, this.seats.length, newId());
    this.emit(
      'seats',
      this.seats.map((seat, index) => ({ ...seat, village: at(drawn, index).village })),
    );
  }

  private setPlayer(village: Village, player: string): void {
    const { seats } = this;
    const index = seats.findIndex((seat) => seat.village === village.id);
    const mayor = this.planning.mayors().find(({ id }) => id === player)?.id ?? null;
    const seat = { village: village.id, name: seats[index]?.name ?? '', mayor };
    if (player === 'nobody')
      this.emit(
        'seats',
        seats.filter((_, other) => other !== index),
      );
    else this.emit('seats', replaceAt(seats, index < 0 ? seats.length : index, seat));
  }

  override render(): TemplateResult {
    return html`
      <ul>
        ${this.pack.villages.map((village) => this.renderVillage(village))}
      </ul>
      <button class="button quiet" @click=${this.draw}>
        ${icon(Dices)} ${localize(setupMessages).draw}
      </button>
    `;
  }

  private renderVillage(village: Village): TemplateResult {
    const text = localize(setupMessages);
    const index = this.seats.findIndex((seat) => seat.village === village.id);
    const seat = this.seats[index];
    const title = localize(village.title);
    const mark = this.pack.villages.indexOf(village);
    const rename = (name: string): void => {
      if (seat && name !== seat.name)
        this.emit('seats', replaceAt(this.seats, index, { ...seat, name }));
    };
    const shown = this.planning.ownNames(this.pack, this.seats)[index];
    const isTaken = shown && shown !== cleanName(seat?.name ?? '');
    const badge = html`<span class="seat" role="img" aria-label=${text.seat(index + 1)}>
      ${seat?.mayor ? icon(Bot) : nothing} ${index + 1}.
    </span>`;
    return html`
      <li class=${seat ? '' : 'empty'} style=${markColors(mark)}>
        <div class="band">
          ${villageShape(mark)}<span class="title">${title}</span>${seat ? badge : nothing}
        </div>
        <input
          aria-label=${text.villageName(title)}
          placeholder=${localize(village.name)}
          maxlength=${MAX_NAME_LENGTH}
          autocomplete="off"
          ?disabled=${!seat}
          .value=${live(seat?.name ?? '')}
          @input=${(event: Event) => rename(valueOf(event))}
          @change=${(event: Event) => rename(cleanName(valueOf(event)))}
        />
        ${isTaken ? html`<p class="notice" role="status">${text.nameTaken(shown)}</p>` : nothing}
        <p>${this.planning.describeVillage(this.pack, village)}</p>
        ${this.renderPlayer(village, seat)}
      </li>
    `;
  }

  private renderPlayer(village: Village, seat: SeatOf | undefined): TemplateResult {
    const text = localize(setupMessages);
    const mayors = this.planning.mayors();
    const mayor = mayors.find(({ id }) => id === seat?.mayor);
    const { least, most } = seatLimits(this.game, this.pack);
    const player = seat ? (seat.mayor ?? 'group') : 'nobody';
    const option = (value: string, label: string, isDisabled = false): TemplateResult =>
      html`<option value=${value} .selected=${live(value === player)} ?disabled=${isDisabled}>
        ${label}
      </option>`;
    return html`
      ${mayor ? html`<p class="hint">${mayor.description}</p>` : nothing}
      <select
        aria-label=${text.player(localize(village.title))}
        ?disabled=${!seat && this.seats.length >= most}
        @change=${(event: Event) => this.setPlayer(village, valueOf(event))}
      >
        ${option('group', text.group)}
        ${mayors.map(({ id, name }) => option(id, text.computer(name)))}
        ${option('nobody', text.nobody, Boolean(seat) && this.seats.length <= least)}
      </select>
    `;
  }
}

declare global {
  interface AppEvents {
    seats: readonly SeatOf[];
  }
  interface HTMLElementTagNameMap {
    'seat-picker': SeatPicker;
  }
}
