import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { selectField } from '../../../../../editor/row/form-parts.ts';
import { AppElement } from '../../../../../ui/app-element.ts';
import { language, localize } from '../../../../../ui/localize.ts';
import type { Pack } from '../../../pack/pack.ts';
import { standardPack } from '../../../pack/shipped-packs.ts';
import { trialMessages } from './messages.ts';
import { glanceAt, trialCharts, type Trial } from './trial-charts.ts';
import { TRIAL_GAMES, trialOrder, type TrialOrder } from './trial-order.ts';
import { TrialRunner } from './trial-runner.ts';

/** Computer mayors play the pack after every edit, and the standard one to compare it with. */
@customElement('pack-trial')
export class PackTrial extends AppElement {
  static override styles = css`
    .glance {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
      gap: var(--space-1) var(--space-4);
      margin: 0;
      font-size: var(--text-small);
    }

    dt,
    .stale dd {
      color: var(--ink-soft);
    }

    dd {
      margin: 0;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    .stale b {
      font-style: italic;
    }

    progress {
      width: 100%;
      accent-color: var(--water);
    }

    .charts {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(28rem, 100%), 1fr));
      gap: var(--space-6);
      --chart-height: 17rem;
    }

    .charts > :last-child {
      grid-column: 1 / -1;
      --chart-height: 24rem;
    }
  `;

  /** None while the pack has errors. */
  @property({ attribute: false }) pack?: Pack;
  /** Adds the choices and charts to the line of figures. */
  @property({ type: Boolean }) expanded = false;

  @state() private mayor: 'planner' | 'novice' = 'planner';
  @state() private short = false;

  private readonly runner = new TrialRunner(this);
  /** The pack's, then the standard one's. */
  private orders: TrialOrder[] = [];
  /** Stays until the next result comes, so that nothing jumps while the teacher types. */
  private shown?: { own: Trial; standard: Trial };

  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    if (this.expanded) void import('../../../../../ui/charts/chart-figure.ts');
    if (changes.size > 0) {
      const packs = this.pack ? [this.pack, standardPack()] : [];
      this.orders = packs.map((pack) => trialOrder(pack, this.mayor, this.short));
    }
    this.runner.ask(this.orders);
    const [own, standard] = this.orders.map((order) => {
      const summary = this.runner.summaryOf(order);
      return summary && { pack: order.pack, summary };
    });
    if (own && standard) this.shown = { own, standard };
  }

  override render(): TemplateResult {
    const text = localize(trialMessages);
    const counts = this.orders.map((order) => this.runner.summaryOf(order)?.games ?? 0);
    const played = this.pack ? Math.min(...counts) : 0;
    const figures = this.shown && glanceAt(this.shown.own, this.shown.standard, language());
    const status = this.pack ? text.played(played, this.mayor, this.short) : text.waiting;
    return html`<div class="stack">
      <dl class="glance ${played === 0 ? 'stale' : ''}">
        ${(['damage', 'thrownOut', 'wins'] as const).map(
          (figure) =>
            html`<div>
              <dt>${text.glance[figure]}</dt>
              <dd><b>${figures?.[figure].value ?? '…'}</b> ${figures?.[figure].remark}</dd>
            </div>`,
        )}
        <div>
          <dt>${status}</dt>
          <dd>
            <progress aria-label=${text.progress} max=${TRIAL_GAMES} value=${played}></progress>
          </dd>
        </div>
      </dl>
      ${this.runner.hasFailed ? html`<p class="notice error" role="alert">${text.failed}</p>` : nothing}
      ${this.expanded && this.pack ? this.renderCharts() : nothing}
    </div>`;
  }

  private renderCharts(): TemplateResult {
    const text = localize(trialMessages);
    const charts = this.shown ? trialCharts(this.shown.own, this.shown.standard, language()) : [];
    const lengths = [
      ['', text.full],
      ['short', text.short],
    ] as const;
    return html`
      <p>${text.intro(TRIAL_GAMES)}</p>
      <div class="row">
        ${selectField(text.mayors, Object.entries(text.players), this.mayor, (value) => (this.mayor = value === 'novice' ? value : 'planner'))}
        ${selectField(text.length, lengths, this.short ? 'short' : '', (value) => (this.short = value === 'short'))}
      </div>
      <div class="charts">
        ${charts.map((spec) => html`<chart-figure class="panel" .spec=${spec}></chart-figure>`)}
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'pack-trial': PackTrial;
  }
}
