import { expect } from 'chai';
import { GAMES } from '../../src/app/games.ts';
import { randomStream } from '../../src/common/random.ts';
import { unwrap } from '../../src/common/result.ts';
import { loadPart } from '../../src/engine/games.ts';
import { makeMoves, planUndo, withPlayed } from '../../src/engine/play.ts';
import { allStates, lastState } from '../../src/engine/replay.ts';
import { loadRecordKind } from '../../src/storage/record-kinds.ts';
import { loadEnvelope } from '../../src/storage/record.ts';

const SEEDS = ['ODRA', 'LABE', 'DYJE'];
const MOST_MOVES = 5000;

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const randomAt = (seed, index) => randomStream(seed, `move ${index}`);

/** Deeply, so that code which changes its input throws. */
function frozen(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  if (ArrayBuffer.isView(value)) return value;
  Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** The computer plays for the people too. Each step holds the game before and after one tap. */
function playWhole(sample, seed) {
  const { rules, settings } = sample.game;
  const steps = [];
  let game = withPlayed(sample.game, unwrap(makeMoves(sample.game, [])));
  while (!rules.isOver(lastState(game)) && game.moves.length < MOST_MOVES) {
    const state = lastState(game);
    const [seat] = rules.waiting(state);
    const move =
      seat === undefined
        ? sample.goOn(state)
        : rules.bot(rules.view(state, seat), randomAt(seed, steps.length), settings).move;
    const after = withPlayed(game, unwrap(makeMoves(game, [move])));
    steps.push({ before: game, state, move, after });
    game = after;
  }
  return { ...sample, seed, steps, game, states: allStates(game) };
}

for (const { id, parts, records = {} } of GAMES) {
  describe(`every game: ${id}`, () => {
    let plays;

    /** The check runs on each seeded game. */
    const holds = (title, check) =>
      it(title, async () => {
        for (const play of plays) await check(play, play.game.rules);
      });

    before(async () => {
      const sample = await loadPart(id, 'sample');
      await sample(SEEDS[0]).game.rules.loadBot?.();
      plays = SEEDS.map((seed) => playWhole(sample(seed), seed));
    });

    holds('ends, and then waits for nothing', ({ game, states }, rules) => {
      expect(states.map((state) => rules.isOver(state)).indexOf(true)).to.equal(game.moves.length);
      expect(rules.waiting(states.at(-1))).to.eql([]);
      expect(rules.automatic(states.at(-1), game.settings)).to.equal(null);
    });

    holds('never changes a state or a move that it is given', ({ game, states }, rules) => {
      const start = rules.start(frozen(game.content), frozen(game.setup));
      const applied = (state, move) => unwrap(rules.apply(frozen(state), frozen(move)));
      expect(game.moves.reduce(applied, start)).to.eql(states.at(-1));
    });

    holds('replays from JSON to the state that was played', ({ game, states }) => {
      const { content, setup, moves } = game;
      const replayed = lastState({ ...game, ...throughJson({ content, setup, moves }) });
      expect(throughJson(replayed)).to.eql(throughJson(states.at(-1)));
    });

    holds('is left as it was by a refused move', ({ game, steps }, rules) => {
      const kinds = [...new Map(game.moves.map((move) => [move.type, move])).values()];
      const refusals = steps.flatMap((step) =>
        kinds
          .filter((stray) => !rules.apply(frozen(step.state), stray).ok)
          .map((stray) => ({ ...step, stray })),
      );
      expect(refusals.length).to.be.above(steps.length);
      for (const { before, state, stray } of refusals) {
        expect(makeMoves(before, [stray]).ok).to.equal(false);
        expect(lastState(before)).to.equal(state);
      }
    });

    holds('takes a move from each seat that it waits for', ({ game, states, seed }, rules) => {
      for (const [index, state] of states.entries()) {
        const seats = rules.waiting(state);
        expect([...rules.computers(state).keys()]).to.include.members(seats);
        const moves = [
          rules.automatic(state, game.settings) ?? [],
          seats.map(
            (seat) => rules.bot(rules.view(state, seat), randomAt(seed, index), game.settings).move,
          ),
        ].flat();
        expect(moves.filter((move) => !rules.apply(state, move).ok)).to.eql([]);
      }
    });

    holds('comes to the same state when an undone move is made again', ({ game, steps }, rules) => {
      const chosen = steps.filter(({ state, move }) => rules.isChosen(state, move, game.settings));
      expect(chosen.length).to.be.within(1, steps.length - 1);
      for (const { state, move, after } of chosen) {
        const undone = withPlayed(after, planUndo(after).played);
        expect(lastState(undone)).to.equal(state);
        const again = withPlayed(undone, unwrap(makeMoves(undone, [move])));
        expect(JSON.stringify(lastState(again))).to.equal(JSON.stringify(lastState(after)));
      }
    });

    holds('shows no seat or onlooker what is secret', ({ states, withOtherSecrets }, rules) => {
      expect(withOtherSecrets(states[0], null)).not.to.eql(states[0]);
      for (const state of states) {
        for (const seat of [null, ...rules.computers(state).keys()]) {
          expect(rules.view(withOtherSecrets(state, seat), seat)).to.eql(rules.view(state, seat));
        }
      }
    });

    holds('reads back from its record, half played or whole', async ({ steps, record }) => {
      for (const step of [steps[steps.length >> 1], steps.at(-1)]) {
        const { type, data } = throughJson(record(step.after.moves));
        const kind = unwrap(await loadRecordKind(type));
        const read = unwrap(await loadEnvelope(kind, { type, version: kind.version, data }));
        expect(throughJson(read)).to.eql(data);
        expect(kind.overview(read).isUnfinished).to.equal(step !== steps.at(-1));
      }
    });

    it('loads every part that its module names', async () => {
      for (const name of Object.keys(parts)) {
        expect(await loadPart(id, name), name).to.be.instanceOf(Object);
      }
    });

    it('has a reader and a look in the library for each of its records', async () => {
      const types = Object.keys(records);
      const kinds = await Promise.all(types.map(loadRecordKind));
      expect(kinds.map((kind) => unwrap(kind).type)).to.eql(types);
      expect(Object.keys((await parts.library?.()) ?? {})).to.have.members(types);
    });
  });
}
