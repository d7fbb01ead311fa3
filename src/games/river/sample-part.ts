import type { Sample } from '../../engine/sample.ts';
import { goOn } from './bots/play-out.ts';
import { lessonGame } from './lesson-game.ts';
import { riverPack } from './pack/shipped-packs.ts';
import { createSetup, DEFAULT_SETTINGS } from './rules/setup.ts';
import { simulatedLesson } from './simulated-lesson.ts';
import type { River } from './types.ts';

const MAYORS = ['selfish', null, 'novice', null] as const;

export function sample(code: string): Sample<River> {
  const pack = riverPack();
  const seats = pack.villages
    .slice(0, MAYORS.length)
    .map(({ id }, seat) => ({ village: id, name: '', mayor: MAYORS[seat] ?? null }));
  const setup = createSetup({ code, seats, election: true });
  const { deal } = createSetup({ code: `not ${code}`, seats });
  return {
    game: { rules: lessonGame.rules, content: pack, setup, moves: [], settings: DEFAULT_SETTINGS },
    goOn,
    withOtherSecrets: (state, seat) => ({
      ...state,
      secrets: {
        deal,
        die: null,
        choices: state.secrets.choices.map((choice, owner) => (owner === seat ? choice : null)),
      },
    }),
    record: (moves) => ({ type: 'lesson', data: simulatedLesson(pack, { code, setup, moves }) }),
  };
}
