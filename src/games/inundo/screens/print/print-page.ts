import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { Printer } from 'lucide';
import { sumBy } from '../../../../common/lists.ts';
import { storageMessages } from '../../../../storage/messages.ts';
import { OpenRecord } from '../../../../storage/open-record.ts';
import type { ReadProblem } from '../../../../storage/record.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import { valueOf } from '../../../../ui/fields.ts';
import { icon } from '../../../../ui/icon.ts';
import { language, localize } from '../../../../ui/localize.ts';
import { listPacks, loadPack, type ListedPack } from '../../../../editor/pack-library.ts';
import { FIRST_GAME } from '../../../../lesson/lesson.ts';
import type { Inundo } from '../../types.ts';
import type { Pack } from '../../pack/pack.ts';
import { STANDARD_PACK_ID } from '../../pack/shipped-packs.ts';
import { roundCount } from '../../rules/setup.ts';
import { printMessages } from './messages.ts';
import { PrintsOnA4 } from '../../../../ui/paper/a4.ts';
import { paperStyles } from '../../../../ui/paper/paper.styles.ts';
import { sheetStyles } from './paper.styles.ts';
import { printPageStyles } from '../../../../ui/paper/print-page.styles.ts';
import { RunOns } from './run-ons.ts';
import { SHEET_GROUPS, SHEET_IDS, SHEETS, type SheetId } from './sheets.ts';
import { inundoLessonKind } from '../../lesson-kind.ts';

/** Chooses a pack and its sheets, shows them as they will print, and prints them. */
@customElement('print-page')
export class PrintPage extends AppElement {
  static override styles = [printPageStyles, paperStyles, sheetStyles];

  @property() packId?: string;
  /** Prints the pack that this lesson holds instead. */
  @property() lessonId?: string;
  /** The sheets to tick at first, with commas between. */
  @property() preset?: string;

  @state() private packs: ListedPack[] = [];
  @state() private pack?: Pack;
  @state() private problem?: ReadProblem | 'noPack';
  @state() private chosen: readonly SheetId[] = [];

  private rounds?: number;
  protected readonly a4 = new PrintsOnA4(this);
  private readonly runOns = new RunOns(this);

  override connectedCallback(): void {
    super.connectedCallback();
    const asked = SHEET_IDS.filter((id) => this.preset?.split(',').includes(id));
    this.chosen = asked.length > 0 ? asked : SHEET_GROUPS[this.lessonId ? 'lesson' : 'game'];
    void (this.lessonId ? this.openLesson(this.lessonId) : this.openLibrary());
  }

  private async openLesson(id: string): Promise<void> {
    const opened = await OpenRecord.open(inundoLessonKind, id);
    if (!opened.ok) return void (this.problem = opened.error);
    const { pack, tables } = opened.value.data;
    this.rounds = Math.max(...tables.map(({ setup }) => roundCount(pack, setup.short)));
    this.pack = pack;
  }

  private async openLibrary(): Promise<void> {
    await this.openPack(this.packId ?? STANDARD_PACK_ID);
    this.packs = (await listPacks(FIRST_GAME)).filter(({ isPlayable }) => isPlayable);
  }

  private async openPack(id: string): Promise<void> {
    this.packId = id;
    const pack = await loadPack<Inundo>(FIRST_GAME, id);
    if (id !== this.packId) return;
    this.pack = pack;
    this.problem = pack ? undefined : 'noPack';
  }

  private choose(ids: readonly SheetId[], { target }: Event): void {
    const others = this.chosen.filter((id) => !ids.includes(id));
    this.chosen = (target as HTMLInputElement).checked ? [...others, ...ids] : others;
  }

  private pagesOf(pack: Pack, id: SheetId): number {
    return SHEETS[id](pack, this.rounds).length + this.runOns.of(id);
  }

  override render(): TemplateResult {
    const text = localize(printMessages);
    const { pack, problem } = this;
    return html`
      <div class="chooser stack screen-only">
        <h1>${text.title}</h1>
        ${
          problem
            ? html`<p class="notice error" role="alert">
                ${problem === 'noPack' ? text.noPack : localize(storageMessages).problems[problem]}
              </p>`
            : nothing
        }
        ${this.renderPackChoice()} ${pack ? this.renderChoices(pack) : nothing}
      </div>
      ${pack && this.chosen.length > 0 ? this.renderPreview(pack) : nothing}
    `;
  }

  private renderPackChoice(): TemplateResult | typeof nothing {
    const text = localize(printMessages);
    if (this.lessonId && this.pack)
      return html`<p>${text.lessonPack(localize(this.pack.name))}</p>`;
    if (this.packs.length === 0) return nothing;
    const open = (event: Event): void => void this.openPack(valueOf(event));
    return html`<label class="field">
      ${text.pack}
      <select @change=${open}>
        ${this.pack ? nothing : html`<option selected disabled>–</option>`}
        ${this.packs.map(
          ({ id, name }) =>
            html`<option value=${id} ?selected=${id === this.packId}>${localize(name)}</option>`,
        )}
      </select>
    </label>`;
  }

  private renderChoices(pack: Pack): TemplateResult {
    const text = localize(printMessages);
    const total = sumBy(this.chosen, (id) => this.pagesOf(pack, id));
    return html`
      <button class="button primary" ?disabled=${total === 0} @click=${() => print()}>
        ${icon(Printer)} ${text.print(total)}
      </button>
      <p class="hint">${text.hint}</p>
      ${this.renderGroup(pack, 'game')} ${this.renderGroup(pack, 'lesson')}
    `;
  }

  private renderGroup(pack: Pack, group: keyof typeof SHEET_GROUPS): TemplateResult {
    const text = localize(printMessages);
    const ids = SHEET_GROUPS[group];
    return html`<fieldset class="panel">
      <legend>${this.renderCheck(ids, text.groups[group])}</legend>
      ${ids.map((id) =>
        this.renderCheck(
          [id],
          html`${text.sheets[id]} <span class="hint">${text.pages(this.pagesOf(pack, id))}</span>`,
        ),
      )}
    </fieldset>`;
  }

  private renderCheck(ids: readonly SheetId[], label: unknown): TemplateResult {
    const count = ids.filter((id) => this.chosen.includes(id)).length;
    return html`<label class="check">
      <input
        type="checkbox"
        .checked=${count === ids.length}
        .indeterminate=${count > 0 && count < ids.length}
        @change=${(event: Event) => this.choose(ids, event)}
      />
      ${label}
    </label>`;
  }

  private renderPreview(pack: Pack): TemplateResult {
    const sheets = SHEET_IDS.map((id) => {
      const isChosen = this.chosen.includes(id);
      return guard([pack, isChosen, language()], () =>
        isChosen ? html`<div data-sheet=${id}>${SHEETS[id](pack, this.rounds)}</div>` : nothing,
      );
    });
    return html`<div
      class="preview"
      role="region"
      tabindex="0"
      aria-label=${localize(printMessages).preview}
    >
      ${sheets}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'print-page': PrintPage;
  }
}
