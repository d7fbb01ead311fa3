import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueOf } from '../../ui/fields.ts';
import { number } from '../../ui/localize.ts';

interface Scale {
  min: number;
  max: number;
  step: number;
  unit: string;
}

export function slider(
  label: string,
  { min, max, step, unit }: Scale,
  value: number,
  change: (value: number) => void,
): TemplateResult {
  const shown = `${number(value, 2)}\u00a0${unit}`;
  return html`<label class="slider">
    <span>${label} <strong aria-hidden="true">${shown}</strong></span>
    <input
      type="range"
      min=${min}
      max=${max}
      step=${step}
      aria-valuetext=${shown}
      .value=${live(String(value))}
      @input=${(event: Event) => change(Number(valueOf(event)))}
    />
  </label>`;
}
