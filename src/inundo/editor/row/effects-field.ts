import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Plus, X } from 'lucide';
import type { Text } from '../../../common/language.ts';
import { replaceAt } from '../../../common/lists.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { valueOf } from '../../../ui/fields.ts';
import { icon } from '../../../ui/icon.ts';
import { language, localize } from '../../../ui/localize.ts';
import {
  conditionsOf,
  EFFECT_TYPES,
  MAX_EFFECTS,
  parseEffectWords,
  printEffects,
} from '../../pack/effect-list.ts';
import { kindName } from '../../pack/effect-text.ts';
import {
  EFFECT_SPECS,
  type Condition,
  type Effect,
  type EffectSpec,
  type EffectType,
  type Holder,
} from '../../pack/effects.ts';
import { effectLabels } from '../../pack/tables/guide-messages.ts';
import { parseHouses, printHouses } from '../../pack/house-list.ts';
import type { Pack } from '../../pack/pack.ts';
import { KINDS, SOURCES } from '../../pack/vocabulary.ts';
import { columnLabels } from '../../pack/word-messages.ts';
import { formStyles, selectField, type Choice } from './form-parts.ts';
import { effectFormMessages } from '../messages.ts';

const specOf = (type: EffectType): EffectSpec => EFFECT_SPECS[type];

/** An effect of the type that can be played as it is. */
function sampleEffect(type: EffectType): Effect {
  if (type === 'overflow') return { type, amount: 1, source: 'river', houses: [0] };
  return { type, amount: type === 'effectiveness' ? 50 : 1 };
}

function conditionsFor(type: EffectType): Condition[] {
  return conditionsOf(type).flatMap((each): Condition[] =>
    each === 'worstHit' ? [{ type: each }] : KINDS.map((kind) => ({ type: each, kind })),
  );
}

function conditionName(condition: Condition | undefined): string {
  const text = localize(effectFormMessages);
  if (!condition) return text.always;
  return condition.type === 'worstHit'
    ? text.worstHit
    : text[condition.type](kindName(condition.kind, language()).toLowerCase());
}

/**
 * A card's effects, chosen from lists.
 * @fires effects-edit - with the cell's new text
 */
@customElement('effects-field')
export class EffectsField extends AppElement {
  static override styles = [
    formStyles,
    css`
      :host {
        display: grid;
        gap: 0.4rem;
      }

      .effect {
        padding: 0.4rem;
        border-radius: var(--radius-small);
        background: var(--paper-deep);
      }

      .type {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto;
        align-items: end;
      }

      .label {
        font-weight: 400;
      }
    `,
  ];

  @property() value = '';
  @property() holder: Holder = 'measure';
  @property({ attribute: false }) places!: Pack['places'];

  /** Houses that could not be read, and so are not in the cell. */
  @state() private unread?: { index: number; message: Text };
  /** What takes the focus once an effect that was added or removed has been drawn. */
  private focusNext?: string;

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has('value') || !this.focusNext) return;
    [...this.renderRoot.querySelectorAll<HTMLElement>(this.focusNext)].at(-1)?.focus();
    this.focusNext = undefined;
  }

  private write(effects: readonly Effect[], focusNext?: string): void {
    this.focusNext = focusNext;
    this.unread = undefined;
    this.emit('effects-edit', printEffects(effects));
  }

  override render(): TemplateResult {
    const parsed = parseEffectWords(this.value);
    if (!parsed.ok) {
      const retype = (event: Event): void => this.emit('effects-edit', valueOf(event));
      return html`<input
        aria-label=${localize(columnLabels).effects}
        .value=${this.value}
        @change=${retype}
      />`;
    }
    const effects = parsed.value;
    const add = html`<button
      class="button quiet add"
      @click=${() => this.write([...effects, sampleEffect('gold')], '.type select')}
    >
      ${icon(Plus)} ${localize(effectFormMessages).add}
    </button>`;
    return html`
      ${effects.map((effect, index) => this.renderEffect(effects, effect, index))}
      ${effects.length < MAX_EFFECTS ? add : nothing}
    `;
  }

  private renderEffect(effects: readonly Effect[], effect: Effect, index: number): TemplateResult {
    const text = localize(effectFormMessages);
    const replace = (next: Effect): void => this.write(replaceAt(effects, index, next));
    const types = EFFECT_TYPES.filter(
      (type) => type === effect.type || specOf(type).holders.includes(this.holder),
    );
    const choices = types.map((type): Choice => [type, localize(effectLabels)[type]]);
    return html`<div class="effect fields" role="group" aria-label=${text.effect(index + 1)}>
      <div class="type wide">
        ${selectField(text.effect(index + 1), choices, effect.type, (type) => replace(sampleEffect(type as EffectType)))}
        <button
          class="button quiet"
          aria-label=${text.remove(index + 1)}
          @click=${() =>
            this.write(
              effects.filter((each) => each !== effect),
              '.add',
            )}
        >
          ${icon(X)}
        </button>
      </div>
      ${this.renderParts(effect, index, (parts) => replace({ ...effect, ...parts }))}
    </div>`;
  }

  private renderParts(
    effect: Effect,
    index: number,
    change: (parts: Partial<Effect>) => void,
  ): unknown[] {
    const text = localize(effectFormMessages);
    const { amount, scopes } = specOf(effect.type);
    const any: Choice = ['', text.any];
    const kinds = KINDS.map((kind): Choice => [kind, kindName(kind, language())]);
    const sources = SOURCES.map((source): Choice => [source, localize(this.places[source])]);
    const conditions = conditionsFor(effect.type);
    const conditionChoices = [undefined, ...conditions].map((each): Choice => [
      conditionName(each),
      conditionName(each),
    ]);
    return [
      amount &&
        html`<label class="field">
          ${text.amount}
          <input
            type="number"
            min=${amount[0]}
            max=${amount[1]}
            .value=${Number.isNaN(effect.amount) ? '' : String(effect.amount)}
            @change=${(event: Event) => change({ amount: parseInt(valueOf(event)) })}
          />
        </label>`,
      scopes.includes('kind') &&
        selectField(text.kind, [any, ...kinds], effect.kind ?? '', (value) =>
          change({ kind: KINDS.find((kind) => kind === value) }),
        ),
      scopes.includes('source') &&
        selectField(text.source, [any, ...sources], effect.source ?? '', (value) =>
          change({ source: SOURCES.find((source) => source === value) }),
        ),
      scopes.includes('houses') && this.renderHouses(effect, index, change),
      conditions.length > 0 &&
        selectField(text.condition, conditionChoices, conditionName(effect.condition), (value) =>
          change({ condition: conditions.find((each) => conditionName(each) === value) }),
        ),
    ].map((part) => part || nothing);
  }

  private renderHouses(
    effect: Effect,
    index: number,
    change: (parts: Partial<Effect>) => void,
  ): TemplateResult {
    const read = (event: Event): void => {
      const houses = parseHouses(valueOf(event));
      if (houses.ok) change({ houses: houses.value });
      else this.unread = { index, message: houses.error };
    };
    return html`<label class="field">
      ${localize(effectFormMessages).houses}
      <input maxlength="200" .value=${printHouses(effect.houses ?? [])} @change=${read} />
      ${this.unread?.index === index ? html`<span class="notice error" role="alert">${localize(this.unread.message)}</span>` : nothing}
    </label>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'effects-field': EffectsField;
  }
}
