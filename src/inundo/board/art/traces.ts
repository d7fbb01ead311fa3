import { svg } from 'lit';
import type { Measure } from '../../pack/pack.ts';
import { COURSES } from '../layout.ts';
import { inked, put, type Drawing } from './paint.ts';
import { tree } from './props.ts';

/** A built measure, as far as the landscape cares. */
export interface Trace extends Pick<Measure, 'picture' | 'site'> {
  age: number;
  expired: boolean;
}

export function drawTraces(built: readonly Trace[]): Drawing {
  return inked(
    ...built.map(({ site, expired }, index) => {
      const [x, y] = site === 'village' ? [60, 200] : (COURSES[site][index + 1] ?? [0, 0]);
      return svg`<g class=${expired ? 'expired' : ''}>${put(tree, x, y)}</g>`;
    }),
  );
}
