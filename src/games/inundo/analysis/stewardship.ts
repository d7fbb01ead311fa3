import { inLanguage, type Language } from '../../../common/language.ts';
import { unique } from '../../../common/lists.ts';
import { mayorMessages } from '../bots/messages.ts';
import type { MayorId } from '../rules/setup.ts';
import { resultMessages } from './messages.ts';
import type { Review } from './review.ts';

/** Who ran the village as each of its floods came: a computer mayor, or null for a group. */
export function mayorByRound({ rounds }: Review): (MayorId | null)[] {
  return rounds.map(({ village }) => village.mayor);
}

/** The computer mayor that ran it throughout. Before any flood, the one that is to. */
export function soleMayor(review: Review): MayorId | null {
  const [first = review.village.mayor, ...others] = unique(mayorByRound(review));
  return others.length === 0 ? first : null;
}

/** Its computer mayors, each with its rounds unless it played them all. Empty for a group's own. */
export function describeMayors(review: Review, language: Language): string {
  const { names } = inLanguage(mayorMessages, language);
  const sole = soleMayor(review);
  if (sole) return names[sole];
  const byRound = mayorByRound(review);
  return unique(byRound.filter((mayor) => mayor !== null))
    .map((mayor) => {
      const rounds = byRound.flatMap((one, index) => (one === mayor ? [index + 1] : []));
      return inLanguage(resultMessages, language).inRounds(names[mayor], rounds);
    })
    .join('; ');
}
