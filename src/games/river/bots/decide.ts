import { at, sumBy } from '../../../common/lists.ts';
import type { RandomStream } from '../../../common/random.ts';
import type { Seat } from '../../../engine/rules.ts';
import { cardOf } from '../pack/pack.ts';
import { keepsPromise, openOffers, priceOf } from '../rules/council.ts';
import { afterEvacuating, damStands, expectedDamage, sceneOf } from '../rules/damage.ts';
import type { MayorId } from '../rules/setup.ts';
import { isDamAgreed, type Table, type View } from '../rules/state.ts';
import {
  answerOffer,
  choosePlan,
  hasBrokenWord,
  makeOffer,
  pass,
  promisesOf,
  reply,
  type Decision,
} from './bargaining.ts';
import { goldWorth, Outlook } from './outlook.ts';
import { buildable, Planner } from './planner.ts';
import type { Reason } from './reason.ts';

/** Takes cards as they catch its eye, those that it has promised first. */
function novicePlan(table: Table, seat: Seat, random: RandomStream): string[] {
  const promises = promisesOf(table, seat);
  const asked = (card: string): number => Number(promises.some((promise) => promise.card === card));
  const cards: string[] = [];
  for (const card of random.shuffle(buildable(table, seat)).sort((a, b) => asked(b) - asked(a))) {
    const isBarred = promises.some(
      (promise) => promise.card === card && !keepsPromise(promise, [card]),
    );
    const isAffordable = priceOf(table.pack, [...cards, card]) <= at(table.villages, seat).gold;
    if (!isBarred && isAffordable && cards.length < table.pack.rules.picks) cards.push(card);
  }
  return cards;
}

function council(table: Table, seat: Seat, mayor: MayorId, random: RandomStream): Decision {
  const [offer] = openOffers(table, seat);
  const village = at(table.villages, seat);
  const maySpeak = village.mayor !== null && !village.hasSpoken;
  if (mayor === 'idle' || mayor === 'novice') {
    if (offer !== undefined)
      return reply(table, seat, offer, mayor === 'novice' && random.die() > 2);
    if (maySpeak) return pass(seat);
    const cards = mayor === 'idle' ? [] : novicePlan(table, seat, random);
    return {
      move: { type: 'plan', seat, cards },
      reason: { code: mayor === 'idle' ? 'idle' : 'hunch' },
    };
  }
  if (offer !== undefined) return answerOffer(table, seat, mayor, offer);
  return (maySpeak ? makeOffer : choosePlan)(table, seat, mayor);
}

function damVote(table: Table, seat: Seat, mayor: MayorId, random: RandomStream): Decision {
  const { pack, villages } = table;
  const vote = (isFor: boolean, pledge: number, reason: Reason): Decision => ({
    move: {
      type: 'vote',
      seat,
      isFor,
      pledge: isFor ? Math.min(pledge, at(villages, seat).gold) : 0,
    },
    reason,
  });
  // The top village is not expected to pay.
  const share = Math.ceil((pack.rules.damPrice * villages.length) / (villages.length - 1));
  if (mayor === 'idle') return vote(false, 0, { code: 'idle' });
  if (mayor === 'novice')
    return vote(random.die() > 2, random.int(0, 2 * share), { code: 'hunch' });
  if (mayor === 'naturalist') return vote(false, 0, { code: 'noConcrete' });
  if (seat === 0 && mayor !== 'neighbourly') return vote(false, 0, { code: 'damDrownsUs' });
  if (mayor === 'engineer') return vote(true, share, { code: 'trustsConcrete' });
  const counted = mayor === 'neighbourly' ? [...villages.keys()] : [seat];
  const saves =
    new Outlook(table, counted, false).damage(seat) -
    new Outlook(table, counted, true).damage(seat);
  // A pledge costs what the same gold would have built at home.
  const planner = new Planner(table, seat, mayor);
  const forgone =
    (planner.best()?.worth ?? 0) -
    (planner.best([], -share)?.worth ?? 0) +
    share * goldWorth(table);
  const pays = saves > forgone * (mayor === 'neighbourly' ? villages.length - 1 : 1);
  const pledge = seat === 0 ? 0 : pays ? share : 0;
  // A selfish mayor is glad of a dam that the others pay for.
  return vote(pays || (mayor === 'selfish' && saves > 0), pledge, {
    code: pays ? 'damPays' : 'damTooDear',
    saves,
  });
}

/** What the village can expect to lose in the forecast's floods if it waits. */
export function dangerTonight(table: Table, seat: Seat): number {
  const { pack, round, villages, forecast } = table;
  const works = villages.slice(0, seat + 1).map(({ built }) => built);
  const { sites, river } = sceneOf(pack, works, round, damStands(pack, isDamAgreed(table), round));
  return expectedDamage(pack, at(sites, seat), at(river, seat), forecast);
}

function night(table: Table, seat: Seat, mayor: MayorId, random: RandomStream): Decision {
  if (mayor === 'idle' || mayor === 'novice') {
    const evacuates = mayor === 'novice' && random.pick(table.forecast) > 3;
    return {
      move: { type: 'night', seat, evacuates },
      reason: { code: mayor === 'idle' ? 'idle' : 'hunch' },
    };
  }
  const damage = dangerTonight(table, seat);
  const evacuates = afterEvacuating(table.pack, damage) < damage;
  return {
    move: { type: 'night', seat, evacuates },
    reason: { code: evacuates ? 'evacuates' : 'waits', damage },
  };
}

/** For whoever did most for the river and for this village, and never for one who cheated it. */
function ballot(table: Table, seat: Seat, random: RandomStream): Decision {
  const { pack, villages, deals, gifts } = table;
  const merit = (other: Seat): number =>
    sumBy(at(villages, other).built, ({ card }) => cardOf(pack, card).points) +
    sumBy(gifts, ({ from, to, gold }) => (from === other && to === seat ? gold : 0)) +
    sumBy(deals, ({ from, to, status }) =>
      from === seat && to === other && status === 'kept' ? 3 : 0,
    );
  const cheated = (other: Seat): number => Number(hasBrokenWord(table, seat, other));
  const others = random.shuffle([...villages.keys()].filter((other) => other !== seat));
  const choice = at(
    others.sort((a, b) => cheated(a) - cheated(b) || merit(b) - merit(a)),
    0,
  );
  return {
    move: { type: 'ballot', seat, choice },
    reason: { code: 'bestNeighbour', other: choice },
  };
}

/** For a seat that the game is waiting for. A group's seat is played as a neighbourly mayor would. */
export function decide(view: View, random: RandomStream): Decision {
  const seat = view.seat ?? 0;
  const mayor = at(view.villages, seat).mayor ?? 'neighbourly';
  if (view.phase === 'dam') return damVote(view, seat, mayor, random);
  if (view.phase === 'night') return night(view, seat, mayor, random);
  return view.phase === 'election'
    ? ballot(view, seat, random)
    : council(view, seat, mayor, random);
}
