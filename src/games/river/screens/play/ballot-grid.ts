import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Bot, Check, Hourglass } from 'lucide';
import { coin } from '../../../../art/coin.ts';
import '../../../../art/measures/measure-picture.ts';
import { at } from '../../../../common/lists.ts';
import type { Seat } from '../../../../engine/rules.ts';
import { ChoiceController, type KeptChoices } from '../../../../session/kept-choices.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import { icon } from '../../../../ui/icon.ts';
import { localize } from '../../../../ui/localize.ts';
import { advances } from '../../../../ui/rest.ts';
import { shortcutOf } from '../../../../ui/shortcuts.ts';
import type { View } from '../../rules/state.ts';
import '../valley/river-valley.ts';
import { colorsOf, nameOf } from '../valley/wording.ts';
import { ballotGridStyles } from './ballot-grid.styles.ts';
import type { Ballot, Row } from './ballots.ts';
import { playMessages } from './messages.ts';

export interface Choices {
  /** By seat. */
  rows: Record<string, readonly string[]>;
}

export const stepOf = ({ round, phase }: View): string => `${round}/${phase}`;

/**
 * One grid for the choices of all the villages that this device asks.
 * @fires moves - with one for each of them
 * @slot - beside the button
 */
@customElement('ballot-grid')
export class BallotGrid extends AppElement {
  static override styles = ballotGridStyles;

  @property({ attribute: false }) view!: View;
  @property({ attribute: false }) ballot!: Ballot;
  @property({ attribute: false }) asked: readonly Seat[] = [];
  @property({ attribute: false }) choices!: KeptChoices<Choices>;
  /** The village that the keys choose for. */
  @state() private cursor?: Seat;
  @state() private remark = '';
  private readonly choice = new ChoiceController(this, () => stepOf(this.view));

  private get current(): Seat | undefined {
    return this.asked.find((seat) => seat === this.cursor) ?? this.asked[0];
  }

  /** A deal may since have taken the gold for what was chosen. */
  private chosenBy(seat: Seat): readonly string[] {
    const { ballot, view } = this;
    const kept = this.choice.get().rows?.[seat] ?? ballot.first;
    const isKnown = kept.every((id) => ballot.rows.some((row) => row.id === id));
    const isAsked = this.asked.includes(seat);
    if (!isAsked && seat !== view.seat) return [];
    return isKnown && !ballot.obstacle(seat, kept) ? kept : ballot.first;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(window, 'keydown', (event: KeyboardEvent) => this.onKey(event));
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('asked')) this.toggleAttribute('alone', this.asked.length < 2);
    this.toggleAttribute('night', this.view.phase === 'night');
  }

  protected override firstUpdated(): void {
    requestAnimationFrame(() => this.renderRoot.querySelector('h2')?.focus());
  }

  private async onKey(event: KeyboardEvent): Promise<void> {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[shortcutOf(event) ?? ''];
    if (!step || this.current === undefined) return;
    const line = this.shadowRoot?.activeElement?.closest('.line');
    this.cursor = this.asked[this.asked.indexOf(this.current) + step] ?? this.current;
    await this.updateComplete;
    line?.querySelector<HTMLElement>('.cell[tabindex="0"]')?.focus();
  }

  private toggle(seats: readonly Seat[], { id, hint = '' }: Row): void {
    const rows = { ...this.choice.get().rows };
    this.remark = hint;
    for (const seat of seats) {
      const next = this.ballot.toggle(this.chosenBy(seat), id);
      // Taking a card back is always possible, though it may take others with it.
      const obstacle = next.includes(id) && this.ballot.obstacle(seat, next);
      if (obstacle) this.remark = `${nameOf(this.view, seat)}: ${obstacle}`;
      else rows[seat] = next;
    }
    if (seats.length === 1) this.cursor = seats[0];
    this.choice.set({ rows });
  }

  private isBarred(seat: Seat, { id }: Row): boolean {
    const chosen = this.chosenBy(seat);
    const isOff = !this.asked.includes(seat);
    return (
      isOff ||
      (!chosen.includes(id) && !!this.ballot.obstacle(seat, this.ballot.toggle(chosen, id)))
    );
  }

  override render(): TemplateResult {
    const { view, ballot, asked } = this;
    const text = localize(playMessages);
    const own = asked.length < 2 ? (asked[0] ?? view.seat ?? undefined) : undefined;
    const moves = asked.flatMap((seat) => ballot.moveOf(seat, this.chosenBy(seat)) ?? []);
    return html`
      <header>
        <h2 tabindex="-1" aria-describedby="why">${text.phases[view.phase]}</h2>
        <p id="why">${ballot.why}</p>
      </header>
      <river-valley .table=${view} .current=${own ?? this.current}></river-valley>
      <div class="statuses">${view.villages.map((_, seat) => this.renderStatus(seat))}</div>
      <div class="rows" style="--rows: ${ballot.rows.length}">
        ${ballot.rows.map((row) => (asked.length < 2 ? this.renderOwn(row, own) : this.renderLine(row)))}
      </div>
      <footer class="row">
        <p class="aside" role="status">${this.remark}</p>
        <slot></slot>
        <button
          class="button primary"
          aria-keyshortcuts="Enter"
          ?hidden=${asked.length === 0}
          ${advances(moves.length < asked.length)}
          @click=${() => moves.length === asked.length && this.emit('moves', moves)}
        >
          ${asked.length > 1 ? ballot.confirm : text.confirmOwn}
        </button>
      </footer>
    `;
  }

  private renderStatus(seat: Seat): TemplateResult {
    const { mayor, hasDecided } = at(this.view.villages, seat);
    const kind = mayor ? 'computer' : hasDecided ? 'decided' : 'deciding';
    const label = localize(playMessages)[kind];
    const sign = html`<span role="img" aria-label=${label} title=${label}
      >${icon({ computer: Bot, decided: Check, deciding: Hourglass }[kind])}</span
    >`;
    return html`<div>
      ${this.ballot.status(seat, this.chosenBy(seat))} ${this.asked.includes(seat) ? nothing : sign}
    </div>`;
  }

  private renderOption({ number, name, hint, price, picture }: Row): TemplateResult {
    return html`${number === undefined ? nothing : html`<span class="number">${number}</span>`}
      ${picture ? html`<measure-picture .picture=${picture}></measure-picture>` : nothing}
      <span class="words"><b>${name}</b> <small>${hint}</small></span>
      ${price === undefined ? nothing : coin(price)}`;
  }

  private renderOwn(row: Row, seat?: Seat): TemplateResult {
    const colors = seat === undefined ? '' : colorsOf(this.view, seat);
    return html`<button
      class="option"
      style="${colors}; --color: ${row.color ?? 'var(--brand)'}"
      aria-pressed=${seat !== undefined && this.chosenBy(seat).includes(row.id)}
      aria-disabled=${seat === undefined || this.isBarred(seat, row)}
      aria-keyshortcuts=${row.number ?? nothing}
      data-passes-enter
      @click=${() => this.toggle(this.asked, row)}
    >
      ${this.renderOption(row)}
    </button>`;
  }

  /** Where one row must be chosen, its name chooses it for all. A card's name reads it out. */
  private renderLine(row: Row): TemplateResult {
    const { view, asked, current } = this;
    const isForAll = this.ballot.first.length > 0;
    const cell = (seat: Seat): TemplateResult => {
      const isChosen = this.chosenBy(seat).includes(row.id);
      return html`<button
        class="cell"
        style=${colorsOf(view, seat)}
        tabindex=${seat === current ? 0 : -1}
        aria-label="${nameOf(view, seat)}: ${row.name}"
        aria-pressed=${isChosen}
        aria-disabled=${this.isBarred(seat, row)}
        aria-keyshortcuts=${seat === current ? (row.number ?? nothing) : nothing}
        data-passes-enter
        @click=${() => asked.includes(seat) && this.toggle([seat], row)}
      >
        ${isChosen ? icon(Check) : row.number}
      </button>`;
    };
    return html`<div class="line">
      <button
        class="option"
        style="--color: ${row.color ?? 'var(--brand)'}"
        title=${isForAll ? localize(playMessages).forAll(row.name) : (row.hint ?? '')}
        @click=${() => this.toggle(isForAll ? asked : [], row)}
      >
        ${this.renderOption(row)}
      </button>
      <div class="cells">${view.villages.map((_, seat) => cell(seat))}</div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'ballot-grid': BallotGrid;
  }
}
