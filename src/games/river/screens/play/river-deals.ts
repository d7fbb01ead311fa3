import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Handshake } from 'lucide';
import { at } from '../../../../common/lists.ts';
import type { Seat } from '../../../../engine/rules.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import { fieldStyles, numberField, selectField } from '../../../../ui/fields.ts';
import { icon } from '../../../../ui/icon.ts';
import { localize } from '../../../../ui/localize.ts';
import '../../../../ui/modal-dialog.ts';
import { advances } from '../../../../ui/rest.ts';
import { cardObstacle, cardsOnOffer, openOffers } from '../../rules/council.ts';
import { WISHES, type Move } from '../../rules/moves.ts';
import type { Bargain, View } from '../../rules/state.ts';
import { cardName, nameOf } from '../valley/wording.ts';
import { playMessages } from './messages.ts';

type Terms = Pick<Bargain, 'wish' | 'card'>;

function wordDeal(view: View, deal: Bargain): string {
  const text = localize(playMessages).deals;
  const parties = text.line(nameOf(view, deal.from), nameOf(view, deal.to), deal.gold);
  return `${parties} · ${text[deal.wish](cardName(view, deal.card))}`;
}

/**
 * The council's gifts and promises: the first offer that waits here, and a way to make more.
 * @fires moves
 */
@customElement('river-deals')
export class RiverDeals extends AppElement {
  static override styles = [
    fieldStyles,
    css`
      :host {
        display: contents;
      }

      .offer {
        flex: 3 1 18rem;
        flex-wrap: nowrap;
        padding: 0 0 0 var(--space-4);
        font-size: var(--text-small);
        line-height: 1.15;
      }

      .offer p {
        flex: 1;
      }

      .offer .button,
      .opener {
        min-height: 2rem;
      }

      ul {
        margin: 0;
        padding-inline-start: var(--space-6);
      }
    `,
  ];

  @property({ attribute: false }) view!: View;
  @property({ attribute: false }) asked: readonly Seat[] = [];
  @state() private form?: { from: Seat; to: Seat; gold: number; terms: string };

  private open(): void {
    const from = at(this.asked, this.asked.length - 1);
    this.form = { from, to: from === 0 ? 1 : from - 1, gold: 1, terms: '' };
  }

  /** Two groups at one screen have already agreed, so the offer needs no answer. */
  private deal(from: Seat, to: Seat, gold: number, terms?: Terms): void {
    const moves: Move[] = [
      terms
        ? { type: 'offer', seat: from, to, gold, ...terms }
        : { type: 'give', seat: from, to, gold },
    ];
    if (terms && this.asked.includes(to))
      moves.push({ type: 'answer', seat: to, deal: this.view.deals.length, accepts: true });
    this.form = undefined;
    this.emit('moves', moves);
  }

  override render(): TemplateResult | typeof nothing {
    const { view, asked } = this;
    if (asked.length === 0) return nothing;
    const text = localize(playMessages).deals;
    const [waiting] = asked.flatMap((seat) => openOffers(view, seat));
    const made = view.deals.filter(
      ({ round, status }) => round === view.round && status === 'promised',
    );
    return html`${waiting === undefined ? nothing : this.renderOffer(waiting)}
      <button class="button opener" @click=${this.open}>
        ${icon(Handshake)} ${text.open} ${made.length > 0 ? `(${made.length})` : ''}
      </button>
      ${this.form ? this.renderForm(this.form) : nothing}`;
  }

  private renderOffer(deal: number): TemplateResult {
    const text = localize(playMessages).deals;
    const offer = at(this.view.deals, deal);
    const answer = (accepts: boolean): TemplateResult =>
      html`<button
        class="button"
        ${advances()}
        @click=${() => this.emit('moves', [{ type: 'answer', seat: offer.to, deal, accepts } as Move])}
      >
        ${accepts ? text.accept : text.decline}
      </button>`;
    return html`<div class="notice row offer" role="status">
      <p>${wordDeal(this.view, offer)}</p>
      ${answer(true)} ${answer(false)}
    </div>`;
  }

  private renderForm(form: NonNullable<RiverDeals['form']>): TemplateResult {
    const { view, asked } = this;
    const text = localize(playMessages).deals;
    const { from } = form;
    const others = [...view.villages.keys()].filter((seat) => seat !== from);
    const to = others.includes(form.to) ? form.to : at(others, 0);
    const purse = at(view.villages, from).gold;
    const gold = Math.min(form.gold, purse);
    const canPromise = !at(view.villages, to).hasDecided;
    const promises = cardsOnOffer(view)
      .filter(({ id }) => canPromise && !cardObstacle(view, to, id))
      .flatMap(({ id }) => WISHES.map((wish) => ({ wish, card: id })));
    const keyOf = ({ wish, card }: Terms): string => `${wish} ${card}`;
    const terms = promises.find((each) => keyOf(each) === form.terms);
    const set = (change: Partial<typeof form>): void => void (this.form = { ...form, ...change });
    const villages = (seats: readonly Seat[]): [Seat, string][] =>
      seats.map((seat) => [seat, nameOf(view, seat)]);
    const options: [string, string][] = [
      ['', text.gift],
      ...promises.map((each): [string, string] => [
        keyOf(each),
        text[each.wish](cardName(view, each.card)),
      ]),
    ];
    return html`<modal-dialog .heading=${text.open} @close=${() => (this.form = undefined)}>
      <div class="stack">
        <div class="row">
          ${selectField(text.from, villages(asked), from, (seat) => set({ from: seat }))}
          ${selectField(text.to, villages(others), to, (seat) => set({ to: seat }))}
          ${numberField({ label: text.gold, value: gold, min: 0, max: purse, change: (value) => set({ gold: value ?? gold }) })}
        </div>
        ${selectField(text.terms, options, terms ? form.terms : '', (key) => set({ terms: key }))}
        <p class="hint">${text.hint}</p>
        <button
          class="button primary"
          ?disabled=${!terms && gold === 0}
          ${advances()}
          @click=${() => this.deal(from, to, gold, terms)}
        >
          ${terms && !asked.includes(to) ? text.offer : text.pay}
        </button>
        <ul>
          ${view.deals
            .filter(({ round }) => round === view.round)
            .map(
              (deal) => html`<li>${wordDeal(view, deal)}: <b>${text.status[deal.status]}</b></li>`,
            )}
        </ul>
      </div>
    </modal-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'river-deals': RiverDeals;
  }
}
