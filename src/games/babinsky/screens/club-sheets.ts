import type { SheetToWrite } from '../../../sheets/write-xlsx.ts';
import { formatDate, language, localize } from '../../../ui/localize.ts';
import { nameMessages, playerName } from '../name-messages.ts';
import { COLOURS } from '../rules/board.ts';
import { tableByMoney, tableByPlace, type Club } from '../rules/club.ts';
import type { Player } from '../rules/setup.ts';
import { clubMessages } from './club-messages.ts';
import { playMessages } from './messages.ts';

function memberName(member: Player & { seat: number }): string {
  const name = playerName(language(), member, member.seat);
  return member.isComputer ? `${name} (${localize(nameMessages).computer})` : name;
}

/** The tables as rows, for the screen and for spreadsheets alike. */
export function clubSheets(club: Club): SheetToWrite[] {
  const text = localize(clubMessages);
  const places = COLOURS.map((_, index) => localize(playMessages).place(index + 1));
  const byPlace = tableByPlace(club).map((row) => [
    row.rank,
    memberName(row),
    row.races,
    ...row.places,
  ]);
  const byMoney = tableByMoney(club).map((row) => [
    row.rank,
    memberName(row),
    row.races,
    row.money,
    row.moneyWins,
  ]);
  const results = [...club.results]
    .reverse()
    .flatMap(({ playedAt, finishers }) =>
      [...finishers]
        .sort((a, b) => a.place - b.place)
        .map((row) => [
          formatDate(playedAt),
          memberName(row),
          row.place,
          row.money,
          row.moneyPlace,
        ]),
    );
  return [
    { name: text.byPlace, rows: [[text.rank, text.player, text.races, ...places], ...byPlace] },
    {
      name: text.byMoney,
      rows: [[text.rank, text.player, text.races, text.bobs, text.moneyWins], ...byMoney],
    },
    {
      name: text.results,
      rows: [[text.played, text.player, text.place, text.bobs, text.moneyPlace], ...results],
    },
  ];
}
