import { html, type TemplateResult } from 'lit';
import { Check } from 'lucide';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import type { Poll } from './contract.ts';
import { shellMessages } from './messages.ts';

/** Numbered, so that the class can vote with its fingers. */
export function renderPoll({ question, choices }: Poll): TemplateResult {
  return html`<div class="poll">
    <p class="hint">${localize(shellMessages).slides.guess}</p>
    <h2>${question}</h2>
    <ol>
      ${choices.map(
        (choice, index) => html`<li class="panel"><b>${index + 1}</b> <span>${choice}</span></li>`,
      )}
    </ol>
  </div>`;
}

export function renderAnswer({ choices, answer }: Poll): TemplateResult {
  const label = localize(shellMessages).slides.answer;
  return html`<p class="answer">
    ${icon(Check)} ${label}: <b>${answer + 1}</b>
    <span class="visually-hidden">${choices[answer]}</span>
  </p>`;
}
