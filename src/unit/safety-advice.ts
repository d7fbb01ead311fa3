import { html, type TemplateResult } from 'lit';
import safety from '../../scenarios/classroom/safety.json';
import { localize } from '../ui/localize.ts';

/** What to do before, during and after a flood. */
export function safetyAdvice(): TemplateResult[] {
  return safety.map(
    ({ title, items }) =>
      html`<section class="advice">
        <h3>${localize(title)}</h3>
        <ul>
          ${items.map((item) => html`<li>${localize(item)}</li>`)}
        </ul>
      </section>`,
  );
}
