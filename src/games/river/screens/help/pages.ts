import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { links } from '../../../../common/links.ts';
import { at } from '../../../../common/lists.ts';
import { loadPack } from '../../../../editor/pack-library.ts';
import { recordKind } from '../../../../lesson/lesson.record.ts';
import { loadRecord } from '../../../../storage/store.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import { localize } from '../../../../ui/localize.ts';
import '../../../../ui/paper/print-sheets.ts';
import type { PrintOut } from '../../../../ui/paper/print-sheets.ts';
import type { RouteParams } from '../../../../ui/route.ts';
import { RIVER_PACK_ID } from '../../pack/shipped-packs.ts';
import { startGame } from '../../rules/round.ts';
import { createSetup } from '../../rules/setup.ts';
import type { Table } from '../../rules/state.ts';
import { RIVER, type River, type RiverLesson } from '../../types.ts';
import '../valley/river-valley.ts';
import { handOutsFor, handOutStyles } from './hand-outs.ts';
import { helpMessages } from './messages.ts';
import './river-rules.ts';

/** A lesson's tables as they start, or else a full river of a pack. None if neither is there. */
async function tablesAt({
  lesson: id,
  pack: packId = RIVER_PACK_ID,
}: RouteParams): Promise<Table[]> {
  if (id) {
    const loaded = await loadRecord(recordKind, id);
    if (!loaded.ok || loaded.value.data.game !== RIVER) return [];
    const { pack, tables } = loaded.value.data as RiverLesson;
    return tables.map(({ setup }) => startGame(pack, setup));
  }
  const pack = await loadPack<River>(RIVER, packId);
  const seats = pack?.villages.map((village) => ({ village: village.id, name: '', mayor: null }));
  return pack && seats ? [startGame(pack, createSetup({ code: '', seats }))] : [];
}

function missing(): TemplateResult {
  return html`<div class="page"><h1>${localize(helpMessages).print.missing}</h1></div>`;
}

/** The rules for the class, on one screen. */
@customElement('river-intro')
export class RiverIntro extends AppElement {
  @property({ attribute: false }) table!: Table;
  @property({ attribute: false }) lessonId?: string;

  override render(): TemplateResult {
    const text = localize(helpMessages);
    const { table, lessonId } = this;
    const start = (id: string): TemplateResult =>
      html`<p><a class="button primary" href=${links.play(id)}>${text.start}</a></p>`;
    return html`<div class="page" style="max-width: 80rem; padding-block: 0">
      <h1>${text.title}</h1>
      <river-valley style="height: min(8rem, 20vw)" .table=${table}></river-valley>
      <river-rules .pack=${table.pack}></river-rules>
      ${lessonId ? start(lessonId) : nothing}
    </div>`;
  }
}

export async function rulesPage(params: RouteParams): Promise<TemplateResult> {
  const tables = await tablesAt(params);
  if (tables.length === 0) return missing();
  return html`<river-intro .table=${at(tables, 0)} .lessonId=${params.lesson}></river-intro>`;
}

export async function printPage(params: RouteParams): Promise<TemplateResult> {
  const tables = await tablesAt(params);
  const make = (): PrintOut => ({
    title: localize(helpMessages).print.title,
    piles: handOutsFor(tables),
    styles: [handOutStyles],
  });
  return tables.length > 0 ? html`<print-sheets .make=${make}></print-sheets>` : missing();
}

declare global {
  interface HTMLElementTagNameMap {
    'river-intro': RiverIntro;
  }
}
