import { html, type TemplateResult } from 'lit';
import { localize } from '../../ui/localize.ts';
import { classMessages } from './class-messages.ts';
import { valueOf } from '../../ui/fields.ts';
import { parseNames } from './names.ts';

const MAX_CLASS_NAME = 80;

export function classNameField(change: (name: string) => void): TemplateResult {
  const text = localize(classMessages);
  return html`
    <label class="field">
      <span>${text.className}</span>
      <input
        placeholder=${text.classExample}
        maxlength=${MAX_CLASS_NAME}
        @input=${(event: Event) => change(valueOf(event).trim())}
      />
    </label>
  `;
}

export function namesField(change: (names: string[]) => void): TemplateResult {
  const text = localize(classMessages);
  return html`
    <label class="field">
      <span>${text.names}</span>
      <textarea
        rows="3"
        spellcheck="false"
        @input=${(event: Event) => change(parseNames(valueOf(event)))}
      ></textarea>
      <small class="hint">${text.namesHint}</small>
    </label>
  `;
}
