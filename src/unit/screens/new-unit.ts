import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { classNameField, namesField } from '../../classroom/planning/class-fields.ts';
import { readClassList } from '../../classroom/planning/class-list.ts';
import { TYPICAL_CLASS } from '../../classroom/planning/proposal.ts';
import '../../classroom/planning/town-select.ts';
import { links } from '../../common/links.ts';
import { gamesWith, loadPart, partOf } from '../../engine/games.ts';
import { FIRST_GAME } from '../../lesson/lesson.ts';
import { MAX_STUDENTS } from '../../lesson/plan.ts';
import { AppElement } from '../../ui/app-element.ts';
import { fieldStyles, numberField, tiles } from '../../ui/fields.ts';
import { FormDraft } from '../../ui/form-draft.ts';
import { localize } from '../../ui/localize.ts';
import { advances } from '../../ui/rest.ts';
import { navigate } from '../../ui/route.ts';
import { LENGTHS } from '../content.ts';
import { unitLinks } from '../links.ts';
import { createUnit, unitFormSchema, type UnitForm } from './create-unit.ts';
import { unitMessages } from './messages.ts';
import { gentleField, wayField } from './unit-fields.ts';
import { panelStyles } from '../unit-panel.ts';

const BLANK: UnitForm = {
  length: 'single',
  game: FIRST_GAME,
  way: 'hands',
  students: TYPICAL_CLASS.students,
  name: '',
  pasted: '',
  isGentle: false,
  town: '',
};
const draft = new FormDraft('unit', unitFormSchema);

export async function newUnitPage(): Promise<TemplateResult> {
  await Promise.all(gamesWith('unit').map((game) => loadPart(game, 'planning')));
  return html`<new-unit></new-unit>`;
}

@customElement('new-unit')
export class NewUnit extends AppElement {
  static override styles = [fieldStyles, panelStyles];

  @state() private form = draft.read() ?? BLANK;
  @state() private isCreating = false;

  private set(change: Partial<UnitForm>): void {
    draft.write((this.form = { ...this.form, ...change }));
  }

  private async create(): Promise<void> {
    this.isCreating = true;
    const { id } = await createUnit(this.form).finally(() => (this.isCreating = false));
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
}

declare global {
  interface HTMLElementTagNameMap {
    'new-unit': NewUnit;
  }
}
