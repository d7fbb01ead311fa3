import type { TemplateResult } from 'lit';
import { range } from '../../../../common/lists.ts';
import { localize } from '../../../../ui/localize.ts';
import { paper } from '../../../../ui/paper/paper.ts';
import type { Pack } from '../../pack/pack.ts';

/** Lays out one kind of print-out, as A4 pages. A lesson may have fewer rounds than its pack. */
export type Sheet = (pack: Pack, rounds?: number) => TemplateResult[];

export function page(pack: Pack, title: unknown, content: unknown): TemplateResult {
  return paper(title, `Inundo · ${localize(pack.name)}`, content);
}

export function roundsOf({ rules }: Pack): number[] {
  return range(rules.years * rules.roundsPerYear).map((index) => index + 1);
}

export function yearsOf({ rules }: Pack): number[] {
  return range(rules.years).map((index) => index + 1);
}
