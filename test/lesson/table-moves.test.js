import { expect } from 'chai';
import { newTable, stateOf } from '../../src/lesson/lesson.ts';
import { DEFAULT_SETTINGS } from '../../src/games/inundo/rules/settings.ts';
import { makeMoves } from '../../src/lesson/table-moves.ts';
import { planUndo } from './support/undo.js';
import { orderedSetup } from '../games/inundo/support/scripted-game.js';
import { card, measure, tinyPack } from '../games/inundo/support/tiny-pack.js';

const pack = tinyPack({
  measures: [measure('wall', { capacity: [2] }), measure('dam')],
  events: [card('first'), card('second')],
});
const PICK = { type: 'pick', seat: 0, slot: 0 };
const BUILD = { type: 'build', seat: 0, measures: [0] };
const PROTECT = { type: 'protect', seat: 0, houses: [0] };

function played(moves, settings = {}) {
  const lesson = { pack, settings: { ...DEFAULT_SETTINGS, ...settings } };
  const start = newTable('t', orderedSetup(pack, { dice: [] }));
  const table = moves.reduce((before, move) => makeMoves(lesson, before, [move]).value, start);
  return { lesson, table, types: table.moves.map(({ type }) => type) };
}

describe('making moves at a table', () => {
  it('passes steps with no choice, and rolls the die', () => {
    expect(played([PICK, BUILD, PROTECT]).types).to.eql([
      'pick',
      'pick',
      'build',
      'protect',
      'roll',
    ]);
  });

  it('waits for a real die', () => {
    expect(played([PICK, BUILD, PROTECT], { realDice: true }).types.at(-1)).to.equal('protect');
  });

  it('makes none of several moves when one is refused', () => {
    const { lesson, table } = played([PICK]);
    expect(makeMoves(lesson, table, [BUILD, BUILD]).error).to.eql({ code: 'notNow' });
    expect(stateOf(lesson, table).villages[0].built).to.eql([]);
  });
});

describe('an election with two candidates', () => {
  const lesson = {
    pack: tinyPack({ rules: { years: 1, shortYears: 1, roundsPerYear: 1, electionVillages: 2 } }),
    settings: DEFAULT_SETTINGS,
  };

  it('waits for the speeches, and then needs one ballot', () => {
    const start = newTable('t', orderedSetup(lesson.pack, { villages: 2 }));
    const flooded = makeMoves(lesson, start, []).value;
    const speeches = makeMoves(lesson, flooded, [{ type: 'continue' }]).value;
    expect(stateOf(lesson, speeches).phase).to.equal('election');
    const voted = makeMoves(lesson, speeches, [{ type: 'ballot', seat: 0, ranking: [1] }]).value;
    expect(stateOf(lesson, voted).phase).to.equal('over');
    expect(planUndo(lesson, voted).table.moves).to.eql(speeches.moves);
  });
});

describe('undo', () => {
  it('goes back to a typed die after real dice were switched off', () => {
    const { table } = played([PICK, BUILD, PROTECT, { type: 'roll', die: 2 }], { realDice: true });
    const undo = planUndo(played([]).lesson, table);
    expect(undo.isRetyped).to.equal(true);
    expect(undo.table.moves.at(-1)).to.eql(PROTECT);
  });

  it('goes back over automatic moves to the last choice, and raises the revision', () => {
    const { lesson, table } = played([PICK]);
    const undo = planUndo(lesson, table);
    expect(undo.revealed).to.equal(null);
    expect(undo.table).to.deep.include({ moves: [], revision: 3, takebacks: [] });
    expect(planUndo(lesson, undo.table)).to.equal(null);
  });

  it('past a flood is noted, and the same flood comes again', () => {
    const { lesson, table } = played([PICK, BUILD, PROTECT]);
    const undo = planUndo(lesson, table);
    const [{ die }] = stateOf(lesson, table).history;
    expect(undo.table.takebacks).to.eql([{ round: 1, revealed: 'flood', dice: [die] }]);
    expect(undo.isRetyped).to.equal(false);
    const again = makeMoves(lesson, undo.table, [{ ...PROTECT, houses: [] }]).value;
    expect(stateOf(lesson, again).history[0].die).to.equal(stateOf(lesson, table).history[0].die);
  });

  it('past a turned event is noted', () => {
    const { lesson, table } = played([PICK, BUILD, PROTECT, { type: 'continue' }]);
    expect(planUndo(lesson, table).table.takebacks).to.eql([{ round: 2, revealed: 'card' }]);
  });

  it("never passes a flood on a students' device", () => {
    const { lesson, table } = played([PICK, BUILD, PROTECT], { studentDevice: true });
    expect(planUndo(lesson, table)).to.equal(null);
  });
});
