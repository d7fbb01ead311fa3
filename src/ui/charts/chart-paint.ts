import type { Hatch, Look, SeriesLook, Shape } from './chart-spec.ts';

/** The colours of tokens.css, for a canvas, which cannot read them. */
export const CHART_COLORS = {
  ink: '#1f2a30',
  soft: '#4d5a61',
  grid: '#e6dcc4',
  paper: '#fffefb',
  behind: '#ece5d3',
  behindEdge: '#867a60',
  warning: '#b02e22',
  good: '#24703a',
  water: '#1c74b0',
};

/** In pixels: the least that the back row reads. */
export const SMALLEST_TYPE = 14;

const TILE = 14;
const BADGE_BOX = 20;
const WEAVE = '#ffffff99';
const SHAPES: Record<Shape, string> = {
  square: 'M4.5 4.5h5v5h-5z',
  circle: 'M4.2 7a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0-5.6 0z',
  triangle: 'M7 3.5l3.8 6.5H3.2z',
  diamond: 'M7 3l4 4-4 4-4-4z',
};
const HATCHES: Record<Hatch, string> = {
  rising: 'M-1 8l9-9M-1 15L15-1M6 15l9-9',
  falling: 'M-1 6l9 9M-1-1l16 16M6-1l9 9',
  level: 'M0 3.5h14M0 10.5h14',
  upright: 'M3.5 0v14M10.5 0v14',
  grid: 'M0 3.5h14M0 10.5h14M3.5 0v14M10.5 0v14',
};

export function isShape(texture: SeriesLook['texture']): texture is Shape {
  return texture !== undefined && texture in SHAPES;
}

const patterns = new Map<string, CanvasPattern | string>();

function blankTile(size: number): [HTMLCanvasElement, CanvasRenderingContext2D | null] {
  const tile = Object.assign(document.createElement('canvas'), { width: size, height: size });
  return [tile, tile.getContext('2d')];
}

/** A series' badge, for its points and its legend. */
export function badgePicture(badge: string, color: string, size: number): HTMLCanvasElement {
  const [tile, context] = blankTile(size);
  if (!context) return tile;
  context.scale(size / BADGE_BOX, size / BADGE_BOX);
  context.fillStyle = color;
  context.fill(new Path2D(badge));
  return tile;
}

function weave({ color, texture, badge }: Look): CanvasPattern | string {
  const size = badge ? BADGE_BOX : TILE;
  const [tile, context] = blankTile(size);
  if (!context) return color;
  context.fillStyle = color;
  context.fillRect(0, 0, size, size);
  context.fillStyle = context.strokeStyle = WEAVE;
  if (badge) context.drawImage(badgePicture(badge, WEAVE, size / 2), size / 4, size / 4);
  else if (isShape(texture)) context.fill(new Path2D(SHAPES[texture]));
  else if (texture) context.stroke(new Path2D(HATCHES[texture]));
  return context.createPattern(tile, 'repeat') ?? color;
}

/** The series' colour with its texture woven in. */
export function fillOf(look: Look): CanvasPattern | string {
  const motif = look.badge ?? look.texture;
  if (!motif) return look.color;
  const pattern = patterns.get(look.color + motif) ?? weave(look);
  patterns.set(look.color + motif, pattern);
  return pattern;
}

/** Writes with a pale rim, so that the text can be read over bars and lines. */
export function writeLabel(
  context: CanvasRenderingContext2D,
  text: string,
  { x, y }: { x: number; y: number },
  color = CHART_COLORS.ink,
): void {
  context.setLineDash([]);
  context.lineJoin = 'round';
  context.lineWidth = 4;
  context.strokeStyle = CHART_COLORS.paper;
  context.strokeText(text, x, y);
  context.fillStyle = color;
  context.fillText(text, x, y);
}

/** Writes centred text on a pale tag, for where a texture would show through a rim. */
export function writeTag(
  context: CanvasRenderingContext2D,
  text: string,
  { x, y }: { x: number; y: number },
  color = CHART_COLORS.ink,
): void {
  const { width } = context.measureText(text);
  const height = context.measureText('M').width * 1.1;
  context.fillStyle = CHART_COLORS.paper;
  context.fillRect(x - width / 2 - 3, y - height / 2 - 1, width + 6, height);
  context.fillStyle = color;
  context.fillText(text, x, y);
}
