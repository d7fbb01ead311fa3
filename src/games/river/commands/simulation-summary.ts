import { countEn } from '../../../common/language.ts';
import { percent, printable, textTable } from '../../../common/text-table.ts';
import { BREAKDOWN_PARTS } from '../analysis/breakdown.ts';
import { resultMessages } from '../analysis/messages.ts';
import type { Simulation } from '../analysis/simulate.ts';
import type { Tally } from '../analysis/tally.ts';
import { cardOf, type Pack } from '../pack/pack.ts';

export function printSummary(pack: Pack, { seed, mayors }: Simulation, tally: Tally): string {
  const places = mayors.map((mayor, seat) => {
    const { wins, damage, breakdown } = tally.place(seat);
    const figures = [damage, ...BREAKDOWN_PARTS.map((part) => breakdown[part])];
    return [`${seat + 1}. ${mayor}`, percent(wins), ...figures.map((figure) => figure.toFixed(1))];
  });
  const cards = tally.built.map(({ card, share }) => [
    printable(cardOf(pack, card).name.en),
    percent(share),
  ]);
  const { dam, underLine } = tally.shares;
  return [
    `${printable(pack.name.en)}: ${countEn(tally.games, 'game', 'games')}, seed "${seed}". Damage is in millions.`,
    textTable([
      [
        'From upstream',
        'Wins',
        'Damage',
        ...BREAKDOWN_PARTS.map((part) => resultMessages.en[part]),
      ],
      ...places,
    ]),
    `The dam was built in ${percent(dam)} of the games, and ${percent(underLine)} ended under the line.`,
    textTable([['Card', 'Built by'], ...cards]),
  ].join('\n\n');
}
