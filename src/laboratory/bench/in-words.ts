// The results as text.
import { SHALLOWEST } from '../../town/draw/shore.ts';
import { localize, number } from '../../ui/localize.ts';
import { unitMessages } from '../model/messages.ts';
import type { Outcome } from '../model/outcome.ts';
import { benchMessages, clock } from './messages.ts';

/** In metres: where the knees, the waist, the chest and the head take over. */
const BODY = [0.25, 0.7, 1.2, 1.7];

export function depthInWords(metres: number): string {
  const text = localize(benchMessages);
  if (!(metres > SHALLOWEST)) return text.dry;
  const part = text.depths[BODY.filter((height) => metres >= height).length];
  return `${number(metres, metres < 0.1 ? 2 : 1)} m, ${part}`;
}

export function outcomeInWords({ flooded, damage, above, below, alert }: Outcome): string[] {
  const [text, { buildings, money, flow }] = [localize(benchMessages), localize(unitMessages)];
  return [
    text.summary(buildings(flooded), money(damage)),
    text.peaks(flow(above.flow), clock(above.minute), flow(below.flow), clock(below.minute)),
    `${text.alerts[alert]}.`,
  ];
}
