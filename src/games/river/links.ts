import { linkTo } from '../../common/links.ts';

export const riverLinks = {
  intro: (lesson?: string): string => linkTo(['river', 'rules'], { lesson }),
  print: (lesson?: string): string => linkTo(['river', 'print'], { lesson }),
  printPack: (pack: string): string => linkTo(['river', 'print'], { pack }),
};
