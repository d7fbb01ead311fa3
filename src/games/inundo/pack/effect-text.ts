import { kindLabels } from '../../../common/card-messages.ts';
import { inLanguage, type Language } from '../../../common/language.ts';
import { fold } from '../../../common/text.ts';
import { effectMessages } from './effect-messages.ts';
import type { Effect, Holder } from './effects.ts';
import { printHouses, type House } from './houses.ts';
import type { Measure, Pack } from './pack.ts';
import type { Source } from './vocabulary.ts';
import type { Kind } from '../../../common/kinds.ts';
import { siteLabels } from './word-messages.ts';

type Places = Pick<Pack, 'places'>;

/** "Technical", "Technické". */
export function kindName(kind: Kind, language: Language): string {
  return inLanguage(kindLabels, language)[kind];
}

/** A teacher's name for a place cannot be declined, so it follows the common word. */
export function fromSource(source: Source, pack: Places, language: Language): string {
  const from = inLanguage(effectMessages, language).from[source];
  const name = inLanguage(pack.places[source], language);
  const isCommon = Object.values(siteLabels).some((labels) => fold(labels[source]) === fold(name));
  return isCommon ? from : `${from} (${name})`;
}

function houseText(houses: readonly House[] = []): string {
  return printHouses(houses)
    .replace(/(?<=[A-P]) /g, '')
    .replaceAll('-', '–');
}

function describeEffect(effect: Effect, holder: Holder, pack: Places, language: Language): string {
  const text = inLanguage(effectMessages, language);
  const { type, amount, kind, source, condition } = effect;
  const adjective = (of: Kind): string => kindName(of, language).toLowerCase();
  const clause = text.clauses[type]({
    size: Math.abs(amount),
    isUp: amount >= 0,
    kind: kind ? adjective(kind) : '',
    from: source ? fromSource(source, pack, language) : '',
    houses: houseText(effect.houses),
    now: holder === 'onceAdvantage' ? text.now : '',
    isLasting: holder === 'village' || holder === 'measure' || holder === 'lastingAdvantage',
  });
  if (!condition) return clause;
  if (condition.type === 'worstHit') return text.worstHit(clause);
  return text[condition.type](clause, adjective(condition.kind));
}

/** A card's rule text, a sentence for each effect. */
export function describeEffects(
  effects: readonly Effect[],
  holder: Holder,
  pack: Places,
  language: Language,
): string[] {
  return effects.map((effect) => {
    const clause = describeEffect(effect, holder, pack, language);
    return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
  });
}

/** Where a measure protects, what it costs to keep, and how long it lasts: a sentence each. */
export function describeLimits(measure: Measure, pack: Places, language: Language): string[] {
  const text = inLanguage(effectMessages, language);
  const { reach, capacity, upkeep, neglect, lifetime } = measure;
  const from = reach.sources.map((source) => fromSource(source, pack, language)).join(text.or);
  const houses = houseText(reach.houses);
  return [
    capacity.length > 0 && (from || houses ? text.reach(from, houses) : text.anywhere),
    upkeep > 0 && `${text.upkeep(upkeep)} ${text.neglect[neglect]}`,
    lifetime !== null && text.lifetime(lifetime),
  ].filter((sentence) => sentence !== false);
}
