import type { Command } from 'commander';
import { readFile, stat } from 'node:fs/promises';
import { formatNumber, inLanguage, type Language } from '../../common/language.ts';
import { at } from '../../common/lists.ts';
import { formatSigned } from '../../games/inundo/pack/amounts.ts';
import { BREAKDOWN_PARTS, roundBreakdown } from '../../games/inundo/analysis/breakdown.ts';
import {
  describeDifferences,
  differencesBetween,
} from '../../games/inundo/analysis/differences.ts';
import { wordFinding } from '../../games/inundo/analysis/finding-messages.ts';
import { findingsOf } from '../../games/inundo/analysis/findings.ts';
import { resultMessages } from '../../games/inundo/analysis/messages.ts';
import { resultsOf, type VillageResult } from '../../games/inundo/analysis/results.ts';
import { reviewsOf } from '../../games/inundo/analysis/review.ts';
import { realDice } from '../../games/inundo/analysis/what-if.ts';
import { seatsFrom, villageName } from '../../games/inundo/rules/villages.ts';
import { diceRemarks } from '../../lesson/dice-remarks.ts';
import { recordKind } from '../../lesson/lesson.record.ts';
import { progressOf, stateOf, tableName, type Lesson } from '../../lesson/lesson.ts';
import { lessonMessages } from '../../lesson/messages.ts';
import { storageMessages } from '../../storage/messages.ts';
import { MAX_FILE_BYTES, parseFile } from '../../storage/record-file.ts';
import { loadEnvelope, type ReadProblem } from '../../storage/record.ts';
import { InputError } from '../input-error.ts';
import { languageOption } from '../options.ts';
import { textTable } from '../text-table.ts';

async function readLesson(path: string, language: Language): Promise<Lesson> {
  const refusal = (reason: string): InputError => new InputError(`${path}: ${reason}`);
  const problem = (code: ReadProblem): InputError =>
    refusal(inLanguage(storageMessages, language).problems[code]);
  const { unreadable, notALesson } = inLanguage(resultMessages, language);
  const stats = await stat(path).catch(() => undefined);
  if (stats && stats.size > MAX_FILE_BYTES) throw problem('tooLarge');
  const text = await readFile(path, 'utf8').catch(() => {
    throw refusal(unreadable);
  });
  const file = parseFile(text);
  if (!file.ok) throw problem(file.error);
  if (file.value.type !== 'lesson') throw refusal(notALesson);
  const lesson = await loadEnvelope(recordKind, { ...file.value, type: 'lesson' });
  if (!lesson.ok) throw problem(lesson.error);
  return lesson.value;
}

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
}

function reportTables(lesson: Lesson, language: Language): TableReport[] {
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
    };
  });
}

/** A name from a file must not steer the terminal or break a table's rows. */
function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ');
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

async function report(
  path: string,
  { json, language }: { json?: true; language: Language },
): Promise<void> {
  const lesson = await readLesson(path, language);
  const tables = reportTables(lesson, language);
  const replayed = lesson.tables.filter(({ sheet }) => !sheet);
  const differences = differencesBetween(replayed.map((table) => stateOf(lesson, table)));
  if (json) return console.log(JSON.stringify({ name: lesson.name, differences, tables }));
  const likeness = replayed.length > 1 ? [describeDifferences(differences, language)] : [];
  const printed = tables.map((table) => printTable(table, language));
  console.log([printable(lesson.name), ...likeness, ...printed].join('\n\n'));
}

export function register(program: Command): void {
  program
    .command('report')
    .description('replay a lesson file and print its results')
    .argument('<file>', 'a lesson, as the app exports it')
    .option('--json', 'print the results as JSON')
    .addOption(languageOption('words'))
    .action(report);
}
