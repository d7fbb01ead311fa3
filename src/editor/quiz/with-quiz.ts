import shipped from '../../../scenarios/classroom/quiz.csv?raw';
import { unwrap } from '../../common/result.ts';
import { readCsv } from '../../sheets/read-csv.ts';
import { findHeader } from '../../sheets/tables/headers.ts';
import { readTable } from '../../sheets/tables/read-table.ts';
import type { GamePacks } from '../contract.ts';
import { checkQuiz, QUIZ } from './table.ts';

const rows = unwrap(readCsv(shipped, (grid) => findHeader(grid, [QUIZ]).score));
const { found } = readTable({ name: QUIZ.name, rows }, [QUIZ], {});
const quiz = found?.rows.map(({ cells }) => cells) ?? [];

/**
 * The quiz is among a pack's tables, but no part of what they add up to. So no lesson, invitation
 * or phone gets its answers, and it changes no fingerprint.
 */
export function withQuiz(packs: GamePacks): GamePacks {
  const { format } = packs;
  const { about, ...own } = format.tables;
  return {
    ids: packs.ids,
    format: {
      ...format,
      tables: { ...own, quiz: QUIZ, about },
      crossCheck: (tables, preview) => [
        ...(format.crossCheck?.(tables, preview) ?? []),
        ...checkQuiz(tables),
      ],
    },
    load(id) {
      const { pack, tables } = packs.load(id);
      return { pack, tables: { ...tables, quiz } };
    },
  };
}
