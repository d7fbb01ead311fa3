export const SOURCES = ['river', 'stream', 'westField', 'eastField', 'forest'] as const;
export type Source = (typeof SOURCES)[number];

export { PICTURES, type Picture } from '../../../common/pictures.ts';

export const DEBRIEF_STAGES = [
  'feelings',
  'happened',
  'why',
  'realWorld',
  'whatIf',
  'next',
] as const;
export type DebriefStage = (typeof DEBRIEF_STAGES)[number];
