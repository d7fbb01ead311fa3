import type { OverviewGame } from '../../classroom/phones/contract.ts';
import { localize } from '../../ui/localize.ts';
import { phoneMessages } from './screens/phones/messages.ts';
import type { Inundo } from './types.ts';

export const overviewPart: OverviewGame<Inundo> = {
  describeStep: ({ phase }) => localize(phoneMessages).phases[phase],
  describeNext: ({ type }) => localize(phoneMessages)[type === 'count' ? 'count' : 'goOn'],
};
