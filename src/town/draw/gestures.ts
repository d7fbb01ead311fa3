import type { Point } from '../../water/grid.ts';

/** What fingers and the mouse do on a map, in its pixels. */
export interface GestureTarget {
  /** Whether one finger draws. Two always move the map. */
  isDrawing(): boolean;
  hover(at: Point | undefined): void;
  tap(at: Point): void;
  /** An empty line calls the stroke off. */
  stroke(line: readonly Point[], isDone: boolean): void;
  /** What was under `from` goes to `to`, and grows by a factor. */
  move(from: Point, to: Point, factor: number): void;
}

const TAP_PIXELS = 8;

function apart([ax, ay]: Point, [bx, by]: Point): number {
  return Math.hypot(ax - bx, ay - by);
}

function middle([ax, ay]: Point, [bx, by]: Point): Point {
  return [(ax + bx) / 2, (ay + by) / 2];
}

/** One listener for every pointer event of a map. */
export class Gestures {
  private readonly fingers = new Map<number, Point>();
  private trail: Point[] = [];
  private doing: 'tap' | 'stroke' | 'move' = 'tap';

  constructor(private readonly target: GestureTarget) {}

  handleEvent(event: PointerEvent): void {
    const surface = event.currentTarget as HTMLElement;
    const box = surface.getBoundingClientRect();
    const at: Point = [event.clientX - box.left, event.clientY - box.top];
    if (event.type === 'pointerdown') {
      if (event.isTrusted) surface.setPointerCapture(event.pointerId);
      this.press(event, at);
    } else if (event.type === 'pointermove') this.drag(event.pointerId, at);
    else if (event.type === 'pointerleave') this.target.hover(undefined);
    else if (this.fingers.delete(event.pointerId)) this.lift(event.type === 'pointerup');
  }

  private press({ pointerId, button }: PointerEvent, at: Point): void {
    this.fingers.set(pointerId, at);
    if (this.doing === 'stroke') this.target.stroke([], true);
    this.doing = this.fingers.size > 1 || button !== 0 ? 'move' : 'tap';
    this.trail = [at];
  }

  private drag(finger: number, at: Point): void {
    const from = this.fingers.get(finger);
    if (!from) return this.target.hover(at);
    if (this.doing === 'tap') {
      if (apart(from, at) < TAP_PIXELS) return;
      this.doing = this.target.isDrawing() ? 'stroke' : 'move';
    }
    this.fingers.set(finger, at);
    const other = [...this.fingers].find(([id]) => id !== finger)?.[1];
    if (this.doing === 'stroke') {
      this.trail.push(at);
      this.target.stroke(this.trail, false);
    } else if (other) {
      const factor = apart(at, other) / Math.max(1, apart(from, other));
      this.target.move(middle(from, other), middle(at, other), factor);
    } else this.target.move(from, at, 1);
  }

  private lift(isMeant: boolean): void {
    if (this.fingers.size > 0) return;
    const [{ doing, trail }, [start]] = [this, this.trail];
    this.doing = 'tap';
    if (doing === 'stroke') this.target.stroke(isMeant ? trail : [], true);
    else if (doing === 'tap' && isMeant && start) this.target.tap(start);
  }
}
