import { formatList, inLanguage, type Language, type Text } from '../../../common/language.ts';
import { at } from '../../../common/lists.ts';
import type { Pack } from '../pack/pack.ts';
import { coversOf } from '../rules/covers.ts';
import { housesKeptDry } from '../rules/flood.ts';
import { pointsOf } from '../rules/points.ts';
import type { Card, MayorId } from '../rules/setup.ts';
import type { GameView, VillageState } from '../rules/state.ts';
import { mayorMessages } from './messages.ts';
import type { Motive, Reason } from './reason.ts';

export function mayorName(mayor: MayorId, language: Language): string {
  return inLanguage(mayorMessages, language).names[mayor];
}

function cardNames(
  deck: readonly { name: Text }[],
  cards: readonly Card[],
  language: Language,
): string {
  const { quoted } = inLanguage(mayorMessages, language);
  return formatList(
    language,
    cards.map((card) => quoted(inLanguage(at(deck, card).name, language))),
  );
}

function describeMotive(motive: Motive, language: Language): string {
  const text = inLanguage(mayorMessages, language);
  if (motive.type === 'houses') return text.savesHouses(motive.amount);
  if (motive.type === 'points') return text.givesPoints(motive.amount);
  return text.motives[motive.type];
}

/** A sentence or two in the mayor's own voice. */
export function describeReason(reason: Reason, pack: Pack, language: Language): string {
  const text = inLanguage(mayorMessages, language);
  if (reason.code === 'protect') return text.protect(reason.marks, reason.saved);
  if (!('measures' in reason) && reason.code !== 'advantage') return text.plain[reason.code];
  const action = text.actions[reason.code](
    reason.code === 'advantage'
      ? cardNames(pack.advantages, [reason.advantage], language)
      : cardNames(pack.measures, reason.measures, language),
  );
  return 'motive' in reason ? `${action} ${describeMotive(reason.motive, language)}` : action;
}

function strongestMeasure(view: GameView, village: VillageState): Card | null {
  const covers = coversOf(view, village).filter(
    ({ measure, capacity }) => measure !== null && capacity > 0,
  );
  return covers.sort((a, b) => b.capacity - a.capacity)[0]?.measure ?? null;
}

/** The election speech of the view's seat. Every claim in it is true of its record. */
export function mayorSpeech(view: GameView, language: Language): string {
  const { pack, seat, villages } = view;
  if (seat === null) throw new Error('An onlooker gives no speech');
  const text = inLanguage(mayorMessages, language).speech;
  const village = at(villages, seat);
  const rivals = villages.filter((other) => other !== village);
  const leadsIn = (score: (of: VillageState) => number): boolean =>
    rivals.length > 0 && rivals.every((rival) => score(rival) <= score(village));
  const strongest = strongestMeasure(view, village);
  const keptDry = housesKeptDry(view, seat);
  return [
    text.greeting,
    village.built.length > 0 ? text.built(village.built.length) : text.builtNothing,
    strongest !== null && text.pride(cardNames(pack.measures, [strongest], language)),
    keptDry > 0 && text.keptDry(keptDry),
    (leadsIn(({ flooded }) => -flooded) ? text.driest : text.flooded)(village.flooded),
    leadsIn((other) => pointsOf(pack, other).total) && text.mostPoints,
    text.appeals[village.mayor ?? 'planner'],
  ]
    .filter(Boolean)
    .join(' ');
}
