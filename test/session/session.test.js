import { expect } from 'chai';
import { fail, succeed } from '../../src/common/result.ts';
import { withPlayed } from '../../src/engine/play.ts';
import { Session } from '../../src/session/session.ts';

/** Every seat says a number, in any order. The app then closes the round. */
const rules = {
  version: 1,
  start: (_, { computers, isSecret }) => ({ computers, isSecret, round: 1, said: [] }),
  apply(state, move) {
    if (move.type === 'close') return succeed({ ...state, round: state.round + 1, said: [] });
    if (!rules.waiting(state).includes(move.seat)) return fail('notNow');
    return succeed({ ...state, said: [...state.said, move.seat] });
  },
  view: (state, seat) => ({ seat }),
  waiting: ({ computers, said }) =>
    computers.flatMap((_, seat) => (said.includes(seat) ? [] : seat)),
  isOver: () => false,
  computers: ({ computers }) => computers,
  automatic: (state) => (rules.waiting(state).length === 0 ? { type: 'close' } : null),
  isChosen: (before, { type, seat }) => type === 'say' && !before.computers[seat],
  isSecret: ({ isSecret }) => isSecret,
  bot: ({ seat }, random) => ({ move: say(seat, random.die()), reason: 'whim' }),
};

const say = (seat, number = 1) => ({ type: 'say', seat, number });
const MANUAL = { pace: () => null };
const nextChange = (session) =>
  new Promise((resolve) => session.addEventListener('change', resolve, { once: true }));

function start(computers, isSecret = false) {
  const keeper = {
    changes: new EventTarget(),
    game: { rules, setup: { computers, isSecret }, settings: {}, seed: 'A', moves: [] },
    saves: 0,
    read: () => keeper.game,
    keep(played) {
      keeper.game = withPlayed(keeper.game, played);
      keeper.saves++;
      keeper.changes.dispatchEvent(new Event('change'));
    },
  };
  return { keeper, session: new Session(keeper) };
}

describe('a session', () => {
  it('saves what was confirmed, and the moves that need no tap, at once', () => {
    const { keeper, session } = start([false, false]);
    session.play(say(0), say(1));
    expect(session.state.round).to.equal(2);
    expect(keeper.saves).to.equal(1);
  });

  it('makes none of the moves if one is refused', () => {
    const { keeper, session } = start([false, false]);
    expect(session.play(say(0), say(0))).to.eql(fail('notNow'));
    expect(keeper.game.moves).to.eql([]);
  });

  it('undoes what was confirmed together, and no more', () => {
    const { keeper, session } = start([false, false, false]);
    session.play(say(0));
    session.play(say(1), say(2));
    expect(session.undo().undone).to.eql([say(1), say(2), { type: 'close' }]);
    expect(keeper.game.moves).to.eql([say(0)]);
    session.play(say(1));
    session.play(say(2));
    session.undo();
    expect(keeper.game.moves).to.eql([say(0), say(1)]);
  });

  it('lets computer players rest until somebody watches', () => {
    const { session } = start([true, false]);
    expect(session.intent).to.equal(undefined);
    const stop = session.watch(MANUAL);
    expect(session.intent.move.seat).to.equal(0);
    expect(session.turns).to.eql([]);
    stop();
    expect(session.intent).to.equal(undefined);
  });

  it('undoes past a computer player, who then chooses the same again', () => {
    const { keeper, session } = start([false, true, false]);
    session.watch(MANUAL);
    session.play(say(0));
    session.hurry();
    const { moves } = keeper.game;
    session.undo();
    expect(keeper.game.moves).to.eql([]);
    session.play(say(0));
    session.hurry();
    expect(keeper.game.moves).to.eql(moves);
  });

  it('lets a computer player wait for people here, but not for those on other devices', () => {
    const { session } = start([false, true]);
    const stop = session.watch(MANUAL);
    expect([session.intent, session.turns]).to.eql([undefined, [0]]);
    stop();
    session.watch({ ...MANUAL, isElsewhere: () => true });
    expect(session.intent.move.seat).to.equal(1);
  });

  it('keeps the pace of a screen while there is one, and then that of the room', async () => {
    const { keeper, session } = start([true, false]);
    const asked = [];
    const closeScreen = session.watch(MANUAL);
    session.watch({ pace: () => asked.push('room') && 0, isInBackground: true });
    expect(asked).to.eql([]);
    closeScreen();
    await nextChange(session);
    expect(keeper.game.moves.map(({ seat }) => seat)).to.eql([0]);
  });

  it('never shows a secret choice, and makes it once the people have made theirs', async () => {
    const { session } = start([true, false, true], true);
    session.watch(MANUAL);
    expect([session.intent, session.turns]).to.eql([undefined, [1]]);
    session.play(say(1));
    await nextChange(session);
    expect(session.state.round).to.equal(2);
  });

  it('stops the computer players when its game is taken away', () => {
    const { keeper, session } = start([true]);
    session.watch(MANUAL);
    keeper.game = null;
    keeper.changes.dispatchEvent(new Event('change'));
    expect(session.intent).to.equal(undefined);
  });
});
