import { addPack, shippedSource } from '../../editor/new-pack.ts';
import { loadDraft } from '../../editor/pack-library.ts';
import { loadPacks, originOf } from '../../editor/pack.record.ts';
import { questionsIn } from '../../editor/quiz/table.ts';
import { localize } from '../../ui/localize.ts';
import type { Question } from '../model/questions.ts';
import type { Unit } from '../model/unit.ts';

type Source = Pick<Unit, 'game' | 'pack' | 'language'>;

/** As the unit's pack has them now. Nothing if the pack is gone. */
export async function packQuestions({
  game,
  pack,
  language,
}: Source): Promise<Question[] | undefined> {
  const { ids, load } = await loadPacks(game);
  const source = ids.includes(pack) ? load(pack) : await loadDraft(pack);
  return source && questionsIn(source.tables, language);
}

/** The id of the unit's pack if it is the teacher's own, or else of a new copy of a shipped one. */
export async function editablePack({ game, pack }: Source): Promise<string> {
  const { load } = await loadPacks(game);
  if (await loadDraft(pack)) return pack;
  const id = originOf({ game, origin: pack });
  return addPack(shippedSource({ game, id }), localize(load(id).pack.name));
}
