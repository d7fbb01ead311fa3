import type { Text } from '../../common/language.ts';
import type { RoomGame } from '../../room/contract.ts';
import { allowList, type Allowed } from '../../room/protocol/allow-list.ts';
import { RULE_NAMES, type Pack } from './pack/pack.ts';
import type { View } from './rules/state.ts';
import type { River } from './types.ts';

// All that a pupil's device receives of One River.
const text: Allowed<Text> = ['cs', 'en'];
const built = ['card', 'round'] as const;

// prettier-ignore
const showPack = allowList<Pack>([
  'id',
  {
    name: text,
    description: text,
    rules: RULE_NAMES,
    floods: ['die', 'years', 'rain', 'hours', 'burst', { name: text, story: text }],
    cards: [
      'id', 'kind', 'effect', 'amounts', 'price', 'upkeep', 'points', 'fromRound', 'copies',
      'further', 'lifetime', 'picture', { name: text, home: text, below: text },
    ],
    villages: ['id', { name: text, title: text }],
    quarters: ['id', 'houses', 'floor', 'fieldWater', 'grows', { name: text }],
  },
]);

// prettier-ignore
const showHistory = allowList<View['history']>([
  'round', 'die', 'forecast', 'hasDam',
  {
    villages: [
      'evacuated', 'peak', 'level', 'bareLevel', 'flowShare', 'fieldRain', 'polderFill', 'houses',
      'depths', 'floodedHouses', 'trapped', 'ifWaited', 'ifEvacuated', 'drowned', 'damage',
      'bareDamage', { built, levee: ['crest', 'isOvertopped'] },
    ],
  },
]);

// prettier-ignore
const showPresent = allowList<View>([
  'seat', 'round', 'rounds', 'phase', 'election', 'mixedFloods', 'forecast', 'votes',
  {
    villages: [
      'village', 'name', 'mayor', 'mark', 'gold', 'damage', 'hasDecided', 'hasSpoken',
      { built, budget: ['income', 'upkeep', 'repairs', 'insured'] },
    ],
    deals: ['round', 'from', 'to', 'gold', 'wish', 'card', 'status'],
    gifts: ['round', 'from', 'to', 'gold'],
    dam: ['price', 'pledged', 'outcome', 'compensation', { votes: ['isFor', 'pledge'] }],
    choice: ['type', 'seat', 'isFor', 'pledge', 'cards', 'evacuates', 'choice'],
  },
]);

/** One object for each pause, by which the host knows who has seen it. */
const pauses = new WeakMap<object, Record<'reveal' | 'flood', object>>();

export const roomPart: RoomGame<River> = {
  moverOf: (move) =>
    'seat' in move && move.type !== 'adjust' && move.type !== 'control' ? move.seat : null,
  showView: (view) => ({
    pack: showPack(view.pack),
    history: showHistory(view.history),
    present: showPresent(view),
  }),
  showSettings: () => ({}),
  pause: {
    subject({ phase, history }) {
      if (phase !== 'reveal' && phase !== 'flood') return null;
      const both = pauses.get(history) ?? { reveal: {}, flood: {} };
      pauses.set(history, both);
      return both[phase];
    },
    goOn: { type: 'continue' },
  },
  die: { isAwaited: ({ phase }) => phase === 'roll', roll: (die) => ({ type: 'roll', die }) },
  nextStep: ({ phase }) => (phase === 'reveal' || phase === 'flood' ? { type: 'continue' } : null),
  handOver: (seat) => ({ type: 'control', seat, mayor: 'novice' }),
};
