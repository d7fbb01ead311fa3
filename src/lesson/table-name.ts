import { inBothLanguages, type Text } from '../common/language.ts';
import type { Lesson, Table } from './lesson.ts';
import { lessonMessages } from './messages.ts';

/** Its own name, or else its number. */
export function tableName({ tables }: Lesson, table: Table): Text {
  const number = tables.indexOf(table) + 1;
  return inBothLanguages((language) => table.name || lessonMessages[language].table(number));
}
