import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { AppElement } from '../../ui/app-element.ts';

export interface Paging {
  /** From 0. */
  page: number;
  count: number;
}

/**
 * Breaks whatever it holds into pages of its own size, as columns of which one is in view.
 * @fires paged - when the pages are counted anew, or the focus has moved to another one
 */
@customElement('slide-pages')
export class SlidePages extends AppElement {
  static override styles = css`
    :host {
      container-type: size;
    }

    .pages {
      height: 100%;
      overflow: hidden;
      columns: 100cqw;
      column-fill: auto;
      column-gap: 0;
    }

    /* Leaves room for outlines and shadows. */
    .flow {
      padding-inline: var(--space-3);
    }
  `;

  /** Any number past the end stands for the last. */
  @property({ type: Number }) page = 0;
  @query('.pages') private pages!: HTMLElement;
  private readonly sizes = new ResizeObserver(() => this.turn());

  override connectedCallback(): void {
    super.connectedCallback();
    // Content may render, load or unfold later, and fragments hide that from the observer.
    this.listen(this, 'click', () => requestAnimationFrame(() => this.turn()));
    this.listen(document.fonts, 'loadingdone', () => this.turn());
    this.listen(this, 'focusin', (event) => this.follow(event));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.sizes.disconnect();
  }

  protected override firstUpdated(): void {
    for (const box of this.renderRoot.querySelectorAll('div')) this.sizes.observe(box);
  }

  protected override updated(): void {
    requestAnimationFrame(() => this.turn());
  }

  private follow(event: Event): void {
    const [target] = event.composedPath();
    if (!(target instanceof Element)) return;
    const { left, width } = this.pages.getBoundingClientRect();
    const offset = target.getBoundingClientRect().left - left + this.pages.scrollLeft;
    this.turn(Math.floor(offset / width));
  }

  private turn(wanted = this.page): void {
    const { pages } = this;
    const { width } = pages.getBoundingClientRect();
    if (width === 0) return;
    const count = Math.max(1, Math.round(pages.scrollWidth / width));
    const page = Math.max(0, Math.min(wanted, count - 1));
    pages.scrollLeft = page * width;
    this.emit('paged', { page, count });
  }

  override render(): TemplateResult {
    return html`<div class="pages">
      <div class="flow"><slot></slot></div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'slide-pages': SlidePages;
  }

  interface AppEvents {
    paged: Paging;
  }
}
