import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { Minus, Plus } from 'lucide';
import { PAINT } from '../../art/paint.ts';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icon.ts';
import { language, localize } from '../../ui/localize.ts';
import { prefersReducedMotion } from '../../ui/motion.ts';
import type { Point } from '../../water/grid.ts';
import type { Site } from '../model/town.ts';
import { THUMBNAIL_WIDTH } from './built.ts';
import { Gestures } from './gestures.ts';
import { Layers, prepare } from './layers.ts';
import { creditsOf, drawScaleBar } from './margins.ts';
import { mapMessages } from './messages.ts';
import { drawOverlays } from './overlays.ts';
import { blankPen, stroke } from './pen.ts';
import type { BuildingMark, Overlay, Water, Zone } from './scene.ts';
import { townMapStyles } from './town-map.styles.ts';
import {
  fillingZoom,
  isSeen,
  keepInside,
  toMetres,
  toPixels,
  viewOf,
  wholeScale,
  type Focus,
  type View,
} from './view.ts';

/** While the map moves, its last picture is only shifted. It is drawn anew after this long. */
const SETTLE_MS = 140;
const ZOOM_STEP = 1.6;
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A town and its water. It fills the box that it is given, and tells of places in metres. */
@customElement('town-map')
export class TownMap extends AppElement {
  static override styles = townMapStyles;

  @property({ attribute: false }) town?: Site;
  @property({ attribute: false }) water?: Water;
  @property({ attribute: false }) zones?: readonly Zone[];
  @property({ attribute: false }) marks?: ArrayLike<BuildingMark>;
  @property({ attribute: false }) overlays?: readonly Overlay[];
  /** Overlays that change often, such as a line being drawn. */
  @property({ attribute: false }) sketch?: readonly Overlay[];
  /** Where to look, until the user looks elsewhere. */
  @property({ attribute: false }) lookAt?: Focus;
  /** It starts with no margins, and so without a part of the town. */
  @property({ type: Boolean }) filling = false;
  /** The current stands still. */
  @property({ type: Boolean }) paused = false;
  @property({ type: Boolean }) raining = false;
  /** Dragging draws a stroke instead of moving the map. */
  @property({ type: Boolean, reflect: true }) drawing = false;
  /** Only a picture: it takes no input. */
  @property({ type: Boolean }) fixed = false;
  /** What a screen reader calls it, instead of the town's name. */
  @property() label = '';

  /** The keyboard's place. */
  @state() private cross?: Point;
  @query('.surface') private surface?: HTMLElement;
  @query('.layers') private stack?: HTMLElement;

  private readonly layers = new Layers();
  private readonly notes = blankPen(1, 1);
  private readonly resizes = new ResizeObserver(() => this.look());
  private chosenFocus?: Focus;
  private view?: View;
  private drawnView?: View;
  private movedAt = -Infinity;
  private areNotesStale = true;
  private frame?: number;
  private lastFrameAt?: number;

  private readonly gestures = new Gestures({
    isDrawing: () => this.drawing,
    hover: (at) => this.emit('map-point', { at: at && this.placeOf(at) }),
    tap: (at) => {
      this.cross = undefined;
      this.emit('map-tap', { at: this.placeOf(at) });
    },
    stroke: (line, isDone) =>
      this.emit('map-stroke', { line: line.map((at) => this.placeOf(at)), isDone }),
    move: (from, to, factor) => this.move(from, to, factor),
  });

  /** How many metres a pixel takes now, for telling what a tap has hit. */
  get metresToAPixel(): number {
    return 1 / (this.view?.scale ?? 1);
  }

  /** Where a place is on the element, in pixels. */
  pixelOf(place: Point): Point {
    return this.view ? toPixels(this.view, place) : place;
  }

  override focus(options?: FocusOptions): void {
    this.surface?.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  protected override updated(changed: PropertyValues): void {
    const before = changed.get('town') as Site | undefined;
    const isElsewhere = changed.has('town') && before?.grid !== this.town?.grid;
    if (isElsewhere || changed.has('lookAt')) {
      this.chosenFocus = this.lookAt;
      this.look();
    }
    if (changed.size === 0 || changed.has('sketch') || changed.has('cross')) {
      this.areNotesStale = true;
    }
    this.askForFrame();
  }

  private look(): void {
    const [width, height] = [this.surface?.clientWidth, this.surface?.clientHeight];
    if (!this.town || !width || !height) this.view = undefined;
    else {
      const { grid, gauge } = this.town;
      const filled = { centre: gauge, zoom: fillingZoom(grid, width, height) };
      const focus = this.chosenFocus ?? (this.filling ? filled : undefined);
      this.view = viewOf(grid, width, height, focus);
    }
    this.areNotesStale = true;
    this.askForFrame();
  }

  private placeOf(pixel: Point): Point {
    return this.view && this.town ? keepInside(this.town.grid, toMetres(this.view, pixel)) : pixel;
  }

  private move(from: Point, to: Point, factor: number): void {
    const { view, town } = this;
    if (!view || !town) return;
    const { width, height } = view;
    const [x, y] = toMetres(view, from);
    const zoom = (view.scale * factor) / wholeScale(town.grid, width, height);
    const { scale } = viewOf(town.grid, width, height, { centre: [x, y], zoom });
    const centre: Point = [x + (width / 2 - to[0]) / scale, y + (height / 2 - to[1]) / scale];
    this.chosenFocus = { centre, zoom };
    this.movedAt = performance.now();
    this.look();
  }

  private zoom(factor: number, around?: Point): void {
    const { width = 0, height = 0 } = this.view ?? {};
    const at = around ?? (this.cross ? this.pixelOf(this.cross) : [width / 2, height / 2]);
    this.move(at, at, factor);
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    this.zoom(ZOOM_STEP ** (-pixels / 200), [event.offsetX, event.offsetY]);
  }

  private onKey(event: KeyboardEvent): void {
    const { view } = this;
    if (!view || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const [x, y] = this.cross ? toPixels(view, this.cross) : [view.width / 2, view.height / 2];
    if (arrow) {
      const step = event.shiftKey ? 4 : 20;
      this.cross = this.placeOf([x + arrow[0] * step, y + arrow[1] * step]);
      if (!isSeen(view, this.cross, -step)) this.move(toPixels(view, this.cross), [x, y], 1);
      this.emit('map-point', { at: this.cross });
    } else if (event.key === 'Enter' || event.key === ' ') {
      this.cross = this.placeOf([x, y]);
      this.emit('map-tap', { at: this.cross });
    } else if (event.key === '+' || event.key === '=') this.zoom(ZOOM_STEP);
    else if (event.key === '-') this.zoom(1 / ZOOM_STEP);
    else return;
    event.preventDefault();
  }

  /** A hidden tab gives no frames, so nothing is drawn there. */
  private askForFrame(): void {
    this.frame ??= requestAnimationFrame((now) => {
      this.frame = undefined;
      const seconds = Math.min(0.1, (now - (this.lastFrameAt ?? now)) / 1000);
      const goesOn = this.isConnected && this.draw(seconds);
      this.lastFrameAt = goesOn ? now : undefined;
      if (goesOn) this.askForFrame();
    });
  }

  /** True while there is more to draw. */
  private draw(seconds: number): boolean {
    const { view, town, water, zones, marks, overlays, stack } = this;
    if (!view || !town || !stack) return false;
    const isMoving = performance.now() - this.movedAt < SETTLE_MS;
    const drawn = (this.drawnView = isMoving ? (this.drawnView ?? view) : view);
    const [x, y] = toPixels(view, [drawn.left, drawn.top]);
    stack.style.transform =
      drawn === view ? '' : `translate(${x}px, ${y}px) scale(${view.scale / drawn.scale})`;
    const flows = Boolean(water) && !this.paused && !prefersReducedMotion();
    this.layers.draw(
      drawn,
      { town, water, zones, marks, overlays, isRaining: flows && this.raining },
      language(),
      flows ? seconds : 0,
    );
    if (this.areNotesStale) this.drawNotes(view, town);
    return flows || isMoving;
  }

  private drawNotes(view: View, town: Site): void {
    this.areNotesStale = false;
    const pen = prepare(this.notes, view);
    drawOverlays(pen, view, this.sketch ?? []);
    if (view.width >= THUMBNAIL_WIDTH) drawScaleBar(pen, view, town, language());
    if (!this.cross) return;
    const [x, y] = toPixels(view, this.cross);
    const cross = new Path2D(`M${x - 14} ${y}h10m8 0h10M${x} ${y - 14}v10m0 8v10`);
    stroke(pen, cross, PAINT.white, 6);
    stroke(pen, cross, PAINT.ink, 2.5);
  }

  override render(): TemplateResult | typeof nothing {
    const { town, gestures, cross } = this;
    if (!town) return nothing;
    const text = localize(mapMessages);
    const name = this.label || text.map(localize(town.name));
    const credits = creditsOf(town, language());
    const canvases = html`<div class="layers">${this.layers.canvases}</div>
      ${this.notes.canvas}`;
    const caption = credits && html`<p class="credits">${credits}</p>`;
    if (this.fixed) {
      return html`<div class="surface" role="img" aria-label=${name}>${canvases}</div>
        ${caption}`;
    }
    const point = (event: PointerEvent): void => gestures.handleEvent(event);
    return html`
      <div
        class="surface"
        role="application"
        tabindex="0"
        aria-label=${name}
        aria-describedby="keys"
        @pointerdown=${point}
        @pointermove=${point}
        @pointerup=${point}
        @pointercancel=${point}
        @pointerleave=${point}
        @wheel=${this.onWheel}
        @keydown=${this.onKey}
        @blur=${() => (this.cross = undefined)}
      >
        ${canvases}
      </div>
      <div class="zoom screen-only">
        <button class="button" aria-label=${text.zoomIn} @click=${() => this.zoom(ZOOM_STEP)}>
          ${icon(Plus)}
        </button>
        <button class="button" aria-label=${text.zoomOut} @click=${() => this.zoom(1 / ZOOM_STEP)}>
          ${icon(Minus)}
        </button>
      </div>
      ${caption}
      <p id="keys" hidden>${text.keys}</p>
      <p class="visually-hidden" aria-live="polite">
        ${cross && text.position(Math.round(cross[0]), Math.round(cross[1]))}
      </p>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'town-map': TownMap;
  }

  interface AppEvents {
    /** A tap, a click, or Enter on the keyboard's cross. */
    'map-tap': { at: Point };
    /** Where the mouse or the cross is. Nowhere once the mouse has left. */
    'map-point': { at?: Point };
    /** The whole line so far, while `drawing`. It ends empty when it is called off. */
    'map-stroke': { line: readonly Point[]; isDone: boolean };
  }
}
