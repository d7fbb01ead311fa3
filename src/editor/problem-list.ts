import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../ui/app-element.ts';
import { language, localize } from '../ui/localize.ts';
import { describeProblem, isError, type Problem } from '../sheets/tables/problems.ts';
import { editorMessages } from './messages.ts';

const MAX_LISTED = 200;

/** Errors first, then warnings. */
@customElement('problem-list')
export class ProblemList extends AppElement {
  static override styles = css`
    ul {
      gap: var(--space-2);
      margin: 0;
      padding: 0;
      list-style: none;
    }

    li {
      overflow-wrap: anywhere;
    }

    button {
      min-height: 1.5rem;
      padding: 0;
      border: none;
      background: none;
      text-align: start;
      text-decoration: underline;
    }
  `;

  @property({ attribute: false }) problems: readonly Problem[] = [];
  @property({ type: Boolean }) linked = false;

  override render(): TemplateResult {
    const text = localize(editorMessages);
    const sorted = [...this.problems].sort((a, b) => Number(isError(b)) - Number(isError(a)));
    const items = sorted.slice(0, MAX_LISTED).map((problem) => {
      const words = html`<strong>${text.severity[problem.severity]}.</strong>
        ${describeProblem(problem, language())}`;
      return html`<li class="notice ${problem.severity}">
        ${this.linked ? html`<button @click=${() => this.emit('problem-select', problem)}>${words}</button>` : words}
      </li>`;
    });
    return html`<ul class="stack">
      ${items}
      ${sorted.length > MAX_LISTED ? html`<li>${text.more(sorted.length - MAX_LISTED)}</li>` : nothing}
    </ul>`;
  }
}

declare global {
  interface AppEvents {
    'problem-select': Problem;
  }

  interface HTMLElementTagNameMap {
    'problem-list': ProblemList;
  }
}
