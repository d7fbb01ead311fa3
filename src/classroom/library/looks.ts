import { FileQuestionMark, FlaskConical, Layers, MapPinned, Presentation, Waves } from 'lucide';
import { defineMessages } from '../../common/language.ts';
import { gamesWith, loadPart, partOf } from '../../engine/games.ts';
import type { RecordLook, RecordLooks } from './contract.ts';

const OWN: RecordLooks = {
  lesson: {
    icon: Waves,
    hasPupils: true,
    names: defineMessages('classroom.lessonRecord', {
      en: { label: 'Lesson', filter: 'Lessons' },
      cs: { label: 'Hodina', filter: 'Hodiny' },
    }),
  },
  unit: {
    icon: Presentation,
    hasPupils: true,
    names: defineMessages('classroom.unitRecord', {
      en: { label: 'Unit', filter: 'Units' },
      cs: { label: 'Výuka', filter: 'Výuky' },
    }),
  },
  pack: {
    icon: Layers,
    names: defineMessages('classroom.packRecord', {
      en: { label: 'Pack', filter: 'Packs' },
      cs: { label: 'Scénář', filter: 'Scénáře' },
    }),
  },
  town: {
    icon: MapPinned,
    names: defineMessages('classroom.townRecord', {
      en: { label: 'Town', filter: 'Towns' },
      cs: { label: 'Město', filter: 'Města' },
    }),
  },
  experiment: {
    icon: FlaskConical,
    names: defineMessages('classroom.experimentRecord', {
      en: { label: 'Experiment', filter: 'Experiments' },
      cs: { label: 'Pokus', filter: 'Pokusy' },
    }),
  },
};

const NAMELESS = { label: '', filter: '' };
/** For a damaged record, or one that a later release has left. */
const UNKNOWN: RecordLook = { icon: FileQuestionMark, names: { en: NAMELESS, cs: NAMELESS } };

export async function loadLooks(): Promise<void> {
  await Promise.all(gamesWith('library').map((id) => loadPart(id, 'library')));
}

export function looks(): RecordLooks {
  return Object.assign({}, OWN, ...gamesWith('library').map((id) => partOf(id, 'library')));
}

export function lookOf(type: string): RecordLook {
  return looks()[type] ?? UNKNOWN;
}
