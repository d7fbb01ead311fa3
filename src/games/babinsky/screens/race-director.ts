import { at } from '../../../common/lists.ts';
import type { OpenRecord } from '../../../storage/open-record.ts';
import { prefersReducedMotion } from '../../../ui/motion.ts';
import { readPreference, writePreference } from '../../../platform/preferences.ts';
import { automaticAction, undoPoint } from '../bots/autoplay.ts';
import { DIRECTIONS, OFFSETS, type Direction, type Point } from '../rules/board.ts';
import { rewound, stateOf, withAction, type Race } from '../rules/race.ts';
import { viewOf, type Action, type Move, type State } from '../rules/state.ts';
import { enterResult } from './club-store.ts';
import { figuresOf, trailOf, type Figure, type Trail } from './placement.ts';

const MS = { roll: 650, step: 150, think: 450, pass: 150, stuck: 650, drama: 900 };
const FAST_FACTOR = 0.25;
const PACE_PREFERENCE = 'babinsky-pace';

/** What the screen shows, which trails behind the record while a pawn walks. */
export interface Scene {
  state: State;
  /** How many of the race's actions it takes in. */
  length: number;
  figures: readonly Figure[];
  trail?: Trail;
  burst?: Point;
  isRolling?: boolean;
}

function sceneOf(race: Race): Scene {
  const state = stateOf(race);
  return { state, length: race.actions.length, figures: figuresOf(state.board, state.pawns) };
}

function wayBetween(from: Point, to: Point): Direction[] {
  return DIRECTIONS.filter(
    (way) => from.x + OFFSETS[way].x === to.x && from.y + OFFSETS[way].y === to.y,
  );
}

/** Saves each action, shows it at a pace that people can follow, and plays on until one is needed. */
export class RaceDirector {
  scene: Scene;
  isBusy = false;
  isFast = readPreference(PACE_PREFERENCE) === 'fast';
  /** Settles once the club's tables agree with the race. */
  clubEntry: Promise<unknown> = Promise.resolve();
  /** Raised to abandon whatever is being shown. */
  private take = 0;

  constructor(
    private readonly record: OpenRecord<Race>,
    private readonly onChange: () => void,
  ) {
    this.scene = sceneOf(record.data);
  }

  get stepMs(): number {
    return this.paced(MS.step);
  }

  act(action: Action): void {
    if (!this.isBusy) void this.run(action);
  }

  /** Ends the race after a win, even in the middle of a computer's turn. */
  stopRace(): void {
    this.pause();
    this.act({ type: 'stop' });
  }

  undo(): void {
    const length = undoPoint(this.record.data);
    if (length < 0) return;
    this.save(rewound(this.record.data, length));
    this.pause();
  }

  pause(): void {
    this.take++;
    this.isBusy = false;
    this.show(sceneOf(this.record.data));
  }

  resume(): void {
    if (!this.isBusy) void this.run();
  }

  toggleFast(): void {
    this.isFast = !this.isFast;
    writePreference(PACE_PREFERENCE, this.isFast ? 'fast' : 'normal');
    this.onChange();
  }

  private async run(first?: Action): Promise<void> {
    const take = ++this.take;
    const next = (): Action | undefined =>
      automaticAction(this.record.data, stateOf(this.record.data));
    this.isBusy = true;
    for (let action = first ?? next(); action; action = next()) {
      for (const ms of this.perform(action, action !== first)) {
        await new Promise((resolve) => setTimeout(resolve, this.paced(ms)));
        if (take !== this.take) return;
      }
    }
    this.isBusy = false;
    this.show({ ...sceneOf(this.record.data), burst: this.scene.burst });
  }

  /** Yields how long each picture stays. */
  private *perform(action: Action, isAutomatic: boolean): Generator<number> {
    const before = sceneOf(this.record.data);
    const after = withAction(this.record.data, action);
    if (!after.ok) return;
    if (isAutomatic) yield* this.leadIn(before, action);
    this.save(after.value);
    if (action.type === 'move') yield* this.walk(before, action);
    else {
      this.show({ ...sceneOf(after.value), isRolling: action.type === 'roll' });
      if (action.type === 'roll') yield MS.roll;
      if (action.type === 'banana' || action.type === 'choose') yield MS.drama;
    }
  }

  private *leadIn(before: Scene, action: Action): Generator<number> {
    const trail = action.type === 'move' ? trailOf(viewOf(before.state), action) : undefined;
    this.show({ ...before, trail, burst: this.scene.burst });
    if (action.type === 'pass') yield before.state.turn.moved.length > 0 ? MS.pass : MS.stuck;
    else yield trail ? MS.think : MS.pass;
  }

  private *walk(before: Scene, move: Move): Generator<number> {
    const trail = trailOf(viewOf(before.state), move);
    const { points, end } = trail;
    const { seat } = before.state.turn;
    const first = prefersReducedMotion() ? points.length - 1 : 1;
    for (let step = first; step < points.length; step++) {
      const { x, y } = at(points, step);
      const ways = wayBetween(at(points, step - 1), { x, y });
      const figures = before.figures.map((one) =>
        one.seat === seat && one.pawn === move.pawn ? { ...one, x, y, scale: 1.15, ways } : one,
      );
      this.show({ ...before, figures, trail });
      yield MS.step;
    }
    const after = sceneOf(this.record.data);
    const isDramatic = after.state.events.some(({ type }) => type !== 'walked' && type !== 'freed');
    this.show({ ...after, burst: isDramatic ? { ...end } : undefined });
    yield isDramatic ? MS.drama : MS.step;
  }

  private save(race: Race): void {
    const wasOver = stateOf(this.record.data).status === 'over';
    const saved = this.record.update(race);
    if (wasOver === (stateOf(race).status === 'over')) return;
    this.clubEntry = Promise.all([saved, this.clubEntry]).then(() => enterResult(race));
  }

  private paced(ms: number): number {
    return this.isFast ? ms * FAST_FACTOR : ms;
  }

  private show(scene: Scene): void {
    this.scene = scene;
    this.onChange();
  }
}
