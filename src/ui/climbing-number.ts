import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { AppElement } from './app-element.ts';

const CLIMB_MS = 2500;
/** Several numbers climb at once, and each change lays the page out anew. */
const STEP_MS = 125;

/** A number that counts up to its value while `climbing` is set. */
@customElement('climbing-number')
export class ClimbingNumber extends AppElement {
  static override styles = css`
    :host {
      display: inline;
      font-variant-numeric: tabular-nums;
    }
  `;

  @property({ type: Number }) from = 0;
  @property({ type: Number }) value = 0;
  @property({ type: Boolean }) climbing = false;
  @state() private progress = 0;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('climbing') || !this.climbing) return;
    const start = performance.now();
    const step = (): void => {
      this.progress = Math.min(1, (performance.now() - start) / CLIMB_MS);
      if (this.climbing && this.progress < 1) setTimeout(step, STEP_MS);
    };
    step();
  }

  override render(): TemplateResult {
    const progress = this.climbing ? this.progress : 1;
    return html`${Math.round(this.from + (this.value - this.from) * progress)}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'climbing-number': ClimbingNumber;
  }
}
