import type { ReactiveControllerHost } from 'lit';
import { range, replaceAt } from '../../common/lists.ts';
import type { Overlay } from '../../town/draw/scene.ts';
import { distance, middleOf, moved } from '../../town/model/geometry.ts';
import type { Town } from '../../town/model/town.ts';
import { localize } from '../../ui/localize.ts';
import { announce } from '../../ui/toast-area.ts';
import type { Point } from '../../water/grid.ts';
import { build } from '../model/build.ts';
import { WORKS, type WorkType } from '../model/catalogue.ts';
import { LIMITS, POLDER_YEARS, snapped, type Work } from '../model/experiment.ts';
import { buildMessages } from './messages.ts';

/** Whoever keeps the works. Changes that follow each other with one `gesture` are undone as one. */
export interface Yard {
  town: Town;
  works(): readonly Work[];
  change(works: readonly Work[], gesture?: string): void;
}

/** In metres: what counts as the same place, and how near a building must be to be meant. */
const SAME_PLACE = 12;
const NEAR_A_BUILDING = 45;
const CIRCLE_POINTS = 48;

/** Enough of a stroke's points to keep its shape, and few enough for a link. */
function thinned(line: readonly Point[]): Point[] {
  const kept: Point[] = [];
  line.forEach((point, index) => {
    const least = index === line.length - 1 ? 1 : 2 * SAME_PLACE;
    const before = kept.at(-1);
    if (!before || distance(before, point) >= least) kept.push(point);
  });
  const every = Math.ceil(kept.length / (LIMITS.points - 1));
  return kept.filter((_, index) => index % every === 0 || index === kept.length - 1);
}

function circle(centre: Point, radius: number): Point[] {
  const angles = range(CIRCLE_POINTS).map((index) => (2 * Math.PI * index) / CIRCLE_POINTS);
  return angles.map((angle) => moved(centre, [Math.cos(angle), Math.sin(angle)], radius));
}

/** Turns taps and strokes on the map into works. A line may be drawn, or tapped point by point. */
export class Builder {
  tool?: WorkType;
  /** The index of the work that the size applies to. */
  chosen?: number;
  private nextSize = 0;
  private problem?: 'noRoom' | 'tooMany' | 'noBuilding';
  /** Where a line goes on from, or the building that is being moved. */
  private held?: { at: Point; building?: number; extends?: number };
  private pointer?: Point;
  private drawn: readonly Point[] = [];

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly yard: Yard,
  ) {}

  get work(): Work | undefined {
    return this.yard.works()[this.chosen ?? -1];
  }

  get size(): number {
    const { work } = this;
    return work && 'size' in work ? work.size : this.nextSize;
  }

  get isDrawing(): boolean {
    return this.tool === 'levee' || this.tool === 'dredging';
  }

  get instruction(): string {
    const text = localize(buildMessages);
    if (this.problem) return text.problems[this.problem];
    if (this.held) return this.isDrawing ? text.nextPoint : text.whereTo;
    return text.instructions[this.tool ?? 'levee'];
  }

  /** What is about to be built. */
  get sketch(): Overlay[] {
    const { tool, held, pointer, drawn, size } = this;
    const pin: Overlay[] = held ? [{ kind: 'pin', line: [held.at] }] : [];
    if (tool === 'levee' || tool === 'dredging') {
      if (drawn.length > 0) return [{ kind: tool, line: drawn }];
      return held && pointer ? [{ kind: 'section', line: [held.at, pointer] }, ...pin] : pin;
    }
    const isRound = tool === 'polder' || tool === 'floodplain';
    return isRound && pointer ? [{ kind: 'planting', line: circle(pointer, size) }] : pin;
  }

  /** With no tool, it puts the one in hand down. */
  take(tool?: WorkType, chosen?: number): void {
    Object.assign(this, { tool, chosen, held: undefined, problem: undefined, drawn: [] });
    this.nextSize = (tool && WORKS[tool].size?.initial) ?? 0;
    this.host.requestUpdate();
    if (tool !== 'dam' || chosen !== undefined) return;
    // It has only one place, so taking its card builds it.
    const standing = this.yard.works().findIndex(({ type }) => type === 'dam');
    if (standing >= 0) this.chosen = standing;
    else this.put({ type: 'dam', size: this.size });
  }

  resize(size: number): void {
    this.nextSize = size;
    this.adjust({ size });
  }

  adjust(change: { size: number } | { years: number }): void {
    const { work, chosen, yard } = this;
    this.host.requestUpdate();
    if (!work || chosen === undefined) return;
    yard.change(replaceAt(yard.works(), chosen, { ...work, ...change }), `adjust ${chosen}`);
  }

  remove(): void {
    const { chosen, yard } = this;
    this.take();
    yard.change(yard.works().filter((_, index) => index !== chosen));
  }

  point(at?: Point): void {
    this.pointer = at;
    this.host.requestUpdate();
  }

  stroke(line: readonly Point[], isDone: boolean): void {
    const { tool, size } = this;
    this.drawn = isDone ? [] : [...line];
    this.held = undefined;
    this.host.requestUpdate();
    const points = isDone ? thinned(line) : [];
    if (points.length > 1 && (tool === 'levee' || tool === 'dredging')) {
      this.put({ type: tool, line: points, size });
    }
  }

  tap(at: Point): void {
    const { tool, size, work, held } = this;
    const before = held?.at ?? (work && 'at' in work ? work.at : undefined);
    // The second half of a double tap.
    if (!tool || tool === 'dam' || (before && distance(before, at) < SAME_PLACE)) return;
    this.problem = this.pointer = undefined;
    this.host.requestUpdate();
    if (tool === 'levee' || tool === 'dredging') this.addPoint(tool, at);
    else if (tool === 'move') this.move(at);
    else if (tool === 'polder') this.put({ type: tool, at, size, years: POLDER_YEARS });
    else this.put({ type: tool, at, size });
  }

  private addPoint(type: 'levee' | 'dredging', at: Point): void {
    const { held, size } = this;
    const begun = this.yard.works()[held?.extends ?? -1];
    if (!held) this.held = { at };
    else if (begun && 'line' in begun && begun.line.length < LIMITS.points) {
      if (this.put({ ...begun, line: [...begun.line, at] }, held.extends)) held.at = at;
    } else if (this.put({ type, line: [held.at, at], size })) {
      this.held = { at, extends: this.chosen };
    }
  }

  private move(at: Point): void {
    const building = this.held?.building;
    if (building !== undefined) {
      if (this.put({ type: 'move', building, at })) this.held = undefined;
      return;
    }
    const { buildings } = build(this.yard.town, this.yard.works()).site;
    const [nearest] = buildings
      .map(({ outline }, index) => ({ at: middleOf(outline), building: index }))
      .filter((each) => distance(each.at, at) < NEAR_A_BUILDING)
      .sort((a, b) => distance(a.at, at) - distance(b.at, at));
    this.held = nearest;
    if (!nearest) this.problem = 'noBuilding';
  }

  /** False when it cannot be built. */
  private put(work: Work, index = this.yard.works().length): boolean {
    const works = [...this.yard.works()];
    works[index] = snapped(work);
    if (works.length > LIMITS.works) this.problem = 'tooMany';
    else this.problem = build(this.yard.town, works).works[index]?.amount ? undefined : 'noRoom';
    if (this.problem) return false;
    this.chosen = index;
    this.yard.change(works);
    announce(localize(buildMessages).built(localize(WORKS[work.type].name)));
    return true;
  }
}
