import { defaultPack, loadPack } from '../../editor/pack-library.ts';
import { localize } from '../../ui/localize.ts';
import { showToast } from '../../ui/toast-area.ts';
import { listSummaries } from '../../storage/store.ts';
import type { Choices } from '../../lesson/choices.ts';
import { defaultChoices } from './default-choices.ts';
import type { DraftChoices } from './chosen.ts';
import { setupMessages } from './messages.ts';
import { loadPart } from '../../engine/games.ts';
import { FIRST_GAME } from '../../lesson/lesson.ts';

/** What a set-up opens with. Until a game has been finished here, everyone is a first-timer. */
export async function firstChoices(
  asked: string | undefined,
  draft?: DraftChoices,
): Promise<Choices> {
  const packId = asked ?? draft?.pack;
  const [summaries, pack] = await Promise.all([
    listSummaries(),
    packId ? loadPack(FIRST_GAME, packId) : defaultPack(FIRST_GAME),
    loadPart(FIRST_GAME, 'lesson'),
  ]);
  if (!pack) showToast({ text: localize(setupMessages).packMissing });
  const hasPlayed = summaries.some(({ type, isUnfinished }) => type === 'lesson' && !isUnfinished);
  const defaults = defaultChoices(pack ?? (await defaultPack(FIRST_GAME)), !hasPlayed);
  return { ...defaults, ...draft, pack: defaults.pack };
}
