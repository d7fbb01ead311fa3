import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { classNameField, namesField } from '../../classroom/planning/class-fields.ts';
import { readClassList } from '../../classroom/planning/class-list.ts';
import { TYPICAL_CLASS } from '../../classroom/planning/proposal.ts';
import '../../classroom/planning/town-select.ts';
import { links } from '../../common/links.ts';
import { at } from '../../common/lists.ts';
import { listPacks, type ListedPack } from '../../editor/pack-library.ts';
import { gamesWith, loadPart, partOf } from '../../engine/games.ts';
import { FIRST_GAME } from '../../lesson/lesson.ts';
import { MAX_STUDENTS } from '../../lesson/plan.ts';
import { readPreference } from '../../platform/preferences.ts';
import { AppElement } from '../../ui/app-element.ts';
import { fieldStyles, numberField, selectField, tiles } from '../../ui/fields.ts';
import { FormDraft } from '../../ui/form-draft.ts';
import { localize } from '../../ui/localize.ts';
import { advances } from '../../ui/rest.ts';
import { navigate } from '../../ui/route.ts';
import { LENGTHS } from '../content.ts';
import { unitLinks } from '../links.ts';
import { createUnit, lastPackKey, unitFormSchema, type UnitForm } from './create-unit.ts';
import { unitMessages } from './messages.ts';
import { gentleField, wayField } from './unit-fields.ts';
import { panelStyles } from '../unit-panel.ts';

const BLANK: UnitForm = {
  length: 'single',
  game: FIRST_GAME,
  pack: '',
  way: 'hands',
  students: TYPICAL_CLASS.students,
  name: '',
  pasted: '',
  isGentle: false,
  town: '',
};
const draft = new FormDraft('unit', unitFormSchema);

export async function newUnitPage(): Promise<TemplateResult> {
  const games = gamesWith('unit');
  const [packs] = await Promise.all([
    Promise.all(games.map(listPacks)),
    ...games.map((game) => loadPart(game, 'planning')),
  ]);
  return html`<new-unit .packs=${packs.flat()}></new-unit>`;
}

@customElement('new-unit')
export class NewUnit extends AppElement {
  static override styles = [fieldStyles, panelStyles];

  @property({ attribute: false }) packs: readonly ListedPack[] = [];
  @state() private form = draft.read() ?? BLANK;
  @state() private isCreating = false;

  private get offered(): ListedPack[] {
    return this.packs.filter(({ game, isPlayable }) => isPlayable && game === this.form.game);
  }

  /** The one chosen here, or else the last unit's, or else the game's default. */
  private get pack(): string {
    const ids = this.offered.map(({ id }) => id);
    const wished = [this.form.pack, readPreference(lastPackKey(this.form.game)) ?? ''];
    return wished.find((id) => ids.includes(id)) ?? at(ids, 0);
  }

  private set(change: Partial<UnitForm>): void {
    draft.write((this.form = { ...this.form, ...change }));
  }

  private async create(): Promise<void> {
    this.isCreating = true;
    const { id } = await createUnit({ ...this.form, pack: this.pack }).finally(
      () => (this.isCreating = false),
    );
    draft.forget();
    navigate(unitLinks.tab(id), { replace: true });
  }

  override render(): TemplateResult {
    const text = localize(unitMessages);
    const { form } = this;
    const listed = readClassList(form.pasted).names.length;
    const students = listed || form.students;
    const games = gamesWith('unit').map((value) => ({
      value,
      planning: partOf(value, 'planning'),
    }));
    const advice = games.flatMap(({ value, planning }) =>
      value === form.game ? [] : (planning.advice?.({ students, equipment: 'screen' }) ?? []),
    );
    const count = numberField({
      label: text.students,
      value: students,
      min: 1,
      max: MAX_STUDENTS,
      change: (typed) => typed && this.set({ students: typed }),
    });
    return html`<div class="page">
      <header>
        <h1>${text.title}</h1>
        <p>${text.lead}</p>
      </header>
      <div class="columns">
        <div class="stack">
          ${tiles(
            text.length,
            LENGTHS.map((value) => ({ value, label: text.lengths[value] })),
            form.length,
            (length) => this.set({ length }),
          )}
          ${tiles(
            text.game,
            games.map(({ value, planning }) => ({ value, label: planning.name() })),
            form.game,
            (game) => this.set({ game }),
          )}
          ${advice.map((line) => html`<p class="hint">${line}</p>`)}
          ${wayField(form.way, (way) => this.set({ way }))}
          <a href=${links.plan()}>${text.onlyGame}</a>
        </div>
        <div class="panel stack">
          <div class="row">
            ${classNameField(form.name, (name) => this.set({ name }))} ${listed ? nothing : count}
          </div>
          ${namesField(form.pasted, (pasted) => this.set({ pasted }), text.namesHint)}
          ${this.renderPacks()}
          ${form.isGentle ? nothing : html`<town-select .town=${form.town} @chosen=${({ detail }: AppEvent<'chosen'>) => this.set({ town: detail.town ?? '' })}></town-select>`}
          ${gentleField(form.isGentle, (isGentle) => this.set({ isGentle }))}
          <button
            class="button primary start"
            ?disabled=${this.isCreating}
            ${advances()}
            @click=${this.create}
          >
            ${text.create}
          </button>
        </div>
      </div>
    </div>`;
  }

  /** A teacher who has edited nothing is spared the choice. */
  private renderPacks(): TemplateResult | typeof nothing {
    if (this.offered.every(({ isShipped }) => isShipped)) return nothing;
    const options = this.offered.map(({ id, name }) => [id, localize(name)] as const);
    return selectField(localize(unitMessages).pack, options, this.pack, (pack) =>
      this.set({ pack }),
    );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'new-unit': NewUnit;
  }
}
