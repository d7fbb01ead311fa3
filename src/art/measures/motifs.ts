import type { Picture } from '../../common/pictures.ts';
import { CIVIC_MOTIFS } from './civic-motifs.ts';
import { FARM_MOTIFS } from './farm-motifs.ts';
import { NATURE_MOTIFS } from './nature-motifs.ts';
import type { Drawing } from '../paint.ts';
import { TECHNICAL_MOTIFS } from './technical-motifs.ts';

/** Each picture in a box of 100 × 60, to be `inked`. Cards show it, and so does the landscape. */
export const MOTIFS: Record<Picture, Drawing> = {
  ...TECHNICAL_MOTIFS,
  ...FARM_MOTIFS,
  ...NATURE_MOTIFS,
  ...CIVIC_MOTIFS,
};
