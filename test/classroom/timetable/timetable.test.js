import { expect } from 'chai';
import fc from 'fast-check';
import { sum } from '../../../src/common/lists.ts';
import { standardPack } from '../../../src/games/inundo/pack/shipped-packs.ts';
import { BLANK_FORM, planOf } from '../../../src/classroom/planning/plan-form.ts';
import { loadPart } from '../../../src/engine/games.ts';
import { EQUIPMENT } from '../../../src/lesson/plan.ts';
import { TYPICAL_CLASS } from '../../../src/classroom/planning/proposal.ts';
import { debriefMinutes, scheduleOf } from '../../../src/classroom/timetable/schedule.ts';
import {
  MINUTE,
  minutesBehind,
  sittingAfterMove,
} from '../../../src/classroom/timetable/sitting.ts';
import '../../support/games.js';

await loadPart('inundo', 'planning');

function planFor(changes) {
  const answers = { ...TYPICAL_CLASS, students: 30, ...changes };
  const chosen = { game: 'inundo', pack: standardPack(), own: {} };
  const { plan, options, tables } = planOf({ ...BLANK_FORM, answers }, chosen);
  return { ...plan, game: { ...options, ...options.settings, tables } };
}

const minutesOf = (plan) => scheduleOf(plan).map(({ minutes }) => minutes);

describe('the proposal', () => {
  it('gives first-timers with 45 minutes the short, brisk, guided game', () => {
    const plan = planFor({});
    expect(plan.game).to.include({ short: true, brisk: true, guided: true });
    expect(minutesOf(plan)).to.eql([4, 9, 5, 5, 5, 4, 13]);
  });

  it('gives a double lesson the full game at ten minutes a round', () => {
    const plan = planFor({ sessions: [90], isFirstTime: false });
    expect(plan.game).to.include({ short: false, brisk: false, guided: false });
    expect(minutesOf(plan)).to.eql([4, 10, 10, 10, 10, 10, 10, 4, 22]);
  });

  it('keeps the short game for first-timers however long the lesson', () => {
    expect(planFor({ sessions: [90] }).game).to.include({ short: true, brisk: false });
  });

  it('opens the second of two lessons with a recap, and splits no round', () => {
    const slots = scheduleOf(planFor({ sessions: [45, 45], isFirstTime: false }));
    const second = slots.filter(({ session }) => session === 1);
    expect(second.map(({ kind, round }) => round ?? kind)).to.eql([
      'recap',
      5,
      6,
      'election',
      'debrief',
    ]);
  });

  it('gives up the election before any round', () => {
    const kindsIn = (minutes) =>
      planFor({ sessions: [minutes] }).activities.map(({ kind, round }) => round ?? kind);
    expect(kindsIn(36)).to.eql(['intro', 1, 2, 3, 4]);
    expect(kindsIn(30)).to.eql(['intro', 1, 2, 3]);
  });

  const seatings = [
    [{ students: 30, equipment: 'screen' }, [4]],
    [{ students: 3, equipment: 'screen' }, [3]],
    [{ students: 30, equipment: 'devices', sets: 15 }, [4, 4, 4, 3]],
    [{ students: 30, equipment: 'box', sets: 2 }, [4, 4]],
    [{ students: 12, equipment: 'devices', sets: 6 }, [3, 3]],
  ];
  for (const [answers, tables] of seatings) {
    it(`seats ${JSON.stringify(answers)} as ${tables}`, () => {
      expect(planFor(answers).game.tables).to.eql(tables);
    });
  }

  it('always fills the time exactly, and leaves a fifth of it for the debrief', () => {
    const answers = fc.record({
      students: fc.integer({ min: 1, max: 200 }),
      sessions: fc.array(fc.integer({ min: 25, max: 240 }), { minLength: 1, maxLength: 2 }),
      equipment: fc.constantFrom(...EQUIPMENT),
      sets: fc.integer({ min: 1, max: 99 }),
      isFirstTime: fc.boolean(),
    });
    const property = fc.property(answers, (given) => {
      const plan = planFor(given);
      const { tables } = plan.game;
      expect(sum(minutesOf(plan))).to.equal(sum(given.sessions));
      expect(debriefMinutes(plan)).to.be.at.least(sum(given.sessions) / 5);
      // Every group has a phone, so the number of sets limits only the other equipment.
      const sets = given.equipment === 'phones' ? Infinity : given.sets;
      expect(tables.length).to.be.within(1, Math.min(12, sets));
      expect(sum(tables)).to.be.at.most(given.students);
      for (const groups of tables) expect(groups).to.be.within(1, 4);
    });
    fc.assert(property, { seed: 4, numRuns: 500 });
  });
});

describe('keeping to the timetable', () => {
  const inRound = (round) => ({ phase: 'draft', round });

  it('counts from the first move, which ends the introduction', () => {
    const plan = planFor({});
    const sitting = sittingAfterMove(plan, inRound(1), undefined, 0);
    expect(minutesBehind(plan, inRound(1), sitting, 9 * MINUTE)).to.equal(0);
    expect(minutesBehind(plan, inRound(1), sitting, 12 * MINUTE)).to.equal(3);
    expect(minutesBehind(plan, inRound(2), sitting, 12 * MINUTE)).to.equal(0);
  });

  it('forgets a try-out from the evening before', () => {
    const plan = planFor({});
    const evening = sittingAfterMove(plan, inRound(1), undefined, 0);
    expect(minutesBehind(plan, inRound(1), evening, 600 * MINUTE)).to.equal(0);
    const morning = sittingAfterMove(plan, inRound(1), evening, 600 * MINUTE);
    expect(minutesBehind(plan, inRound(1), morning, 605 * MINUTE)).to.equal(0);
  });

  it('carries an unplayed round into the second lesson', () => {
    const plan = planFor({ sessions: [45, 45], isFirstTime: false });
    const first = sittingAfterMove(plan, inRound(3), undefined, 0);
    const nextWeek = 10_080 * MINUTE;
    const second = sittingAfterMove(plan, inRound(4), first, nextWeek);
    expect(minutesBehind(plan, inRound(4), second, nextWeek + 8 * MINUTE)).to.equal(9);
    expect(minutesBehind(plan, inRound(5), second, nextWeek + 8 * MINUTE)).to.equal(0);
  });
});
