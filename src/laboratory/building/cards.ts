// The cards to build from, and the one in hand.
import { css, html, nothing, type TemplateResult } from 'lit';
import { Check, Trash2 } from 'lucide';
import { kindShape } from '../../art/kind-marks.ts';
import '../../art/measures/measure-picture.ts';
import { valueOf } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { localize, number } from '../../ui/localize.ts';
import type { Built } from '../model/build.ts';
import { WORK_TYPES, WORKS, type WorkType } from '../model/catalogue.ts';
import type { Work } from '../model/experiment.ts';
import { unitMessages } from '../model/messages.ts';
import type { Builder } from './builder.ts';
import { buildMessages } from './messages.ts';
import { slider } from './slider.ts';

const POLDER_FLOODS = [5, 10, 20, 50, 100];

export function palette(builder: Builder): TemplateResult {
  const card = (type: WorkType): TemplateResult => {
    const { picture, kind } = WORKS[type];
    return html`<button
      data-work=${type}
      style="--color: var(--${kind})"
      @click=${() => builder.take(type)}
    >
      <measure-picture .picture=${picture}></measure-picture>
      <span>${localize(buildMessages).short[type]}</span>
    </button>`;
  };
  return html`<div class="palette">${WORK_TYPES.map(card)}</div>`;
}

export function standingWorks(
  builder: Builder,
  works: readonly Work[],
  built: Built,
): TemplateResult {
  const text = localize(buildMessages);
  const chip = ({ type }: Work, index: number): TemplateResult =>
    html`<button class="chip" @click=${() => builder.take(type, index)}>
      ${kindShape(WORKS[type].kind)} ${text.short[type]}
      <span class="hint">${localize(unitMessages).money(built.works[index]?.price ?? 0)}</span>
    </button>`;
  return html`<div
    class="chips"
    role="group"
    aria-label=${text.standing}
    ?hidden=${works.length === 0}
  >
    ${works.map(chip)}
  </div>`;
}

function threshold(builder: Builder, years: number): TemplateResult {
  return html`<label class="spread">
    ${localize(buildMessages).fillsAt}
    <select @change=${(event: Event) => builder.adjust({ years: Number(valueOf(event)) })}>
      ${POLDER_FLOODS.map((each) => html`<option value=${each} .selected=${each === years}>Q${each}</option>`)}
    </select>
  </label>`;
}

export function cardInHand(builder: Builder, type: WorkType, built: Built): TemplateResult {
  const text = localize(buildMessages);
  const { name, note, picture, kind, size, price } = WORKS[type];
  const { work } = builder;
  const paid = built.works[builder.chosen ?? -1]?.price;
  const rate =
    price.per === 'value' ? text.byValue : text.rate(number(price.crowns), text.units[price.per]);
  return html`
    <section class="in-hand" style="--color: var(--${kind})">
      <measure-picture .picture=${picture}></measure-picture>
      <div>
        <h2 tabindex="-1">${localize(name)}</h2>
        <p>
          ${paid === undefined ? rate : html`<strong>${localize(unitMessages).money(paid)}</strong>`}
        </p>
      </div>
      <p class="note">${localize(note)}</p>
    </section>
    ${size ? slider(localize(size.name), size, builder.size, (value) => builder.resize(value)) : nothing}
    ${work?.type === 'polder' ? threshold(builder, work.years) : nothing}
    <div class="spread">
      <button class="button" @click=${() => builder.take()}>${icon(Check)} ${text.done}</button>
      <button class="button quiet" ?hidden=${!work} @click=${() => builder.remove()}>
        ${icon(Trash2)} ${text.remove}
      </button>
    </div>
  `;
}

export const cardStyles = css`
  .side > .palette {
    display: grid;
    flex: 1 0 auto;
    grid: auto-flow minmax(3.4rem, 1fr) / repeat(3, minmax(0, 1fr));
    gap: var(--space-3);
    max-height: 21rem;
  }

  .palette button,
  .in-hand {
    display: grid;
    padding: 0;
    overflow: hidden;
    border: 2px solid var(--color);
    border-radius: var(--radius-small);
    background: var(--surface);
  }

  .palette button {
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    box-shadow: var(--shadow);
    transition: translate 0.1s;
  }

  .palette button:hover {
    translate: 0 -2px;
  }

  .palette measure-picture {
    aspect-ratio: auto;
    height: 100%;
    border-radius: 0;
  }

  .palette span {
    background: var(--color);
    color: white;
    font-family: var(--font-display);
    white-space: nowrap;
  }

  .in-hand {
    grid-template-columns: 38% 1fr;
    align-items: center;
    gap: var(--space-3) var(--space-5);
    padding: var(--space-3);
  }

  .in-hand .note {
    grid-column: 1 / -1;
  }

  .spread select {
    min-height: 2rem;
    padding-block: 0;
  }

  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .chip {
    min-height: 1.75rem;
    padding: 0 var(--space-4);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--paper);
    font-size: var(--text-small);
  }

  @media (width <= 40rem), (height <= 34rem) {
    .in-hand {
      grid-template-columns: 24% 1fr;
    }
  }
`;
