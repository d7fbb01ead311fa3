import { html, nothing, type TemplateResult } from 'lit';
import { valueOf } from '../../ui/fields.ts';
import { localize } from '../../ui/localize.ts';
import { MAX_STUDENTS } from '../../lesson/plan.ts';
import { readClassList } from './class-list.ts';
import { classMessages } from './class-messages.ts';

const MAX_CLASS_NAME = 80;
const SEPARATOR = ' · ';

export function classNameField(typed: string, change: (typed: string) => void): TemplateResult {
  const text = localize(classMessages);
  return html`
    <label class="field">
      <span>${text.className}</span>
      <input
        placeholder=${text.classExample}
        maxlength=${MAX_CLASS_NAME}
        .value=${typed}
        @input=${(event: Event) => change(valueOf(event))}
      />
    </label>
  `;
}

/** The pasted list, and under it what was read from it. */
export function namesField(
  pasted: string,
  change: (pasted: string) => void,
  hint?: string,
): TemplateResult {
  const text = localize(classMessages);
  const { names, skipped, surplus } = readClassList(pasted);
  const line = (label: string, items: readonly string[], look: string): unknown =>
    items.length > 0
      ? html`<p class=${look} style="overflow-wrap: anywhere">
          <small><strong>${label}</strong> ${items.join(SEPARATOR)}</small>
        </p>`
      : nothing;
  return html`
    <label class="field">
      <span>${text.names}</span>
      <textarea
        rows="3"
        spellcheck="false"
        .value=${pasted}
        @input=${(event: Event) => change(valueOf(event))}
      ></textarea>
      <small class="hint">${hint ?? text.namesHint}</small>
    </label>
    ${line(text.namesSurplus(MAX_STUDENTS), surplus, 'notice error')}
    ${line(text.namesRead(names.length), names, '')} ${line(text.namesSkipped, skipped, 'hint')}
  `;
}
