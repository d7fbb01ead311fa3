import type { PropertyValues } from 'lit';
import { AppElement } from '../ui/app-element.ts';

const SMALLEST_FIT = 0.4;
const STEP = 0.05;

/**
 * A card whose type shrinks, through `--fit`, until all of its text is inside its `.card` box.
 * Teachers write their own cards, so no length can be planned for.
 */
export class FittedCard extends AppElement {
  private readonly resizes = new ResizeObserver(() => this.fit());

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
    this.listen(document.fonts, 'loadingdone', () => this.fit());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  protected override updated(changed: PropertyValues): void {
    // The price lies over the picture, so it moves no text.
    if (changed.size === 1 && changed.has('price')) return;
    // Observing anew measures once before the next paint, together with every other card.
    this.resizes.unobserve(this);
    if (this.isConnected) this.resizes.observe(this);
  }

  /** Runs by itself before each paint that follows a change. */
  fit(): void {
    const card = this.renderRoot.querySelector<HTMLElement>('.card');
    if (!card) return;
    card.style.removeProperty('--fit');
    for (
      let fit = 1 - STEP;
      fit > SMALLEST_FIT && card.scrollHeight > card.clientHeight;
      fit -= STEP
    ) {
      card.style.setProperty('--fit', fit.toFixed(2));
    }
  }
}
