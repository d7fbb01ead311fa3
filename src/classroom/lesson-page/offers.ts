import { ClipboardList, Play, QrCode, Smartphone, type IconNode } from 'lucide';
import { links } from '../../common/links.ts';
import { at } from '../../common/lists.ts';
import { isUntouched } from '../../lesson/lesson-edits.ts';
import { progressOf, type Lesson } from '../../lesson/lesson.ts';
import type { Way } from '../../lesson/way.ts';
import { localize } from '../../ui/localize.ts';
import { liveMessages } from '../phones/messages.ts';
import { tableMessages } from '../tables/messages.ts';
import { pageMessages } from './messages.ts';

interface Offer {
  /** The main button. */
  start: { link: (id: string) => string; icon: IconNode; label: (lesson: Lesson) => string };
  /** The groups may still turn to their phones. */
  phones?: true;
  /** The tables play on their own devices: they hand in, and may wait for the teacher's die. */
  collecting?: true;
  settings?: true;
}

function playLabel(lesson: Lesson): string {
  const text = localize(pageMessages);
  const table = at(lesson.tables, 0);
  if (isUntouched(lesson, table)) return text.start;
  return progressOf(lesson, table).isFinished ? text.results : text.resume;
}

const play = { link: links.play, icon: Play, label: playLabel };

/** What the lesson's page offers for each way of playing. */
export const OFFERS: Record<Way, Offer> = {
  screen: { start: play, phones: true, settings: true },
  devices: {
    start: { link: links.invite, icon: QrCode, label: () => localize(tableMessages).invite.title },
    phones: true,
    collecting: true,
    settings: true,
  },
  phones: {
    start: { link: links.host, icon: Smartphone, label: () => localize(liveMessages).offer },
    settings: true,
  },
  paper: {
    start: {
      link: links.sheet,
      icon: ClipboardList,
      label: () => localize(pageMessages).scoreSheet,
    },
  },
  guest: { start: play },
};
