import { formatNumber, inLanguage, type Language } from '../../../common/language.ts';
import { at } from '../../../common/lists.ts';
import { formatSigned } from '../pack/amounts.ts';
import { BREAKDOWN_PARTS, roundBreakdown } from '../analysis/breakdown.ts';
import { describeDifferences, differencesBetween } from '../analysis/differences.ts';
import { wordFinding } from '../analysis/finding-messages.ts';
import { findingsOf } from '../analysis/findings.ts';
import { resultMessages } from '../analysis/messages.ts';
import {
  resultsOf,
  writtenResults,
  type VillageResult,
  type WrittenResults,
} from '../analysis/results.ts';
import { reviewsOf } from '../analysis/review.ts';
import { realDice } from '../analysis/what-if.ts';
import { seatsFrom, villageName } from '../rules/villages.ts';
import { diceRemarks } from '../../../lesson/dice-remarks.ts';
import { progressOf, stateOf, tableName } from '../../../lesson/lesson.ts';
import { lessonMessages } from '../../../lesson/messages.ts';
import { printable, textTable } from '../../../common/text-table.ts';
import type { Output } from '../../../classroom/game-commands.ts';
import type { InundoLesson } from '../types.ts';
import { sheetGameOf } from '../sheet/sheet.ts';

interface TableReport {
  id: string;
  name: string;
  /** A game kept on a score sheet has no moves to replay, so its lists are empty. */
  scoreSheet: boolean;
  finished: boolean;
  lastRound: number;
  dice: number[];
  /** On dice that changed after an undo, or that were not the teacher's. */
  remarks: string[];
  /** By seat, round 1's leader first, as `simulate` lists them. */
  villages: VillageResult[];
  findings: { type: string; text: string; question: string }[];
  /** Only for a score sheet. */
  written?: WrittenResults;
}

function reportTables(lesson: InundoLesson, language: Language): TableReport[] {
  return lesson.tables.map((table) => {
    const state = stateOf(lesson, table);
    const results = resultsOf(state, language);
    const findings = findingsOf(reviewsOf(state)).map((finding) => {
      const [claim, evidence, question] = wordFinding(finding, language, ({ village }) =>
        villageName(lesson.pack, village, language),
      );
      return { type: finding.type, text: `${claim} ${evidence}`, question };
    });
    return {
      id: table.id,
      name: inLanguage(tableName(lesson, table), language),
      scoreSheet: Boolean(table.sheet),
      finished: progressOf(lesson, table).isFinished,
      lastRound: state.lastRound,
      dice: realDice(state),
      remarks: diceRemarks(lesson, table, language).map(({ text }) => text),
      villages: table.sheet
        ? []
        : seatsFrom(state, state.firstLeader).map((seat) => at(results, seat)),
      findings,
      written: table.sheet && writtenResults(sheetGameOf(lesson.pack, table), language),
    };
  });
}

function printTable(table: TableReport, language: Language): string {
  const text = inLanguage(resultMessages, language);
  if (table.scoreSheet) return `${printable(table.name)}: ${text.scoreSheet}`;
  const parts = BREAKDOWN_PARTS.map((part) => text[part]);
  const rows = [...table.villages]
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0))
    .map(({ name, place, points, flooded, breakdown }) => {
      const { unprotected, measures, placement, luck } = roundBreakdown(breakdown);
      return [
        printable(name),
        place === null ? '–' : formatNumber(language, place),
        ...[points, flooded, unprotected].map((figure) => formatNumber(language, figure)),
        ...[measures, placement, luck].map((change) => formatSigned(language, change)),
      ];
    });
  const progress = table.finished
    ? inLanguage(lessonMessages, language).finished
    : text.unfinished(table.dice.length, table.lastRound);
  return [
    `${printable(table.name)} (${progress})`,
    textTable([[text.village, text.place, text.points, text.flooded, ...parts], ...rows]),
    ...table.remarks,
    ...table.findings.map((finding) => `- ${printable(finding.text)}`),
  ].join('\n');
}

export function report(lesson: InundoLesson, { json, language }: Output): string {
  const tables = reportTables(lesson, language);
  const replayed = lesson.tables.filter(({ sheet }) => !sheet);
  const differences = differencesBetween(replayed.map((table) => stateOf(lesson, table)));
  if (json) return JSON.stringify({ name: lesson.name, differences, tables });
  const likeness = replayed.length > 1 ? [describeDifferences(differences, language)] : [];
  const printed = tables.map((table) => printTable(table, language));
  return [printable(lesson.name), ...likeness, ...printed].join('\n\n');
}
