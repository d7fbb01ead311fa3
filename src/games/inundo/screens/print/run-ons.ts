import type { ReactiveController, ReactiveElement } from 'lit';
import { sumBy } from '../../../../common/lists.ts';

/** A4 inside its margins is 190 by 277 mm. */
const PAGE_SHAPE = 277 / 190;

/** What a page break does not cut. */
const BLOCKS = 'tr, .piece, .offer, figure, village-map, p, li';

function extraPages(paper: Element): number {
  // The header spans the page, at whatever scale the preview is shown.
  const header = paper.querySelector('header')?.getBoundingClientRect();
  if (!header?.width) return 0;
  let pageTop = header.top;
  let breaks = 0;
  for (const block of paper.querySelectorAll(BLOCKS)) {
    const { top, bottom } = block.getBoundingClientRect();
    if (top <= pageTop || bottom <= pageTop + header.width * PAGE_SHAPE) continue;
    pageTop = top;
    breaks++;
  }
  return breaks;
}

/** Counts the further pages that a teacher's long texts need, by measuring the preview. */
export class RunOns implements ReactiveController {
  private counts = new Map<string, number>();
  private readonly host: ReactiveElement;
  private readonly observer = new ResizeObserver(() => this.measure());

  constructor(host: ReactiveElement) {
    this.host = host;
    host.addController(this);
  }

  /** None for a sheet that is not shown. */
  of(sheet: string): number {
    return this.counts.get(sheet) ?? 0;
  }

  hostUpdated(): void {
    this.observer.disconnect();
    for (const sheet of this.shownSheets()) this.observer.observe(sheet);
  }

  hostDisconnected(): void {
    this.observer.disconnect();
  }

  private shownSheets(): HTMLElement[] {
    return [...this.host.renderRoot.querySelectorAll<HTMLElement>('[data-sheet]')];
  }

  private measure(): void {
    const counts = new Map(
      this.shownSheets().map((sheet) => [
        sheet.dataset.sheet ?? '',
        sumBy([...sheet.children], extraPages),
      ]),
    );
    if (String([...counts]) === String([...this.counts])) return;
    this.counts = counts;
    // Rendering observes the sheets afresh, which must wait until these sizes are delivered.
    requestAnimationFrame(() => this.host.requestUpdate());
  }
}
