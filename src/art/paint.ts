/**
 * SVG markup, for an `<svg>`'s `innerHTML`. The browser builds it much faster than a template for
 * each shape. Nothing in it is escaped, so a user's text never goes into one.
 */
export type Drawing = string;

/** The one paintbox of the map and the cards. */
export const PAINT = {
  ink: '#3b3326',
  white: '#fffdf6',
  sky: '#dff0f5',
  meadow: '#cfe2a0',
  grass: '#a3cc6e',
  leaf: '#63a84c',
  pine: '#2f7548',
  wheat: '#f0d582',
  straw: '#dcb655',
  sand: '#f4e8c6',
  soil: '#b98a55',
  wood: '#84562f',
  stone: '#cfccc2',
  slate: '#76828a',
  shallows: '#c4e6f5',
  water: '#62b2e0',
  flood: '#3a8fd0',
  deep: '#17568c',
  brick: '#cf5b3c',
  red: '#d23b2a',
  gold: '#f6c431',
  blossom: '#f7b9c4',
} as const;

/** A filled shape with the outline of the group that it is in. */
export function shape(path: string, fill: string): Drawing {
  return `<path d="${path}" fill="${fill}" />`;
}

/** A filled shape with no outline. */
export function patch(path: string, fill: string): Drawing {
  return `<path d="${path}" fill="${fill}" stroke="none" />`;
}

export function line(path: string, stroke: string = PAINT.ink, width = 1.5, dashes = ''): Drawing {
  const dashed = dashes && ` stroke-dasharray="${dashes}"`;
  return `<path d="${path}" fill="none" stroke="${stroke}" stroke-width="${width}"${dashed} />`;
}

/** A thick line with an outline: a log, a hose, a brook. */
export function band(path: string, color: string, width: number, dashes = ''): Drawing {
  return group(line(path, PAINT.ink, width + 2.5, dashes), line(path, color, width, dashes));
}

export function disc(x: number, y: number, radius: number, fill: string): Drawing {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" />`;
}

export function oval(x: number, y: number, rx: number, ry: number, fill: string): Drawing {
  return `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}" />`;
}

export function box(x: number, y: number, width: number, height: number, fill: string): Drawing {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="1" fill="${fill}" />`;
}

export function group(...parts: Drawing[]): Drawing {
  return parts.join('');
}

export function put(drawing: Drawing, x: number, y: number, scale = 1): Drawing {
  return `<g transform="translate(${x} ${y}) scale(${scale})">${drawing}</g>`;
}

export type Spot = readonly [x: number, y: number, scale?: number];

export function scatter(drawing: Drawing, ...spots: Spot[]): Drawing {
  return group(...spots.map(([x, y, scale]) => put(drawing, x, y, scale)));
}

/** Gives what it holds the hand-inked outline. */
export function inked(...parts: Drawing[]): Drawing {
  const pen = 'stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round"';
  return `<g stroke="${PAINT.ink}" ${pen}>${group(...parts)}</g>`;
}
