import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { OpenRecord } from '../../storage/open-record.ts';
import { listSummaries, loadRecord } from '../../storage/store.ts';
import { barRowsStyles } from '../../ui/charts/bar-rows.ts';
import { selectField } from '../../ui/fields.ts';
import { localize } from '../../ui/localize.ts';
import { beliefChart, beliefMessages } from '../belief-chart.ts';
import '../homework/homework-panel.ts';
import { UNIT_TABS, unitLinks, type UnitTab } from '../links.ts';
import { withQuestions } from '../model/asking.ts';
import type { Question } from '../model/questions.ts';
import type { Unit } from '../model/unit.ts';
import { UnitPageBase } from '../unit-page-base.ts';
import { createGame } from './create-unit.ts';
import './marks-panel.ts';
import { unitMessages } from './messages.ts';
import { packQuestions } from './pack-questions.ts';
import './plan-panel.ts';
import './questions-panel.ts';

/** The teacher's page of a unit. */
@customElement('unit-page')
export class UnitPage extends UnitPageBase {
  static override styles = [
    barRowsStyles,
    css`
      .page {
        grid-template-columns: minmax(0, 1fr);
      }

      h1 {
        flex: 1 1 12rem;
        overflow-wrap: anywhere;
      }

      nav.row {
        gap: var(--space-1);
      }

      .button[aria-current='page'] {
        background: var(--water-pale);
        box-shadow: inset 0 -3px var(--brand);
      }
    `,
  ];

  @property() tab?: string;
  @state() private others: readonly { id: string; name: string }[] = [];
  @state() private other?: Unit;
  private inPack?: Question[];

  protected override async prepare(unit: Unit): Promise<void> {
    const [all, inPack] = await Promise.all([
      listSummaries(),
      packQuestions(unit),
      super.prepare(unit),
    ]);
    this.inPack = inPack;
    this.others = all.filter(({ type, id }) => type === this.kind.type && id !== unit.id);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('record') && this.record?.data.awaitsQuestions) this.takeQuestions();
  }

  private takeQuestions(): void {
    this.change((unit) => withQuestions(unit, this.inPack ?? unit.questions));
  }

  private async replaceGame(unit: Unit): Promise<void> {
    const lesson = await createGame(unit);
    await this.prepare({ ...unit, lesson });
    this.change((now) => ({ ...now, lesson }));
  }

  private async compareWith(id: string): Promise<void> {
    const loaded = id ? await loadRecord(this.kind, id) : undefined;
    this.other = loaded?.ok ? loaded.value.data : undefined;
  }

  protected renderRecord({ data: unit }: OpenRecord<Unit>): TemplateResult {
    const { tabs } = localize(unitMessages);
    const shown = UNIT_TABS.find((tab) => tab === this.tab) ?? 'plan';
    return html`<div class="page">
      <header class="row">
        <h1>${unit.name}</h1>
        <nav class="row">
          ${UNIT_TABS.map((tab) => html`<a class="button quiet" aria-current=${tab === shown ? 'page' : 'false'} href=${unitLinks.tab(unit.id, tab)}>${tabs[tab]}</a>`)}
        </nav>
      </header>
      ${this.renderNews(unit)} ${this.renderTab(shown, unit)}
    </div>`;
  }

  /** An edit made for another class must not change tickets that this one has on paper. */
  private renderNews(unit: Unit): TemplateResult | typeof nothing {
    const text = localize(unitMessages).questions;
    const [own, theirs] = [unit.questions, this.inPack ?? unit.questions].map((questions) =>
      JSON.stringify(withQuestions(unit, questions).questions),
    );
    if (own === theirs || unit.works.length > 0) return nothing;
    return html`<p class="notice row">
      ${text.changed}
      <button class="button" @click=${this.takeQuestions}>${text.take}</button>
    </p>`;
  }

  private renderTab(tab: UnitTab, unit: Unit): TemplateResult {
    const { change, others, other } = this;
    const lesson = this.lesson?.data;
    switch (tab) {
      case 'plan':
        return html`<plan-panel
          @game-wanted=${() => this.replaceGame(unit)}
          .unit=${unit}
          .change=${change}
          .lesson=${lesson}
        ></plan-panel>`;
      case 'questions':
        return html`<questions-panel .unit=${unit} .change=${change}></questions-panel>`;
      case 'homework':
        return html`<homework-panel
          .unit=${unit}
          .change=${change}
          .lesson=${lesson}
        ></homework-panel>`;
      case 'marks':
        return html`<marks-panel .unit=${unit} .change=${change}></marks-panel>`;
      case 'beliefs': {
        const options = [['', '–'] as const, ...others.map(({ id, name }) => [id, name] as const)];
        return html`<section class="panel stack">
          ${beliefChart(unit, other)}
          ${others.length > 0 ? selectField(localize(beliefMessages).compare, options, other?.id ?? '', (id) => void this.compareWith(id)) : nothing}
        </section>`;
      }
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'unit-page': UnitPage;
  }
}
