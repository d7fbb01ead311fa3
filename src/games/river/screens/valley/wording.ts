import { html, type TemplateResult } from 'lit';
import { markColors, villageShape } from '../../../../art/village-marks.ts';
import { defineMessages } from '../../../../common/language.ts';
import { at } from '../../../../common/lists.ts';
import type { Seat } from '../../../../engine/rules.ts';
import { localize, number } from '../../../../ui/localize.ts';
import type { Cause } from '../../analysis/causes.ts';
import { cardOf } from '../../pack/pack.ts';
import { villageName } from '../../rules/standings.ts';
import type { Outcome, Table } from '../../rules/state.ts';

export type Villages = Pick<Table, 'pack' | 'villages'>;

export const valleyMessages = defineMessages('river.valley', {
  en: {
    valley: 'The valley, from upstream down',
    millions: (amount: string) => `${amount} million`,
    dam: 'The dam',
    ours: 'Our own works',
    raised: (who: string, cm: number) => `${who} added ${cm} cm`,
    lowered: (who: string, cm: number) => `${who} took off ${cm} cm`,
    gauge: (cm: number) => `Gauge ${cm} cm`,
    houses: (count: number) => `Houses flooded: ${count}`,
    leveeHeld: 'The levee held',
    leveeFailed: 'Levee overtopped',
    polder: (percent: number) => (percent ? `Polder ${percent}% full` : 'The polder stayed empty'),
    offFields: 'Water off the fields',
    trapped: (people: number) => `People rescued: ${people}`,
    leftInTime: 'Left in time',
    falseAlarm: 'Left for little',
    drowned: (amount: string) => `The reservoir took ${amount} million`,
    picture: 'A picture of this depth on one town; the figures are the game’s.',
  },
  cs: {
    valley: 'Údolí, po proudu',
    millions: (amount) => `${amount} mil.`,
    dam: 'Přehrada',
    ours: 'Naše opatření',
    raised: (who, cm) => `${who}: o ${cm} cm víc`,
    lowered: (who, cm) => `${who}: o ${cm} cm míň`,
    gauge: (cm) => `Vodočet ${cm} cm`,
    houses: (count) => `Zaplaveno domů: ${count}`,
    leveeHeld: 'Hráz vydržela',
    leveeFailed: 'Hráz se přelila',
    polder: (percent) => (percent ? `Poldr plný z ${percent} %` : 'Poldr zůstal prázdný'),
    offFields: 'Voda z polí',
    trapped: (people) => `Zachráněno lidí: ${people}`,
    leftInTime: 'Odešli včas',
    falseAlarm: 'Odešli zbytečně',
    drowned: (amount) => `Nádrž zatopila ${amount} mil.`,
    picture: 'Obrázek ukazuje tuto hloubku na jednom městě; čísla jsou herní.',
  },
});

export const nameOf = (table: Villages, seat: Seat): string => localize(villageName(table, seat));
export const markOf = ({ villages }: Villages, seat: Seat): number => at(villages, seat).mark;
export const colorsOf = (table: Villages, seat: Seat): string => markColors(markOf(table, seat));
export const cardName = ({ pack }: Villages, id: string): string => localize(cardOf(pack, id).name);

export function labelOf(table: Villages, seat: Seat): TemplateResult {
  return html`${villageShape(markOf(table, seat))} <bdi>${nameOf(table, seat)}</bdi>`;
}

export function millions(amount: number): string {
  return localize(valleyMessages).millions(number(amount, 0));
}

/** Those that a gauge could show. */
export function noticeable(causes: readonly Cause[]): Cause[] {
  return causes.filter(({ cm }) => Math.abs(cm) >= 0.5);
}

export function wordCause(table: Villages, seat: Seat, { by, cm, cards }: Cause): string {
  const text = localize(valleyMessages);
  const who = by === 'dam' ? text.dam : by === seat ? text.ours : nameOf(table, by);
  const names = cards.map((id) => cardName(table, id).toLowerCase()).join(', ');
  const said = text[cm > 0 ? 'raised' : 'lowered'](who, Math.round(Math.abs(cm)));
  return names ? `${said} (${names})` : said;
}

/** What happened in a village, the most telling first. */
export function newsOf({ pack }: Villages, outcome: Outcome): string[] {
  const text = localize(valleyMessages);
  const { levee, level, polderFill, depths, trapped, evacuated, drowned } = outcome;
  const isOffFields = pack.quarters.some(
    ({ floor }, index) =>
      at(depths, index) > 0 && (level <= floor || levee?.isOvertopped === false),
  );
  const isTested = levee && level > pack.rules.bank;
  return [
    isTested && (levee.isOvertopped ? text.leveeFailed : text.leveeHeld),
    isOffFields && text.offFields,
    drowned > 0 && text.drowned(number(drowned, 0)),
    trapped > 0 && text.trapped(trapped),
    evacuated && (outcome.ifEvacuated < outcome.ifWaited ? text.leftInTime : text.falseAlarm),
    polderFill !== null && text.polder(Math.round(100 * polderFill)),
  ].flatMap((line) => line || []);
}
