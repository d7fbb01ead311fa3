import { linkTo } from '../../common/links.ts';

export const raceLinks = {
  start: (): string => linkTo(['babinsky']),
  rules: (): string => linkTo(['babinsky', 'rules']),
  race: (id: string): string => linkTo(['babinsky', 'race', id]),
  club: (id: string): string => linkTo(['babinsky', 'club', id]),
};
