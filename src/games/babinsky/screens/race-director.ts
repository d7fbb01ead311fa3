import { at } from '../../../common/lists.ts';
import { prefersReducedMotion } from '../../../ui/motion.ts';
import { readPreference, writePreference } from '../../../platform/preferences.ts';
import { DIRECTIONS, OFFSETS, type Direction, type Point } from '../rules/board.ts';
import type { Race } from '../rules/race.ts';
import { viewOf, type Action, type Move, type State } from '../rules/state.ts';
import { figuresOf, trailOf, type Figure, type Trail } from './placement.ts';
import { historyOf, rules } from '../game.ts';
import type { RaceSession } from './race-session.ts';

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

function sceneOf(race: Race, length = race.actions.length): Scene {
  const state = at(historyOf(race), length);
  return { state, length, figures: figuresOf(state.board, state.pawns) };
}

function wayBetween(from: Point, to: Point): Direction[] {
  return DIRECTIONS.filter(
    (way) => from.x + OFFSETS[way].x === to.x && from.y + OFFSETS[way].y === to.y,
  );
}

/** Shows what the session has played, one action at a time, at a pace that people can follow. */
export class RaceDirector {
  scene: Scene;
  isBusy = false;
  isFast = readPreference(PACE_PREFERENCE) === 'fast';
  /** Raised to abandon whatever is being shown. */
  private take = 0;

  constructor(
    private readonly session: RaceSession,
    private readonly onChange: () => void,
  ) {
    this.scene = sceneOf(session.race);
    session.addEventListener('change', () => void this.catchUp());
  }

  get stepMs(): number {
    return this.paced(MS.step);
  }

  /** A computer player moves once the board has shown all that came before. */
  pace(): number | null {
    return this.isBusy || this.isBehind ? null : 0;
  }

  /** Jumps to the race as it stands. */
  cut(): void {
    this.take++;
    this.settle(sceneOf(this.session.race));
  }

  toggleFast(): void {
    this.isFast = !this.isFast;
    writePreference(PACE_PREFERENCE, this.isFast ? 'fast' : 'normal');
    this.onChange();
  }

  private get isBehind(): boolean {
    return this.scene.length < this.session.race.actions.length;
  }

  private async catchUp(): Promise<void> {
    if (this.isBusy || !this.isBehind) return;
    const take = ++this.take;
    this.isBusy = true;
    while (this.isBehind) {
      for (const ms of this.performNext()) {
        await new Promise((resolve) => setTimeout(resolve, this.paced(ms)));
        if (take !== this.take) return;
      }
    }
    this.settle({ ...sceneOf(this.session.race), burst: this.scene.burst });
  }

  private settle(scene: Scene): void {
    this.isBusy = false;
    this.show(scene);
    this.session.repace();
  }

  /** Yields how long each picture stays. */
  private *performNext(): Generator<number> {
    const { race } = this.session;
    const { length } = this.scene;
    const action = at(race.actions, length);
    const [before, after] = [sceneOf(race, length), sceneOf(race, length + 1)];
    if (!rules.isChosen(before.state, action, race)) yield* this.leadIn(before, action);
    if (action.type === 'move') yield* this.walk(before, action, after);
    else {
      this.show({ ...after, isRolling: action.type === 'roll' });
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

  private *walk(before: Scene, move: Move, after: Scene): Generator<number> {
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
    const isDramatic = after.state.events.some(({ type }) => type !== 'walked' && type !== 'freed');
    this.show({ ...after, burst: isDramatic ? { ...end } : undefined });
    yield isDramatic ? MS.drama : MS.step;
  }

  private paced(ms: number): number {
    return this.isFast ? ms * FAST_FACTOR : ms;
  }

  private show(scene: Scene): void {
    this.scene = scene;
    this.onChange();
  }
}
