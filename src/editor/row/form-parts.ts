import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueOf } from '../../ui/fields.ts';
import { localize } from '../../ui/localize.ts';
import { isError, type Problem } from '../../sheets/tables/problems.ts';

export const formStyles = css`
  :host {
    font-size: var(--text-small);
  }

  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-4);
  }

  .wide {
    grid-column: 1 / -1;
  }

  input:not([type='checkbox']),
  select,
  textarea {
    width: 100%;
    min-height: 2.25rem;
    padding-block: var(--space-2);
  }

  .button {
    min-height: 2.25rem;
  }

  .check {
    gap: var(--space-2);
    margin-inline-end: var(--space-4);
  }

  legend {
    padding: 0;
  }

  legend,
  .label {
    font-weight: 600;
  }

  .hint {
    font-size: var(--text-small);
  }

  .notice {
    padding: var(--space-2) var(--space-4);
  }
`;

export type Choice = readonly [value: string, label: string];

/** A value that is none of the choices is listed too, so that the field never shows a wrong one. */
export function selectField(
  label: string,
  choices: readonly Choice[],
  value: string,
  choose: (value: string) => void,
): TemplateResult {
  const listed = choices.some(([each]) => each === value) ? choices : [[value, value], ...choices];
  return html`<label class="field">
    <span class="label">${label}</span>
    <select @change=${(event: Event) => choose(valueOf(event))}>
      ${listed.map(([each, name]) => html`<option value=${each} .selected=${live(each === value)}>${name}</option>`)}
    </select>
  </label>`;
}

export function problemNote(
  problem: Problem | undefined,
  id: string,
): TemplateResult | typeof nothing {
  if (!problem) return nothing;
  return html`<p id=${id} class="notice ${isError(problem) ? 'error' : ''}">
    ${localize(problem.message)}
  </p>`;
}
