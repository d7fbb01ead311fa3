// Reads an address, and loads all that its screen needs.
import { html, type TemplateResult } from 'lit';
import { inBothLanguages, inLanguage, type Text } from '../../common/language.ts';
import { hashText } from '../../common/random.ts';
import { fail, succeed, type Result } from '../../common/result.ts';
import type { RouteParams } from '../../ui/route.ts';
import { parseExperiment } from '../experiment-link.ts';
import { loadTown } from '../load-town.ts';
import './lab-page.ts';
import { labMessages } from './messages.ts';
import type { Opening, Screen } from './opening.ts';

type Source = Omit<Opening, 'town'>;

async function openSaved(id: string): Promise<Result<Source, Text>> {
  const [{ recordKind }, { loadRecord }, { storageMessages }] = await Promise.all([
    import('../keeping/experiment.record.ts'),
    import('../../storage/store.ts'),
    import('../../storage/messages.ts'),
  ]);
  const loaded = await loadRecord(recordKind, id);
  if (!loaded.ok)
    return fail(
      inBothLanguages((each) => inLanguage(storageMessages, each).problems[loaded.error]),
    );
  const { name, experiment, town, updatedAt } = loaded.value.data;
  return succeed({ townId: town, experiment, savedAs: { id, name }, key: `${id}:${updatedAt}` });
}

function problem(code: keyof typeof labMessages.en.problems): Result<never, Text> {
  return fail(inBothLanguages((each) => inLanguage(labMessages, each).problems[code]));
}

async function open({
  saved,
  with: payload,
  town: townId,
}: RouteParams): Promise<Result<Opening, Text>> {
  let source: Result<Source, Text> = succeed({ townId, key: townId ?? '' });
  if (saved) source = await openSaved(saved);
  else if (payload) {
    const shared = parseExperiment(payload);
    if (!shared.ok) return problem(shared.error);
    const { experiment, town } = shared.value;
    source = succeed({ townId: town, experiment, key: `link:${hashText(payload)}` });
  }
  if (!source.ok) return source;
  const town = await loadTown(source.value.townId);
  return town ? succeed({ ...source.value, town }) : problem('noTown');
}

export async function openLab(screen: Screen, params: RouteParams): Promise<TemplateResult> {
  const [opened] = await Promise.all([
    open(params),
    screen === 'towns' && import('../own-town/town-builder.ts'),
  ]);
  return html`<lab-page
    .screen=${screen}
    .opened=${opened}
    .investigationId=${params.id}
  ></lab-page>`;
}

export async function openPrint(params: RouteParams): Promise<TemplateResult> {
  const [opened, { printedMap }] = await Promise.all([
    open(params),
    import('../own-town/printed-map.ts'),
  ]);
  return opened.ok ? printedMap(opened.value.town) : html`<lab-page .opened=${opened}></lab-page>`;
}
