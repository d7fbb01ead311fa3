import { expect } from 'chai';
import { apply } from '../../../../src/games/babinsky/rules/apply.ts';
import { bananaTargets } from '../../../../src/games/babinsky/rules/options.ts';
import { standings } from '../../../../src/games/babinsky/rules/standings.ts';
import { viewOf } from '../../../../src/games/babinsky/rules/state.ts';
import { movesIn, moveTo, PASS, play, position, results, roll, team, TEE } from '../tiny.js';

const refusal = (state, action) => apply(state, action).error;
const choose = (die) => ({ type: 'choose', die });

describe('Babinský: rolls and tries', () => {
  // prettier-ignore
  const TURNS = [
    ['two failed tries leave a third', { own: ['cell 1'] }, [roll(1), PASS, roll(2), PASS], 0],
    ['three end the turn', { own: ['cell 1'] }, [roll(1), PASS, roll(2), PASS, roll(3), PASS], 1],
    ['escaped pawns leave the tries', { own: ['cell 1', 'out'] }, [roll(1), PASS], 0],
    ['a pawn in a corridor means one roll', { own: ['cell 1', '27>'] }, [roll(2), PASS], 1],
    ['a key may be kept for another try', { own: ['cell 1'], hand: ['key'] }, [roll(2), PASS], 0],
    ['one six is a failed try at bones', { own: ['cell 17'] }, [roll(6), roll(2), PASS], 0],
    ['the 1–6 card replaces all tries', { own: ['cell 1'], hand: ['choice'] }, [choose(2), PASS], 1],
  ];
  for (const [rule, given, actions, seat] of TURNS) {
    it(rule, () => {
      const { turn } = play(position(given), ...actions);
      expect(turn).to.deep.include({ seat, phase: 'roll', dice: [] });
    });
  }

  // prettier-ignore
  const SIXES = [
    ['a six gives another roll', { own: ['10>'], dice: [6, 6] }, 'roll'],
    ['a five does not', { own: ['10>'], dice: [5] }, 'move'],
    ['a chosen six does', { own: ['10>'], chosen: 6 }, 'roll'],
    ['a six that overshoots with the last pawn does not', { own: ['25>', 'out'], dice: [6] }, 'move'],
    ['nor does a second six that overshoots', { own: ['20>'], dice: [6, 6] }, 'move'],
    ['a six that fits exactly does', { own: ['22>'], dice: [6] }, 'roll'],
    ['with another pawn inside it does', { own: ['25>', 'cell 17'], dice: [6] }, 'roll'],
    ['in a cell it always does', { own: ['cell 17', 'out'], dice: [6, 6, 6] }, 'roll'],
  ];
  for (const [rule, given, phase] of SIXES) {
    it(rule, () => expect(position(given).turn.phase).to.equal(phase));
  }

  it('tries stop once a pawn is freed', () => {
    const freed = moveTo(position({ own: ['cell 5', 'cell 5'], dice: [6, 1] }), '6> cell 5');
    expect(play(freed, PASS).turn.seat).to.equal(1);
  });

  it('sixes of different tries do not add up', () => {
    const state = position({ own: ['cell 17'], dice: [6, 1] });
    expect(movesIn(play(state, PASS, roll(6), roll(1)))).to.eql([]);
  });

  const walkTwo = { type: 'move', pawn: 0, dice: [2], springs: [], way: 'right' };
  // prettier-ignore
  const REFUSALS = [
    ['passing with a usable die', { own: ['10>'], dice: [2] }, PASS, 'diceOwed'],
    ['passing before the roll', { own: ['10>'] }, PASS, 'notNow'],
    ['moving before all is rolled', { own: ['10>'], dice: [6] }, { ...walkTwo, dice: [6] }, 'notNow'],
    ['rolling again', { own: ['10>'], dice: [2] }, roll(1), 'notNow'],
    ['a seven', { own: ['10>'] }, roll(7), 'notADie'],
    ['turning round', { own: ['10<'], dice: [2] }, walkTwo, 'illegalMove'],
    ['a pawn that does not exist', { own: ['10>'], dice: [2] }, { ...walkTwo, pawn: 3 }, 'illegalMove'],
    ['a spring that is not held', { own: ['10>'], dice: [2] }, { ...walkTwo, springs: [2] }, 'illegalMove'],
    ['a 1–6 card that is not held', { own: ['10>'] }, choose(2), 'notNow'],
    ['the 1–6 card after a roll', { own: ['10>'], hand: ['choice'], dice: [6] }, choose(2), 'notNow'],
    ['a second 1–6 card', { own: ['10>'], hand: ['choice'], chosen: 6 }, choose(2), 'notNow'],
    ['stopping before anybody has won', { own: ['10>'] }, { type: 'stop' }, 'notNow'],
  ];
  for (const [wrong, given, action, code] of REFUSALS) {
    it(`refuses ${wrong}`, () => expect(refusal(position(given), action)).to.equal(code));
  }
});

describe('Babinský: cards', () => {
  const ontoCard = (deck, more) => position({ own: ['2>'], dice: [1], deck, ...more });

  it('K gives the top card', () => {
    const state = moveTo(ontoCard(['mouse', 'key']), '3>');
    expect([state.hands[0], state.deck]).to.eql([['mouse'], ['key']]);
  });

  it('passing K gives nothing', () => {
    expect(moveTo(ontoCard(['key'], { dice: [6, 1] }), '9>').hands[0]).to.eql([]);
  });

  it('an empty deck gives nothing', () => {
    expect(moveTo(ontoCard([]), '3>').hands[0]).to.eql([]);
  });

  it('the guard card locks the pawn up after its capture, and goes under the deck', () => {
    const state = moveTo(ontoCard(['guard', 'key'], { rivals: [['3<']] }), 'cell 5');
    expect([team(state, 1), state.hands[0], state.deck]).to.eql(['cell 5', [], ['key', 'guard']]);
    expect(state.events.map(({ type }) => type)).to.eql(['walked', 'captured', 'arrested']);
  });

  it('played cards go under the deck', () => {
    const given = { own: ['cell 5'], hand: ['spring', 'key', 'mouse'], deck: ['file'], dice: [2] };
    const state = moveTo(position(given), '11>');
    expect([state.hands[0], state.deck]).to.eql([['mouse'], ['file', 'key', 'spring']]);
  });

  it('a card just drawn can be played in the same turn', () => {
    const state = moveTo(ontoCard(['key'], { own: ['2>', 'cell 5'] }), '3> cell 5');
    expect(results(state)).to.eql(['3> 5']);
  });

  it('a real six keeps its spring when the chosen one is spent', () => {
    const given = { own: ['cell 5', '2>'], hand: ['spring'], chosen: 6, dice: [6, 1] };
    expect(results(moveTo(position(given), '6> 2>'))).to.have.members(['6> 8>', '6> 20>']);
  });

  // prettier-ignore
  const PEELS = [
    ['one step behind', { own: ['16>'], rivals: [['15>']] }, 1],
    ['six steps behind', { own: ['16>'], rivals: [['10>']] }, 1],
    ['at a door behind', { own: ['20>'], rivals: [['17']] }, 1],
    ['on a junction behind', { board: TEE, own: ['3,2v'], rivals: [['3>']] }, 1],
    ['seven steps behind', { own: ['16>'], rivals: [['9>']] }, 0],
    ['walking away', { own: ['16>'], rivals: [['14<']] }, 0],
    ['coming head-on', { own: ['16>'], rivals: [['18<']] }, 0],
    ['bound to pass the turning', { board: TEE, own: ['3,2v'], rivals: [['2>']] }, 0],
    ['in a cell', { own: ['6>'], rivals: [['cell 5']] }, 0],
    ['of one’s own', { own: ['16>', '15>'] }, 0],
    ['before the roll', { own: ['16>'], rivals: [['15>']], dice: [] }, 0],
  ];
  for (const [where, given, count] of PEELS) {
    it(`a peel ${count ? 'trips' : 'spares'} a pawn ${where}`, () => {
      const state = position({ hand: ['banana'], dice: [1], ...given });
      expect(bananaTargets(viewOf(state))).to.have.length(count);
    });
  }

  it('a tripped pawn misses exactly one turn, and its fellows none', () => {
    const given = { own: ['16>'], rivals: [['15>', '8>']], hand: ['banana'], dice: [1] };
    const tripped = play(position(given), { type: 'banana', target: { seat: 1, pawn: 0 } });
    const missed = play(moveTo(tripped, '17>'), PASS, roll(1));
    expect(movesIn(missed).map(({ pawn }) => pawn)).to.eql([1]);
    const later = play(moveTo(play(missed, movesIn(missed)[0], PASS, roll(1)), '18>'), PASS);
    expect(movesIn(play(later, roll(1))).map(({ pawn }) => pawn)).to.eql([0, 1]);
  });
});

describe('Babinský: places and money', () => {
  // prettier-ignore
  const PAYMENTS = [
    ['a captive pays the captor', { own: ['10>'], rivals: [['11>']] }, '11>', [50, -50, 0]],
    ['capturing one’s own pawn costs nothing', { own: ['10>', '11>'] }, '11> cell 17', [0, 0, 0]],
    ['a guard space is paid to the bank', { own: ['6>'] }, 'cell 5', [-50, 0, 50]],
    ['a guard card too', { own: ['2>'], deck: ['guard'] }, 'cell 5', [-50, 0, 50]],
    ['the bank pays for a gate', { own: ['27>'] }, 'out', [50, 0, -50]],
    ['and for a side exit', { own: ['9>'], hand: ['rope'] }, 'out', [50, 0, -50]],
  ];
  for (const [rule, given, own, money] of PAYMENTS) {
    it(rule, () => {
      const { balances, bank } = moveTo(position({ dice: [1], ...given }), own);
      expect([...balances, bank]).to.eql(money);
    });
  }

  const rivals = [
    ['10>', '12>'],
    ['27>', 'out'],
    ['14>', '16>'],
  ];
  const won = () => moveTo(position({ own: ['26>', 'out'], rivals, dice: [2] }), 'out out');
  const places = (state) => standings(state).map(({ place }) => place);
  const takeTurn = (state, die) => {
    const rolled = play(state, roll(die));
    const moved = play(rolled, movesIn(rolled)[0]);
    return moved.turn.seat === state.turn.seat ? play(moved, PASS) : moved;
  };

  it('the first with all pawns out wins, and the game waits', () => {
    expect(won()).to.deep.include({ status: 'won', escaped: [0] });
    expect(refusal(won(), roll(1))).to.equal('notNow');
  });

  it('those who stop are ranked by pawns out', () => {
    const state = play(won(), { type: 'stop' });
    expect([state.status, places(state)]).to.eql(['over', [1, 3, 2, 3]]);
    expect(standings(state).map(({ moneyPlace }) => moneyPlace)).to.eql([1, 2, 2, 2]);
  });

  it('those who play on take places in order, and are then skipped', () => {
    const state = [1, 1, 1].reduce(takeTurn, play(won(), { type: 'playOn' }));
    expect([state.status, state.escaped, state.turn.seat]).to.eql(['playing', [0, 2], 1]);
    expect(takeTurn(state, 2).turn.seat).to.equal(3);
  });

  it('the race is over when one player is left', () => {
    const state = moveTo(position({ own: ['27>'], dice: [1] }), 'out');
    expect([state.status, places(state)]).to.eql(['over', [1, 2]]);
  });
});
