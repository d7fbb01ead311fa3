import type { OverviewGame } from '../../classroom/phones/contract.ts';
import { localize } from '../../ui/localize.ts';
import { playMessages } from './screens/play/messages.ts';
import type { River } from './types.ts';

export const overviewPart: OverviewGame<River> = {
  describeStep: ({ phase }) => localize(playMessages).phases[phase],
  describeNext: () => localize(playMessages).goOn,
};
