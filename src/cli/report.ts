import type { Command } from 'commander';
import type { GameCommands, Output } from '../classroom/game-commands.ts';
import { defineMessages, inLanguage, type Language } from '../common/language.ts';
import { recordKind } from '../lesson/lesson.record.ts';
import { gameIdOf, type Lesson } from '../lesson/lesson.ts';
import { InputError } from '../platform/terminal.ts';
import { storageMessages } from '../storage/messages.ts';
import { MAX_FILE_BYTES, parseFile } from '../storage/record-file.ts';
import { loadEnvelope, type ReadProblem } from '../storage/record.ts';
import { GAMES } from './games.ts';
import { readInput } from './input-file.ts';
import { languageOption } from './options.ts';

const messages = defineMessages('cli.report', {
  en: {
    notALesson: 'This file does not hold one lesson. Export the lesson by itself from the library.',
  },
  cs: {
    notALesson: 'Tento soubor neobsahuje jednu hodinu. Exportujte ji z knihovny samostatně.',
  },
});

async function readLesson(path: string, language: Language): Promise<Lesson> {
  const refusal = (reason: string): InputError => new InputError(`${path}: ${reason}`);
  const problem = (code: ReadProblem): InputError =>
    refusal(inLanguage(storageMessages, language).problems[code]);
  const { notALesson } = inLanguage(messages, language);
  const { tooLarge } = inLanguage(storageMessages, language).problems;
  const bytes = await readInput(path, language, { bytes: MAX_FILE_BYTES, tooLarge });
  const file = parseFile(bytes.toString());
  if (!file.ok) throw problem(file.error);
  if (file.value.type !== recordKind.type) throw refusal(notALesson);
  const lesson = await loadEnvelope(recordKind, file.value);
  if (!lesson.ok) throw problem(lesson.error);
  return lesson.value;
}

async function report(path: string, output: Output): Promise<void> {
  const lesson = await readLesson(path, output.language);
  const game: GameCommands | undefined = GAMES.find(({ id }) => id === gameIdOf(lesson));
  if (!game?.report) throw new InputError(`${path}: this game has no report.`);
  console.log(game.report(lesson, output));
}

export function addReport(program: Command): void {
  program
    .command('report')
    .description('replay a lesson file and print its results')
    .argument('<file>', 'a lesson, as the app exports it')
    .option('--json', 'print the results as JSON')
    .addOption(languageOption('words'))
    .action(report);
}
