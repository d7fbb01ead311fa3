import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { AppElement } from '../../../ui/app-element.ts';
import { formatDate } from '../../../ui/localize.ts';
import type { Inclusions, Report, Subject } from '../contract.ts';
import { adoptGameStyles, debriefOf, shortfallOf, subtitleOf } from '../subject.ts';
import { fullyRendered } from './snapshot.ts';

/** The report, for paper or a file: a summary, then a page for each village. */
@customElement('lesson-report')
export class LessonReport extends AppElement {
  static override styles = css`
    .page {
      max-width: 72rem;
    }

    h1,
    h2 {
      overflow-wrap: anywhere;
      break-after: avoid;
    }

    article {
      break-before: page;
    }

    @media print {
      .page {
        display: block;
        padding: 0;
        zoom: 0.68;
      }

      .page > * {
        margin-bottom: var(--space-6);
      }
    }
  `;

  @property({ attribute: false }) subject!: Subject;
  @property({ attribute: false }) inclusions!: Inclusions;
  private report!: Report;
  private pageCount = 0;

  /** Draws the pages one by one, so that a large class does not freeze the screen. */
  async prepare(onProgress: (done: number, count: number) => void): Promise<void> {
    await this.updateComplete;
    const count = this.report.pages.length;
    for (this.pageCount = 0; this.pageCount < count;) {
      onProgress(++this.pageCount, count);
      this.requestUpdate();
      await new Promise((resolve) => setTimeout(resolve));
    }
    await fullyRendered(this);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.size === 0) return;
    const { subject, inclusions } = this;
    adoptGameStyles(this, subject.lesson);
    this.report = debriefOf(subject.lesson).report(subject, inclusions);
  }

  override render(): TemplateResult {
    const { subject, report } = this;
    const { name, createdAt } = subject.lesson;
    const origin = ['Inundo', subtitleOf(subject), formatDate(createdAt)].filter(Boolean);
    const shortfall = shortfallOf(subject);
    return html`<div class="page">
      <header>
        <h1>${name}</h1>
        <p class="hint">${origin.join(' · ')}</p>
      </header>
      ${shortfall ? html`<p class="notice">${shortfall}</p>` : nothing}
      ${guard([report], () => report.summary)}
      ${report.pages.slice(0, this.pageCount).map(({ title, content }) =>
        guard(
          [report],
          () =>
            html`<article>
              <h2>${title}</h2>
              ${content}
            </article>`,
        ),
      )}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'lesson-report': LessonReport;
  }
}
