import { linkTo } from '../common/links.ts';

export const UNIT_TABS = ['plan', 'questions', 'beliefs', 'homework', 'marks'] as const;
export type UnitTab = (typeof UNIT_TABS)[number];

export const unitLinks = {
  tab: (id: string, tab?: UnitTab): string => linkTo(['unit', id, tab]),
  quiz: (id: string, pack: string): string =>
    linkTo(['pack', pack], { table: 'quiz', back: `unit/${id}/questions` }),
  teach: (id: string): string => linkTo(['teach', id]),
  print: (id: string, what?: 'slips'): string => linkTo(['unit-print', id, what]),
  care: (): string => linkTo(['care']),
  task: (payload: string): string => linkTo(['task'], { with: payload }),
  vote: (room?: string): string => linkTo(['vote', room]),
};
