import { html, type TemplateResult } from 'lit';
import { at } from '../common/lists.ts';

/** What tells a village from the others. No kind of measure has its colour or its shape. */
export interface VillageMark {
  /** As #rrggbb. It carries white text. */
  color: string;
  pale: string;
  /** In a box of 20 × 20, for SVG or a canvas's Path2D. */
  path: string;
  /** The shape where only text fits. */
  glyph: string;
}

/** The shapes alone tell them apart, as they must in black and white. */
export const VILLAGE_MARKS: readonly VillageMark[] = [
  {
    color: '#6a3aa8',
    pale: '#ece3f8',
    path: 'M3 1.5h3.4v3h1.9v-3h3.4v3h1.9v-3H17v6L15 9.5V16h2v3H3v-3h2V9.5L3 7.5z',
    glyph: '♜',
  },
  {
    color: '#b85600',
    pale: '#fde8d2',
    path: 'M10 .5l2.9 6.2 6.7.8-4.9 4.7 1.3 6.7-6-3.3-6 3.3 1.3-6.7L.4 7.5l6.7-.8z',
    glyph: '★',
  },
  {
    color: '#08707a',
    pale: '#d8f1f1',
    path: 'M11 1a9 9 0 1 0 8 12.5A7.3 7.3 0 0 1 11 1z',
    glyph: '☾',
  },
  {
    color: '#c0267a',
    pale: '#fbe1ee',
    path: 'M10 18.5L2.4 10.6A4.9 4.9 0 0 1 10 4.4a4.9 4.9 0 0 1 7.6 6.2z',
    glyph: '♥',
  },
  { color: '#37434d', pale: '#e3e7ea', path: 'M7 1h6v6h6v6h-6v6H7v-6H1V7h6z', glyph: '✚' },
  {
    color: '#6b4226',
    pale: '#f0e4d8',
    path: 'M.5 4L6 9.5 10 2l4 7.5L19.5 4 17 17.5H3z',
    glyph: '♛',
  },
  {
    color: '#677000',
    pale: '#eef0cf',
    path: 'M6.7 7.5a4.1 4.1 0 1 1 6.6 0a4.1 4.1 0 1 1-2.3 6l2 5.5H7l2-5.5a4.1 4.1 0 1 1-2.3-6z',
    glyph: '♣',
  },
  { color: '#741437', pale: '#f5dfe4', path: 'M2.5 1.5h15L12 10l5.5 8.5h-15L8 10z', glyph: '✖' },
];

/** A village's `mark` is a whole number from 0, such as its place in the pack or its seat. */
export function villageMark(mark: number): VillageMark {
  return at(VILLAGE_MARKS, mark % VILLAGE_MARKS.length);
}

/** A decorative badge as large as the text beside it. `--mark-color` repaints it on a dark ground. */
export function villageShape(mark: number): TemplateResult {
  const { color, path } = villageMark(mark);
  return html`<svg
    class="village-shape"
    viewBox="0 0 20 20"
    width="1em"
    height="1em"
    aria-hidden="true"
    style="flex: none; vertical-align: -0.125em; fill: var(--mark-color, ${color})"
  >
    <path d=${path} />
  </svg>`;
}

/** Sets `--village` and `--village-pale` for a style attribute. */
export function markColors(mark: number): string {
  const { color, pale } = villageMark(mark);
  return `--village: ${color}; --village-pale: ${pale}`;
}
