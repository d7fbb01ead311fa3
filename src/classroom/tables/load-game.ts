import { fail, succeed, type Result } from '../../common/result.ts';
import { gamesWith, loadPart } from '../../engine/games.ts';

/** Comes before a code, link or file of this game is read. An unknown game is a newer release's. */
export async function loadGame(game: string): Promise<Result<void, 'newer' | 'notLoaded'>> {
  if (!gamesWith('handIn').includes(game)) return fail('newer');
  try {
    await Promise.all([loadPart(game, 'lesson'), loadPart(game, 'handIn')]);
    return succeed(undefined);
  } catch (error) {
    console.error(error);
    return fail('notLoaded');
  }
}
