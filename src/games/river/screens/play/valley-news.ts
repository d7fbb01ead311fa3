import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Bot, ZoomIn } from 'lucide';
import '../../../../art/measures/measure-picture.ts';
import { at } from '../../../../common/lists.ts';
import type { Seat } from '../../../../engine/rules.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import '../../../../ui/die-face.ts';
import { icon } from '../../../../ui/icon.ts';
import { language, localize } from '../../../../ui/localize.ts';
import '../../../../ui/modal-dialog.ts';
import { advances } from '../../../../ui/rest.ts';
import type { Reason } from '../../bots/reason.ts';
import { wordReason } from '../../bots/wording.ts';
import { cardOf, floodOf } from '../../pack/pack.ts';
import { builtIn } from '../../rules/council.ts';
import { classResult } from '../../rules/standings.ts';
import type { FloodRecord, View } from '../../rules/state.ts';
import '../valley/river-valley.ts';
import {
  cardName,
  colorsOf,
  labelOf,
  millions,
  nameOf,
  valleyMessages,
} from '../valley/wording.ts';
import { floodReport, reportStyles } from './flood-report.ts';
import { playMessages } from './messages.ts';

/**
 * What the class looks at together: the works just revealed, or what the flood has left.
 * @fires moves
 */
@customElement('valley-news')
export class ValleyNews extends AppElement {
  static override styles = [
    reportStyles,
    css`
      :host {
        display: grid;
        grid-template: auto minmax(4.5rem, min(13vw, 30vh)) minmax(0, 1fr) auto / minmax(0, 1fr);
        gap: var(--space-2);
        min-height: 0;
      }

      h2 {
        font-size: var(--text-fluid-lead);
      }

      .villages {
        display: grid;
        gap: var(--space-2);
        align-content: start;
        min-height: 0;
        overflow-y: auto;
        font-size: var(--text-small);
      }

      section {
        position: relative;
        display: grid;
        align-content: start;
        gap: var(--space-2);
        padding: var(--space-2) var(--space-3);
        border-top: 0.3rem solid var(--village);
        border-radius: var(--radius-small);
        background: var(--surface);
        line-height: 1.15;
        overflow-wrap: anywhere;
      }

      .own {
        order: -1;
      }

      .work {
        display: grid;
        grid-template-columns: 3.5rem minmax(0, 1fr);
        align-items: center;
        gap: var(--space-1) var(--space-3);
        animation: arrive 0.5s calc(var(--seat) * 0.25s) backwards;
      }

      @keyframes arrive {
        from {
          opacity: 0;
          scale: 1.3;
        }
      }

      .closer {
        position: absolute;
        inset: 0;
        display: grid;
        place-content: start end;
        padding: var(--space-2);
        border: none;
        background: none;
        color: var(--brand);
      }

      footer.row {
        flex-wrap: nowrap;
      }

      footer p {
        flex: 1;
        font-size: var(--text-small);
      }

      modal-dialog {
        --dialog-width: 62rem;
      }

      .close-up {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
        gap: var(--space-5);
      }

      town-flood {
        height: min(24rem, 50vh);
      }

      @media (width >= 56rem) {
        .villages {
          grid-auto-columns: minmax(0, 1fr);
          grid-auto-flow: column;
          align-content: stretch;
          font-size: max(var(--text-small), min(1.25vw, 2.2vh));
        }

        .own {
          order: 0;
        }

        section h3 {
          position: absolute;
          width: 1px;
          height: 1px;
          overflow: hidden;
          clip-path: inset(50%);
        }
      }

      @media (width >= 56rem) and (height > 34rem) {
        .work {
          grid-template-columns: minmax(0, 1fr);
        }
      }

      @media (width >= 56rem) and (height <= 34rem) {
        :host {
          grid-template-rows: auto 4.5rem minmax(0, 1fr) auto;
        }

        measure-picture,
        .fact + .fact {
          display: none;
        }

        .work {
          display: block;
        }

        footer .button {
          min-height: 2rem;
        }
      }
    `,
  ];

  @property({ attribute: false }) view!: View;
  @property({ attribute: false }) reasons: ReadonlyMap<Seat, Reason> = new Map();
  /** The village of a device that plays only one. */
  @property({ attribute: false }) own?: Seat;
  @property({ type: Boolean }) isTable = false;
  @state() private opened?: Seat;

  protected override firstUpdated(): void {
    requestAnimationFrame(() => this.renderRoot.querySelector('h2')?.focus());
  }

  override render(): TemplateResult {
    const { view } = this;
    const text = localize(playMessages);
    const flood = view.phase === 'flood' ? view.history.at(-1) : undefined;
    const { damage, line } = classResult(view);
    const next = !flood ? text.toNight : view.round < view.rounds ? text.toRound : text.toEnd;
    const title = flood
      ? html`<die-face .value=${flood.die}></die-face>
          ${localize(floodOf(view.pack, flood.die).name)}`
      : text.phases.reveal;
    return html`
      <h2 tabindex="-1">${title}</h2>
      <river-valley .table=${view} .flood=${flood} .current=${this.own}></river-valley>
      <div class="villages" tabindex="0" role="group" aria-label=${text.phases[view.phase]}>
        ${view.villages.map(
          (_, seat) =>
            html`<section
              class=${seat === this.own ? 'own' : ''}
              style="${colorsOf(view, seat)}; --seat: ${seat}"
            >
              <h3>${labelOf(view, seat)}</h3>
              ${flood ? this.renderFlooded(flood, seat) : this.renderBuilt(seat)}
            </section>`,
        )}
      </div>
      <footer class="row">
        <p>${view.history.length > 0 ? text.tally(millions(damage), millions(line)) : nothing}</p>
        <button
          class="button primary"
          aria-keyshortcuts="Enter"
          ?hidden=${!this.isTable}
          ${advances()}
          @click=${() => this.emit('moves', [{ type: 'continue' }])}
        >
          ${next}
        </button>
      </footer>
      ${flood && this.opened !== undefined ? this.renderCloseUp(flood, this.opened) : nothing}
    `;
  }

  private renderBuilt(seat: Seat): TemplateResult {
    const { view } = this;
    const text = localize(playMessages);
    const cards = builtIn(view, seat, view.round);
    const reason = this.reasons.get(seat);
    const promises = view.deals.flatMap(({ round, to, from, status }) =>
      round === view.round && to === seat && (status === 'kept' || status === 'broken')
        ? html`<p class=${status === 'kept' ? 'lowered' : 'raised'}>
            ${text.deals[status](nameOf(view, from))}
          </p>`
        : [],
    );
    return html`${cards.length === 0 ? html`<p>${text.nothing}</p>` : nothing}
    ${cards.map(
      (id) =>
        html`<div class="work">
          <measure-picture .picture=${cardOf(view.pack, id).picture}></measure-picture>
          <b>${cardName(view, id)}</b>
        </div>`,
    )}
    ${promises}
    ${reason ? html`<p>${icon(Bot)} <i>${wordReason(reason, view, language())}</i></p>` : nothing}`;
  }

  private renderFlooded(flood: FloodRecord, seat: Seat): TemplateResult {
    const { view } = this;
    return html`${floodReport(view, flood, seat, true)}
      <button
        class="closer"
        aria-label=${localize(playMessages).closer(nameOf(view, seat))}
        aria-keyshortcuts=${seat + 1}
        @click=${() => (this.opened = seat)}
      >
        ${icon(ZoomIn)}
      </button>`;
  }

  private renderCloseUp(flood: FloodRecord, seat: Seat): TemplateResult {
    void import('../valley/town-flood.ts');
    const { view } = this;
    const name = nameOf(view, seat);
    return html`<modal-dialog .heading=${name} @close=${() => (this.opened = undefined)}>
      <div class="close-up">
        <town-flood
          .townId=${view.pack.town}
          .outcome=${at(flood.villages, seat)}
          .label=${name}
        ></town-flood>
        ${floodReport(view, flood, seat)}
      </div>
      <p class="hint">${localize(valleyMessages).picture}</p>
    </modal-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'valley-news': ValleyNews;
  }
}
