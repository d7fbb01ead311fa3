import { html, type TemplateResult } from 'lit';

/** Lines on a card are short. None may end in a number or a one-letter Czech preposition. */
function tied(sentence: string): string {
  return sentence.replace(
    /(^| )((?:[ksvzou] )?\d+|[ksvzou]) /gi,
    (_, before: string, words: string) => `${before}${words.replace(' ', '\u00a0')}\u00a0`,
  );
}

export function ruleText(sentences: readonly string[]): TemplateResult {
  return html`<div class="rules">
    ${sentences.map((sentence) => html`<p>${tied(sentence)}</p> `)}
  </div>`;
}
