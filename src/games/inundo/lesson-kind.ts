import { fail } from '../../common/result.ts';
import { recordKind } from '../../lesson/lesson.record.ts';
import { gameIdOf } from '../../lesson/lesson.ts';
import type { RecordKind } from '../../storage/record.ts';
import type { InundoLesson } from './types.ts';

/** For Inundo's own screens, to which another game's lesson is not there. */
export const inundoLessonKind = {
  ...recordKind,
  read(data, version) {
    const lesson = recordKind.read(data, version);
    return lesson.ok && gameIdOf(lesson.value) !== 'inundo' ? fail('missing') : lesson;
  },
} as RecordKind<InundoLesson>;
