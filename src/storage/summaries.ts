import { inBothLanguages, inLanguage } from '../common/language.ts';
import { tidy } from '../common/text.ts';
import { withDatabase } from './database.ts';
import type { Summary } from './record.ts';
import { unsaved } from './unsaved.ts';
import { links } from '../common/links.ts';

function isSummary(summary: Partial<Summary>): boolean {
  const texts = [summary.type, summary.name, summary.link, summary.detail?.cs, summary.detail?.en];
  return texts.every((text) => typeof text === 'string') && Number.isFinite(summary.updatedAt);
}

/** A damaged summary stays in the list under its id, so that it can be exported or deleted. */
function readable(summary: Summary): Summary {
  if (isSummary(summary)) {
    // The first release stored direction marks, which mirror the sentence around a name.
    const detail = inBothLanguages((language) => tidy(inLanguage(summary.detail, language)));
    return { ...summary, name: tidy(summary.name), detail };
  }
  const { id, type } = summary;
  const detail = { cs: 'Poškozený záznam', en: 'Damaged record' };
  return { id, type, name: id, updatedAt: 0, detail, link: links.library(), isUnfinished: false };
}

/** Newest first. */
export async function listSummaries(): Promise<Summary[]> {
  const stored = await withDatabase((database) => database.getAll('summaries')).catch(() => []);
  return [
    ...stored.filter(({ id }) => !unsaved.has(id)),
    ...Array.from(unsaved.values(), ({ summary }) => summary),
  ]
    .map(readable)
    .sort((a, b) => b.updatedAt - a.updatedAt);
}
