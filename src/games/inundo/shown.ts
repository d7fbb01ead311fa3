import type { Text } from '../../common/language.ts';
import type { ShownView } from '../../room/contract.ts';
import { allowList, type Allowed } from '../../room/protocol/allow-list.ts';
import type { Effect } from './pack/effects.ts';
import type { Pack, StoryCard } from './pack/pack.ts';
import { SOURCES } from './pack/vocabulary.ts';
import type { Settings } from './rules/settings.ts';
import type { GameView, VillageState } from './rules/state.ts';

// All that a pupil's device receives of Inundo. A field that is not named here stays with the
// teacher. Released devices need every one of them, so none may go.

const text: Allowed<Text> = ['cs', 'en'];
// prettier-ignore
const effects: Allowed<Effect> = [
  'type', 'amount', 'kind', 'source', 'houses', { condition: ['type', 'kind'] },
];
const story: Allowed<StoryCard> = ['id', { name: text, story: text, effects }];

// prettier-ignore
const showPack = allowList<Pack>([
  'id',
  {
    name: text,
    description: text,
    rules: [
      'firstSubsidy', 'subsidy', 'years', 'shortYears', 'roundsPerYear', 'picks', 'builds',
      'limit', 'shortLimit', 'allKindsBonus', 'beautyPoints', 'electionVillages',
    ],
    villages: ['id', 'kind', { name: text, title: text, effects }],
    floods: ['year', 'die', 'assumed', { name: text, story: text, houses: SOURCES }],
    measures: [
      'id', 'kind', 'sets', 'price', 'capacity', 'lifetime', 'upkeep', 'neglect', 'green', 'black',
      'beautiful', 'picture', 'site', 'isDevelopment',
      { name: text, gist: text, note: text, reach: ['sources', 'houses'], effects },
    ],
    events: story,
    advantages: [...story, 'duration'],
    hardTimes: story,
    places: SOURCES.map((source) => ({ [source]: text })),
  },
]);

// prettier-ignore
const village: Allowed<VillageState> = [
  'card', 'name', 'mayor', 'gold', 'tokens', 'hand', 'advantages', 'marks', 'flooded',
  'isWorstHit', 'todo',
  {
    ledger: ['round', 'reason', 'amount', 'measure'],
    awarded: ['advantages', 'otherCards'],
    built: ['measure', 'round', 'endsIn', 'isUnpaid'],
    played: ['advantage', 'round'],
    thrownOut: ['round', 'flooded'],
  },
];

// prettier-ignore
const showHistory = allowList<GameView['history']>([
  'round', 'event', 'hardTime', 'year', 'leader', 'die', 'isTyped',
  { villages: [{ village, damage: ['reached', 'flooded', 'exposure', 'relief', 'total'] }] },
]);

// prettier-ignore
const showPresent = allowList<GameView>([
  'seat', 'short', 'playOn', 'brisk', 'phase', 'round', 'lastRound', 'firstLeader', 'leader',
  'event', 'hardTime', 'pickOrder', 'swaps', 'audienceSize',
  {
    villages: village,
    draft: ['measure', 'takenBy'],
    offers: ['seat', 'measure'],
    remarks: [
      'type', 'round', 'seat', 'prediction', 'reason', 'gold', 'tokens', 'mayor', 'isCalled',
    ],
    election: ['voters', { candidates: ['places', 'die', 'result'] }],
  },
]);

/** Not the teacher's notes. A forecast goes only to the group that made it. */
const PUBLIC_REMARKS: readonly string[] = ['adjust', 'control', 'callElection'];

const packs = new WeakMap<Pack, object>();

export function showView(view: GameView): ShownView {
  // A pack must have its table of questions, but those and their hints are the teacher's.
  const pack = packs.get(view.pack) ?? { ...showPack(view.pack), questions: [] };
  packs.set(view.pack, pack);
  const remarks = [...view.remarks].filter((remark) =>
    remark.type === 'reflect' ? remark.seat === view.seat : PUBLIC_REMARKS.includes(remark.type),
  );
  return { pack, history: showHistory(view.history), present: showPresent({ ...view, remarks }) };
}

export function showSettings(settings: Settings): Settings {
  const { autoPlace, realDice, guided, predictions, waitForDie } = settings;
  return { autoPlace, realDice, guided, predictions, waitForDie, studentDevice: true };
}
