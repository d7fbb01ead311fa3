import { KIND_SYNONYMS, kindLabels } from '../../../../common/card-messages.ts';
import { inLanguage, type Text } from '../../../../common/language.ts';
import { succeed } from '../../../../common/result.ts';
import {
  EFFECT_SPECS,
  type Condition,
  type Effect,
  type EffectSpec,
  type EffectType,
  type Holder,
} from '../effects.ts';
import { parseHouses } from './house-list.ts';
import { printHouses } from '../houses.ts';
import { refuse, say } from './problems.ts';
import type { Parsed } from '../../../../sheets/tables/problems.ts';
import { SOURCES } from '../vocabulary.ts';
import { KINDS } from '../../../../common/kinds.ts';
import { siteLabels } from '../word-messages.ts';
import { isNothing, plain, snakeCase, wordFinder } from '../../../../sheets/tables/words.ts';

export const MAX_EFFECTS = 6;
export const EFFECT_TYPES = Object.keys(EFFECT_SPECS) as EffectType[];

const findType = wordFinder(EFFECT_TYPES);
const findKind = wordFinder(KINDS, kindLabels, KIND_SYNONYMS);
export const findSource = wordFinder(SOURCES, siteLabels);

export function conditionsOf(type: EffectType): Condition['type'][] {
  if (type === 'swap' || type === 'hardTimes') return [];
  const isCountable = !['effectiveness', 'overflow', 'insurance'].includes(type);
  return isCountable ? ['per', 'without', 'worstHit'] : ['without', 'worstHit'];
}

/** Why the rules could not play the effect, if they could not. */
export function effectFault(effect: Effect, holder?: Holder): Text | undefined {
  const { type, amount, condition } = effect;
  const spec: EffectSpec = EFFECT_SPECS[type];
  const [min, max] = spec.amount ?? [1, 1];
  if (!Number.isInteger(amount) || amount < min || amount > max)
    return say((text) => text.effectAmount(min, max));
  const spare = (['kind', 'source', 'houses'] as const).find(
    (scope) => effect[scope] !== undefined && !spec.scopes.includes(scope),
  );
  if (spare) return say((text) => text.effectSpare(printScope(effect, spare)));
  if (type === 'overflow' && !(effect.source && effect.houses?.length))
    return say((text) => text.effectOverflow);
  if (condition && !conditionsOf(type).includes(condition.type))
    return say((text) => text.effectCondition);
  if (holder && !spec.holders.includes(holder)) return say((text) => text.effectHolder);
  return undefined;
}

/** Takes a word off the front. It may be typed as two, as "west field" is. */
function take<Word>(words: string[], find: (text: string) => Word | undefined): Word | undefined {
  for (const length of [1, 2]) {
    const word = find(words.slice(0, length).join(' '));
    if (word === undefined) continue;
    words.splice(0, length);
    return word;
  }
  return undefined;
}

function splitCondition(text: string): { rest: string; condition?: Condition } {
  const worstHit = / worst[ _-]?hit$/i.exec(text);
  if (worstHit) return { rest: text.slice(0, worstHit.index), condition: { type: 'worstHit' } };
  const match = / (per|without) (\S+)$/i.exec(text);
  const kind = findKind(match?.[2] ?? '');
  if (!match || !kind) return { rest: text };
  const type = match[1]?.toLowerCase() === 'per' ? 'per' : 'without';
  return { rest: text.slice(0, match.index), condition: { type, kind } };
}

function parseEffect(item: string): Parsed<Effect> {
  const { rest, condition } = splitCondition(item);
  const words = rest.replace(/^([a-z_]+):? ?([+-]?) ?(?=\d)/i, '$1 $2').split(' ');
  const type = take(words, findType);
  if (!type) return refuse((text) => text.unknownEffect(item));
  const hasNumber = /^[+-]?\d+%?$/.test(words[0] ?? '');
  const typedAmount = hasNumber ? parseInt(words.shift() ?? '') : undefined;
  if (words[0] === '%') words.shift();
  const amount = typedAmount ?? (EFFECT_SPECS[type].amount ? NaN : 1);
  const firstKind = take(words, findKind);
  const source = take(words, findSource);
  const kind = firstKind ?? take(words, findKind);
  const left = words.join(' ');
  const { scopes }: EffectSpec = EFFECT_SPECS[type];
  if (left && !scopes.includes('houses'))
    return refuse((text) => text.inEffect(item, text.effectSpare(left)));
  const houses = parseHouses(left);
  if (!houses.ok)
    return refuse((text, language) => text.inEffect(item, inLanguage(houses.error, language)));
  return succeed({
    type,
    // Adding zero turns −0 into 0.
    amount: amount + 0,
    ...(kind && { kind }),
    ...(source && { source }),
    ...(houses.value.length > 0 && { houses: houses.value }),
    ...(condition && { condition }),
  });
}

/** Reads the words only. `parseEffects` also checks that the effects can be played. */
export function parseEffectWords(typed: string): Parsed<Effect[]> {
  if (isNothing(typed)) return succeed([]);
  // A comma also ends an effect when a word follows it, since houses are single letters.
  const items = typed
    .split(/[;\n]|,(?=\s*[a-z_]{4})/i)
    .map(plain)
    .filter(Boolean);
  if (items.length > MAX_EFFECTS) return refuse((text) => text.tooManyEffects(MAX_EFFECTS));
  const effects: Effect[] = [];
  for (const item of items) {
    const effect = parseEffect(item);
    if (!effect.ok) return effect;
    effects.push(effect.value);
  }
  return succeed(effects);
}

/** Reads "price -1 technical; gold +1 per ecological". */
export function parseEffects(typed: string, holder?: Holder): Parsed<Effect[]> {
  const effects = parseEffectWords(typed);
  for (const effect of effects.ok ? effects.value : []) {
    const fault = effectFault(effect, holder);
    if (fault)
      return refuse((text, language) =>
        text.inEffect(printEffect(effect), inLanguage(fault, language)),
      );
  }
  return effects;
}

function printScope(effect: Effect, scope: 'kind' | 'source' | 'houses'): string {
  return scope === 'houses' ? printHouses(effect.houses ?? []) : snakeCase(effect[scope] ?? '');
}

function printAmount({ type, amount }: Effect): string {
  const bounds = EFFECT_SPECS[type].amount;
  if (!bounds || Number.isNaN(amount)) return '';
  return bounds[0] < 0 && amount > 0 ? `+${amount}` : String(amount);
}

function printEffect(effect: Effect): string {
  const { type, condition } = effect;
  return [
    snakeCase(type),
    printAmount(effect),
    ...(['kind', 'source', 'houses'] as const).map((scope) => printScope(effect, scope)),
    condition && snakeCase(condition.type),
    condition && 'kind' in condition && condition.kind,
  ]
    .filter(Boolean)
    .join(' ');
}

export function printEffects(effects: readonly Effect[]): string {
  return effects.map(printEffect).join('; ');
}
