import { loadPart, partOf, type GameParts } from '../engine/games.ts';
import { recordKind } from '../lesson/lesson.record.ts';
import { gameIdOf, type Lesson } from '../lesson/lesson.ts';
import { RecordPage } from '../storage/record-page.ts';

/** A screen about one lesson. It is drawn once the part of the game that it needs has loaded. */
export abstract class LessonPageBase<Name extends keyof GameParts> extends RecordPage<Lesson> {
  protected readonly kind = recordKind;
  protected abstract readonly partName: Name;

  protected get gamePart(): GameParts[Name] {
    return partOf(gameIdOf(this.record?.data ?? {}), this.partName);
  }

  protected override async prepare(lesson: Lesson): Promise<void> {
    await loadPart(gameIdOf(lesson), this.partName);
  }
}
