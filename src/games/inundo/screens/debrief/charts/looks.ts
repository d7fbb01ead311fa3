import type { SeriesLook, Shape } from '../../../../../ui/charts/chart-spec.ts';
import type { BreakdownStep } from '../../../analysis/breakdown.ts';
import type { VillageFigures } from '../../../analysis/figures.ts';
import type { GoldUse, Protector } from '../../../analysis/tallies.ts';
import { KIND_COLORS } from '../../../../../art/kind-marks.ts';
import { villageMark } from '../../../../../art/village-marks.ts';
import type { Kind } from '../../../../../common/kinds.ts';
import type { PointPart } from '../../../rules/points.ts';
import { localize } from '../../../../../ui/localize.ts';
import { resultMessages } from '../../../analysis/messages.ts';

export type Look = Omit<SeriesLook, 'label'>;
type Named = Pick<VillageFigures, 'name' | 'mark'>;

const KIND_SHAPES: Record<Kind, Shape> = {
  technical: 'square',
  agricultural: 'circle',
  ecological: 'triangle',
  organisational: 'diamond',
};

export function kindLook(kind: Kind): Look {
  return { color: KIND_COLORS[kind], texture: KIND_SHAPES[kind] };
}

export function villageLook({ name, mark }: Named): SeriesLook {
  const { color, path } = villageMark(mark);
  return { label: name, color, badge: path };
}

/** For an axis, where only text fits. */
export function nameWithShape({ name, mark }: Named): string {
  return `${villageMark(mark).glyph} ${name}`;
}

export function stepLabel(step: BreakdownStep, steps: readonly BreakdownStep[]): string {
  const isMerged = step === 'measures' && !steps.includes('placement');
  return localize(resultMessages)[isMerged ? 'protection' : step];
}

export const PART_LOOKS: Record<Protector | GoldUse | PointPart, Look> = {
  technical: kindLook('technical'),
  agricultural: kindLook('agricultural'),
  ecological: kindLook('ecological'),
  organisational: kindLook('organisational'),
  cards: { color: '#6d4c9f', texture: 'rising' },
  upkeep: { color: '#4d5a61', texture: 'rising' },
  lost: { color: '#6d4c9f', texture: 'grid' },
  left: { color: '#f2b632' },
  green: { color: '#24703a' },
  allKinds: { color: '#134a63', texture: 'grid' },
  beauty: { color: '#b8457e', texture: 'rising' },
  advantages: { color: '#946a00', texture: 'upright' },
  otherCards: { color: '#6d4c9f', texture: 'level' },
  black: { color: '#1f2a30', texture: 'falling' },
  tokens: { color: '#4d5a61', texture: 'circle' },
};
