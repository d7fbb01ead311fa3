import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { IconNode } from 'lucide';
import { at } from '../common/lists.ts';
import { icon } from './icon.ts';

export function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

export interface Tile<Value> {
  value: Value;
  label: string;
  hint?: string;
  icon?: IconNode;
}

/** One choice among a few, as radio buttons that look like tiles. */
export function tiles<Value>(
  legend: string,
  options: readonly Tile<Value>[],
  chosen: Value | undefined,
  choose: (value: Value) => void,
): TemplateResult {
  const tile = ({ value, label, hint, icon: shape }: Tile<Value>): TemplateResult => html`
    <label class="tile ${value === chosen ? 'chosen' : ''}">
      <input
        type="radio"
        name=${legend}
        .checked=${live(value === chosen)}
        @change=${() => choose(value)}
      />
      ${shape ? icon(shape) : nothing}
      <strong>${label}</strong>
      ${hint ? html`<small>${hint}</small>` : nothing}
    </label>
  `;
  return html`
    <fieldset>
      <legend>${legend}</legend>
      <div class="tiles">${options.map(tile)}</div>
    </fieldset>
  `;
}

export function toggle(
  { label, hint }: { label: string; hint?: string },
  isOn: boolean,
  change: (isOn: boolean) => void,
): TemplateResult {
  return html`
    <label class="check">
      <input type="checkbox" .checked=${live(isOn)} @change=${() => change(!isOn)} />
      <span>${label} ${hint ? html`<small class="hint">${hint}</small>` : nothing}</span>
    </label>
  `;
}

export function selectField<Value>(
  label: string,
  options: readonly (readonly [value: Value, label: string])[],
  chosen: Value,
  choose: (value: Value, event: Event) => void,
): TemplateResult {
  const change = (event: Event): void =>
    choose(at(options, (event.target as HTMLSelectElement).selectedIndex)[0], event);
  return html`<label class="field">
    <span>${label}</span>
    <select @change=${change}>
      ${options.map(([value, name]) => html`<option .selected=${live(value === chosen)}>${name}</option>`)}
    </select>
  </label>`;
}

export interface NumberField {
  label: string;
  value: number | null;
  min: number;
  max: number;
  /** Gets a whole number within the limits, or null when the field is emptied. */
  change: (value: number | null) => void;
}

export function numberInput({ label, value, min, max, change }: NumberField): TemplateResult {
  const read = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const whole = Math.min(max, Math.max(min, Math.round(input.valueAsNumber)));
    const next = Number.isNaN(whole) ? null : whole;
    // The field shows what was kept, even when the screen has nothing to redraw.
    input.value = String(next ?? value ?? '');
    change(next);
  };
  return html`<input
    type="number"
    aria-label=${label}
    min=${min}
    max=${max}
    .value=${String(value ?? '')}
    @change=${read}
  />`;
}

export function numberField(field: NumberField): TemplateResult {
  return html`<label class="field"><span>${field.label}</span>${numberInput(field)}</label>`;
}

export const fieldStyles = css`
  legend {
    padding: 0 0 var(--space-2);
    color: var(--brand);
    font: var(--text-lead) var(--font-display);
  }

  input[type='number'] {
    width: 5rem;
  }

  .check small {
    display: block;
  }

  .tiles {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4);
  }

  .tile {
    position: relative;
    display: grid;
    flex: 1 1 var(--tile-width, auto);
    place-content: center;
    justify-items: center;
    min-width: 2.9rem;
    min-height: 2.9rem;
    padding: var(--space-3) var(--space-5);
    border: 2px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 3px 0 var(--line);
    line-height: 1.2;
    text-align: center;
  }

  .tile strong {
    font: var(--text-lead)/1.2 var(--font-display);
  }

  .tile .icon {
    font-size: var(--text-heading);
  }

  .tile input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }

  .tile:hover {
    background: var(--water-pale);
  }

  .tile.chosen {
    border-color: var(--brand);
    background: var(--brand);
    box-shadow: none;
    color: white;
    translate: 0 2px;
  }

  /* The input itself is invisible. */
  .tile :focus-visible ~ strong::after {
    content: '';
    position: absolute;
    inset: -2px;
    border-radius: var(--radius);
    pointer-events: none;
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }

  .start {
    padding-inline: 1.5em;
    font: var(--text-heading) var(--font-display);
  }

  @media (forced-colors: active) {
    .tile.chosen {
      border-width: 5px;
    }
  }
`;
