import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Plus, X } from 'lucide';
import { replaceAt } from '../../../../common/lists.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import { icon } from '../../../../ui/icon.ts';
import { language, localize } from '../../../../ui/localize.ts';
import {
  conditionsOf,
  EFFECT_TYPES,
  MAX_EFFECTS,
  parseEffectWords,
  printEffects,
} from '../../pack/tables/effect-list.ts';
import { kindName } from '../../pack/effect-text.ts';
import {
  EFFECT_SPECS,
  type Condition,
  type Effect,
  type EffectSpec,
  type EffectType,
  type Holder,
} from '../../pack/effects.ts';
import { houses as housesCell } from '../../pack/tables/cells.ts';
import { respell } from '../../../../sheets/tables/cells.ts';
import { effectLabels } from '../../pack/tables/guide-messages.ts';
import { parseHouses } from '../../pack/tables/house-list.ts';
import { printHouses } from '../../pack/houses.ts';
import type { Pack } from '../../pack/pack.ts';
import { SOURCES } from '../../pack/vocabulary.ts';
import { KINDS } from '../../../../common/kinds.ts';
import { columnLabels } from '../../pack/tables/label-messages.ts';
import { formStyles, selectField, type Choice } from '../../../../editor/row/form-parts.ts';
import { effectFormMessages } from './messages.ts';
import { typedField } from '../../../../editor/row/typed-field.ts';

/** Houses that cannot be read are kept as they were typed. */
type FormEffect = Effect & { unreadHouses?: string };
type Change = (parts: Partial<FormEffect>, field?: string) => void;

function printFormEffect({ unreadHouses, ...effect }: FormEffect): string {
  const whole = printEffects([effect]);
  if (!unreadHouses) return whole;
  const head = printEffects([{ ...effect, condition: undefined }]);
  return `${head} ${unreadHouses}${whole.slice(head.length)}`;
}

const showAmount = (amount: number): string => (Number.isNaN(amount) ? '' : String(amount));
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

/** A card's effects, chosen from lists. */
@customElement('effects-field')
export class EffectsField extends AppElement {
  static override styles = [
    formStyles,
    css`
      :host {
        display: grid;
        gap: var(--space-3);
      }

      .effect {
        padding: var(--space-3);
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

  /** The lists, if any, that the cell was written from. They stay even if it cannot be read back. */
  private written?: { cell: string; effects?: readonly FormEffect[] };
  /** What takes the focus once an effect that was added or removed has been drawn. */
  private focusNext?: string;

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has('value') || !this.focusNext) return;
    [...this.renderRoot.querySelectorAll<HTMLElement>(this.focusNext)].at(-1)?.focus();
    this.focusNext = undefined;
  }

  private write(effects: readonly FormEffect[], focusNext?: string, gesture?: string): void {
    const cell = effects.map(printFormEffect).join('; ');
    this.focusNext = focusNext;
    this.written = { cell, effects };
    this.emit('effects-edit', { cell, gesture });
  }

  private get effects(): readonly FormEffect[] | undefined {
    if (this.written?.cell === this.value) return this.written.effects;
    const parsed = parseEffectWords(this.value);
    return parsed.ok ? parsed.value : undefined;
  }

  private renderAsText(): TemplateResult {
    const keep = (cell: string): void => {
      this.written = { cell };
      this.emit('effects-edit', { cell, gesture: 'effects' });
    };
    const showLists = (): void => {
      this.written = undefined;
      this.requestUpdate();
    };
    return html`<input
      aria-label=${localize(columnLabels).effects}
      ${typedField({ value: this.value, spell: (typed) => typed, keep })}
      @change=${showLists}
    />`;
  }

  override render(): TemplateResult {
    const { effects } = this;
    if (!effects) return this.renderAsText();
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

  private renderEffect(
    effects: readonly FormEffect[],
    effect: FormEffect,
    index: number,
  ): TemplateResult {
    const text = localize(effectFormMessages);
    const replace = (next: FormEffect, field?: string): void =>
      this.write(replaceAt(effects, index, next), undefined, field && `effect ${index} ${field}`);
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
      ${this.renderParts(effect, (parts, field) => replace({ ...effect, ...parts }, field))}
    </div>`;
  }

  private renderParts(effect: FormEffect, change: Change): unknown[] {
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
            ${typedField({
              value: showAmount(effect.amount),
              spell: (typed) => showAmount(parseInt(typed)),
              keep: (typed) => change({ amount: parseInt(typed) }, 'amount'),
            })}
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
      scopes.includes('houses') && this.renderHouses(effect, change),
      conditions.length > 0 &&
        selectField(text.condition, conditionChoices, conditionName(effect.condition), (value) =>
          change({ condition: conditions.find((each) => conditionName(each) === value) }),
        ),
    ].map((part) => part || nothing);
  }

  private renderHouses(effect: FormEffect, change: Change): TemplateResult {
    const typing = typedField({
      value: effect.unreadHouses ?? printHouses(effect.houses ?? []),
      spell: (typed) => respell(housesCell, typed),
      keep: (typed) => {
        const read = parseHouses(typed);
        const houses = read.ok ? read.value : undefined;
        change({ houses, unreadHouses: houses ? undefined : typed }, 'houses');
      },
    });
    return html`<label class="field">
      ${localize(effectFormMessages).houses}
      <input maxlength="200" ${typing} />
    </label>`;
  }
}

declare global {
  interface AppEvents {
    /** At every keystroke. The gesture names the field that is being typed in. */
    'effects-edit': { cell: string; gesture?: string };
  }

  interface HTMLElementTagNameMap {
    'effects-field': EffectsField;
  }
}
