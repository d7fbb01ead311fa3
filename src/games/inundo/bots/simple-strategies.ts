import { at } from '../../../common/lists.ts';
import { buildMeasures } from '../rules/building.ts';
import type { Card } from '../rules/setup.ts';
import { upkeepDue } from '../rules/upkeep.ts';
import type { Choice } from './reason.ts';
import { markLikeliest, openSlots, voteByRecord, type Strategy, type Turn } from './strategy.ts';

const WHIM = { type: 'whim' } as const;

function pickAtRandom({ view, seat, random }: Turn): Choice {
  const slot = random.pick(openSlots(view));
  return {
    move: { type: 'pick', seat, slot },
    reason: { code: 'pick', measures: [at(view.draft, slot).measure], motive: WHIM },
  };
}

function payWhatItCan({ view, seat, village }: Turn): Choice {
  const pay: Card[] = [];
  const unpaid: Card[] = [];
  let { gold } = village;
  for (const { measure, cost } of upkeepDue(view, village)) {
    if (cost > gold) unpaid.push(measure);
    else {
      pay.push(measure);
      gold -= cost;
    }
  }
  return {
    move: { type: 'upkeep', seat, pay },
    reason:
      unpaid.length > 0 ? { code: 'cannotPayUpkeep', measures: unpaid } : { code: 'payUpkeep' },
  };
}

function buildWhatItCan({ view, seat, village, random }: Turn): Choice {
  const [advantage] = village.advantages;
  if (advantage !== undefined) {
    return {
      move: { type: 'advantage', seat, advantage },
      reason: { code: 'advantage', advantage, motive: WHIM },
    };
  }
  const measures: Card[] = [];
  for (const measure of random.shuffle(village.hand)) {
    if (buildMeasures(view, village, [...measures, measure]).ok) measures.push(measure);
  }
  return {
    move: { type: 'build', seat, measures },
    reason:
      measures.length > 0 ? { code: 'build', measures, motive: WHIM } : { code: 'cannotBuild' },
  };
}

export const noviceStrategy: Strategy = {
  upkeep: payWhatItCan,
  pick: pickAtRandom,
  offer: ({ seat }) => ({
    move: { type: 'offer', seat, measure: null },
    reason: { code: 'noOffer' },
  }),
  accept: ({ seat }) => ({ move: { type: 'accept', seat, from: [] }, reason: { code: 'noSwap' } }),
  build: buildWhatItCan,
  protect: markLikeliest,
  ballot: voteByRecord,
};

export const idleStrategy: Strategy = {
  ...noviceStrategy,
  build: ({ seat }) => ({ move: { type: 'build', seat, measures: [] }, reason: { code: 'idle' } }),
};
