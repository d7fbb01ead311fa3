import {
  html,
  nothing,
  svg,
  type PropertyValues,
  type SVGTemplateResult,
  type TemplateResult,
} from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { ZoomIn, ZoomOut } from 'lucide';
import { AppElement } from '../../../ui/app-element.ts';
import { icon } from '../../../ui/icon.ts';
import { localize } from '../../../ui/localize.ts';
import { prefersReducedMotion } from '../../../ui/motion.ts';
import type { Board, Point } from '../rules/board.ts';
import { cardArt } from './art/card-art.ts';
import { fortressArt, viewBoxOf } from './art/fortress-art.ts';
import { HEADING_ARROW, pawnArt, teamStyle } from './art/pawn-art.ts';
import { INK, lineThrough, place, TILE } from './art/tiles.ts';
import { boardStyles } from './fortress-board.styles.ts';
import { playMessages } from './messages.ts';
import type { Figure, Trail } from './placement.ts';

/**
 * Draws what it is handed, and knows no rules. Pointing at it is a short cut for the turn panel.
 * @fires pick-pawn - with the number of a pawn that can move
 * @fires pick-move - with a target's move, when it is pointed at or first tapped
 * @fires race-action - with the selected move, when its target is clicked
 */
@customElement('fortress-board')
export class FortressBoard extends AppElement {
  static override styles = boardStyles;

  @property({ attribute: false }) board!: Board;
  @property({ attribute: false }) figures: readonly Figure[] = [];
  @property({ type: Number }) seat = 0;
  /** The numbers of the pawns that the player can pick. */
  @property({ attribute: false }) movable: readonly number[] = [];
  @property({ attribute: false }) targets: readonly Trail[] = [];
  @property({ attribute: false }) trail?: Trail;
  /** Where something has just happened. */
  @property({ attribute: false }) burst?: Point;
  /** A picture only, as on the first page. */
  @property({ type: Boolean }) isStill = false;
  @state() private isZoomed = true;
  @query('.scroller') private scroller!: HTMLElement;
  private followed?: { seat: number; spot: Point };

  protected override firstUpdated(): void {
    new ResizeObserver(() => this.showAction()).observe(this);
  }

  protected override updated(changed: PropertyValues): void {
    const { trail, seat } = this;
    const spot = trail?.end ?? this.figures.find((figure) => figure.seat === seat);
    const isNews = trail ? spot !== this.followed?.spot : seat !== this.followed?.seat;
    if (!spot || !(isNews || changed.has('isZoomed'))) return;
    this.followed = { seat, spot };
    this.showAction();
  }

  /** On a phone the board is larger than its frame, which follows the action. */
  private showAction(): void {
    if (!this.followed) return;
    const { spot } = this.followed;
    const { x, y, width, height } = viewBoxOf(this.board);
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = this.scroller;
    this.scroller.scrollTo({
      left: ((spot.x * TILE - x) / width) * scrollWidth - clientWidth / 2,
      top: ((spot.y * TILE - y) / height) * scrollHeight - clientHeight / 2,
      behavior: prefersReducedMotion() ? 'auto' : 'smooth',
    });
  }

  override render(): TemplateResult {
    const text = localize(playMessages);
    const { x, y, width, height } = viewBoxOf(this.board);
    const box = `${x} ${y} ${width} ${height}`;
    const burst =
      this.burst && svg`<g transform=${place(this.burst)}><circle class="burst" r="14" /></g>`;
    return html`
      <div class="scroller" role="img" aria-label=${text.board} tabindex=${this.isStill ? -1 : 0}>
        <div class="layers ${this.isZoomed && !this.isStill ? 'zoomed' : ''}">
          <svg viewBox=${box}>${guard([this.board], () => fortressArt(this.board))}</svg>
          <svg class="pieces" viewBox=${box} style=${teamStyle(this.seat)}>
            ${this.trail ? this.renderTrail(this.trail) : nothing}
            ${this.targets.map((target) => this.renderTarget(target))}
            ${repeat(
              this.figures,
              ({ seat, pawn }) => `${seat}.${pawn}`,
              (figure) => this.renderFigure(figure),
            )}
            ${keyed(this.burst, burst)}
          </svg>
        </div>
      </div>
      <button
        class="button zoom"
        ?hidden=${this.isStill}
        aria-label=${text.zoom}
        aria-pressed=${this.isZoomed}
        @click=${() => (this.isZoomed = !this.isZoomed)}
      >
        ${icon(this.isZoomed ? ZoomOut : ZoomIn)}
      </button>
    `;
  }

  private renderTrail({ points, end, cell }: Trail): SVGTemplateResult {
    const path = lineThrough(points);
    const lockUp =
      cell &&
      svg`
        <path d=${lineThrough([end, cell])} stroke="#fff" stroke-width="4" stroke-dasharray="1 8" />
        <rect transform=${place(cell)} x="-20" y="-20" width="40" height="40" rx="5" stroke="#fff3a3" stroke-width="5" />`;
    return svg`
      <g class="trail">
        <path d=${path} stroke=${INK} stroke-width="9" />
        <path d=${path} stroke="var(--team)" stroke-width="6" />
        ${lockUp}
      </g>`;
  }

  private renderTarget({ move, end }: Trail): SVGTemplateResult {
    const selected = move === this.trail?.move;
    const point = (event: PointerEvent): void => {
      if (event.pointerType === 'mouse' && !selected) this.emit('pick-move', move);
    };
    return svg`
      <g
        class=${classMap({ target: true, selected })}
        transform=${place(end)}
        @pointermove=${point}
        @click=${() => (selected ? this.emit('race-action', move) : this.emit('pick-move', move))}
      >
        <circle r="19" /><circle r="19" />
      </g>`;
  }

  private renderFigure(figure: Figure): SVGTemplateResult {
    const { seat, pawn, x, y, scale, ways } = figure;
    const movable = seat === this.seat && this.movable.includes(pawn);
    const selected = movable && this.trail?.move.pawn === pawn;
    const peel = svg`<g transform="translate(13 12) scale(.7)">${cardArt('banana')}</g>`;
    return svg`
      <g
        class=${classMap({ figure: true, movable, selected })}
        style="transform: translate(${x * TILE}px, ${y * TILE}px) scale(${scale})"
        @click=${() => this.emit('pick-pawn', pawn)}
      >
        ${movable ? svg`<circle class="halo" r="23" />` : nothing}
        <g transform=${figure.hasSlipped ? 'rotate(-35)' : ''}>${pawnArt(seat, pawn)}</g>
        ${ways.map((way) => svg`<g transform=${place({ x: 0, y: 0 }, way)}>${HEADING_ARROW}</g>`)}
        ${figure.hasSlipped ? peel : nothing}
      </g>`;
  }
}

declare global {
  interface AppEvents {
    'pick-pawn': number;
  }
  interface HTMLElementTagNameMap {
    'fortress-board': FortressBoard;
  }
}
