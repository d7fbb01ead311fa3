import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { AppElement } from '../../../../ui/app-element.ts';
import '../../../../ui/charts/chart-figure.ts';
import type { ChartSpec } from '../../../../ui/charts/chart-spec.ts';
import { language } from '../../../../ui/localize.ts';
import { figuresOf, type GameFigures } from '../../analysis/figures.ts';
import type { TableState } from '../../rules/state.ts';

/** One chart of a table's game. */
export abstract class TableChart extends AppElement {
  @property({ attribute: false }) state?: TableState;
  /** The level of the heading. */
  @property({ type: Number }) level = 2;

  protected abstract readonly build: (game: GameFigures) => ChartSpec;

  override render(): TemplateResult | typeof nothing {
    if (!this.state) return nothing;
    const spec = this.build(figuresOf(this.state, language()));
    return html`<chart-figure .spec=${spec} .level=${this.level}></chart-figure>`;
  }
}
