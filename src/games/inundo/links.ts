import { linkTo } from '../../common/links.ts';

export const inundoLinks = {
  rules: (): string => linkTo(['rules']),
  guide: (): string => linkTo(['guide']),
  intro: (lesson?: string): string => linkTo(['guide', 'intro'], { lesson }),
  print: (lesson?: string): string => linkTo(['print'], { lesson }),
  printPack: (pack: string): string => linkTo(['print', pack]),
  example: (table?: string, view?: string): string => linkTo(['example', table], { view }),
};
