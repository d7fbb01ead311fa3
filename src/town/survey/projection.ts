import proj4 from 'proj4';
import type { Point } from '../../water/grid.ts';

export const KROVAK = 5514;
export const DEGREES = 4326;
/** Metres that are tied to no known place. */
export const LOCAL = 0;

/** The common shift of three numbers is 4 to 14 m off, so this one has seven. */
const S_JTSK =
  '+proj=krovak +lat_0=49.5 +lon_0=24.8333333333333 +alpha=30.2881397527778 +k=0.9999 +ellps=bessel +units=m +towgs84=570.8,85.7,462.8,4.998,1.587,5.261,3.56';

export function definitionOf(epsg: number): string | undefined {
  if (epsg === KROVAK || epsg === 102_067) return S_JTSK;
  if (epsg === DEGREES || epsg === 4258) return 'WGS84';
  const [family, zone] = [Math.floor(epsg / 100), epsg % 100];
  const isUtm = [326, 327, 258].includes(family) && zone >= 1 && zone <= 60;
  return isUtm
    ? `+proj=utm +zone=${zone} ${family === 327 ? '+south ' : ''}+datum=WGS84`
    : undefined;
}

/** Both systems must have a definition, or be the same. */
export function converter(from: number, to: number): (point: Point) => Point {
  const [source, target] = [definitionOf(from), definitionOf(to)];
  if (from === to || !source || !target) return (point) => point;
  const { forward } = proj4(source, target);
  return ([x, y]) => forward<[number, number]>([x, y]);
}

export function utmAt([longitude, latitude]: Point): number {
  return (latitude < 0 ? 32_701 : 32_601) + (Math.floor((longitude + 180) / 6) % 60);
}

export function isDegrees([x, y]: Point): boolean {
  return Math.abs(x) <= 180 && Math.abs(y) <= 90;
}

/** Within the box that holds Czechia and Slovakia. */
export function isKrovak([x, y]: Point): boolean {
  return x > -920_000 && x < -150_000 && y > -1_350_000 && y < -920_000;
}

export function isMuddledKrovak([x, y]: Point): boolean {
  const [west, south] = [-Math.abs(x), -Math.abs(y)];
  return !isKrovak([x, y]) && (isKrovak([west, south]) || isKrovak([south, west]));
}
