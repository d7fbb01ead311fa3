import { mapped } from '../../../common/lists.ts';
import type { Effect } from '../pack/effects.ts';
import type { Pack } from '../pack/pack.ts';

/** Gives every item all the fields that any has, in one order. */
function alike<Item extends object>(items: readonly Item[], model = items): Item[] {
  const blank = Object.fromEntries(model.flatMap(Object.keys).map((key) => [key, undefined]));
  return mapped(
    items,
    (item) => Object.fromEntries(Object.entries({ ...blank, ...item })) as unknown as Item,
  );
}

function copyOf(original: Pack): Pack {
  // Parsing also makes equal words one string, which compares at once.
  const pack = JSON.parse(JSON.stringify(original)) as Pack;
  const { villages, measures, events, advantages, hardTimes } = pack;
  const all = [villages, measures, events, advantages, hardTimes]
    .flat()
    .flatMap((card) => card.effects);
  const deck = <Card extends { effects: readonly Effect[] }>(cards: readonly Card[]): Card[] =>
    alike(cards.map((card) => ({ ...card, effects: alike(card.effects, all) })));
  return {
    ...pack,
    villages: deck(villages),
    measures: deck(measures),
    events: deck(events),
    advantages: deck(advantages),
    hardTimes: deck(hardTimes),
  };
}

const copies = new WeakMap<Pack, Pack>();

/** The same pack with one hidden class for each sort of card, which the rules read much faster. */
export function uniformPack(pack: Pack): Pack {
  const copy = copies.get(pack) ?? copyOf(pack);
  copies.set(pack, copy);
  return copy;
}
