import type { Sample } from '../../engine/sample.ts';
import { lessonGame } from './lesson-game.ts';
import { shippedPack, STANDARD_PACK_ID } from './pack/shipped-packs.ts';
import { DEFAULT_SETTINGS } from './rules/settings.ts';
import { createSetup } from './rules/setup.ts';
import { simulatedLesson } from './simulated-lesson.ts';
import type { Inundo } from './types.ts';
import { goOn } from './bots/play-out.ts';

export function sample(code: string): Sample<Inundo> {
  const pack = shippedPack(STANDARD_PACK_ID);
  const seats = pack.villages.map(({ id }, seat) => ({
    village: id,
    name: '',
    mayor: seat % 2 === 0 ? null : ('planner' as const),
  }));
  const setup = createSetup(pack, { code, seats });
  const { rules } = lessonGame;
  const { secrets } = rules.start(pack, createSetup(pack, { code: `not ${code}`, seats }));
  return {
    game: { rules, content: pack, setup, moves: [], settings: DEFAULT_SETTINGS },
    goOn,
    withOtherSecrets: (state, seat) => ({
      ...state,
      secrets,
      villages: state.villages.map((village, owner) =>
        owner === seat ? village : { ...village, hand: [], advantages: [] },
      ),
    }),
    record: (moves) => ({ type: 'lesson', data: simulatedLesson(pack, { code, setup, moves }) }),
  };
}
