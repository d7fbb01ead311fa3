import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { GitBranch } from 'lucide';
import { navigate } from '../../../../ui/route.ts';
import { at, range } from '../../../../common/lists.ts';
import { recordKind } from '../../../../lesson/lesson.record.ts';
import { statesOf } from '../../../../lesson/lesson.ts';
import { addRecord } from '../../../../storage/store.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import { icon } from '../../../../ui/icon.ts';
import { language, localize } from '../../../../ui/localize.ts';
import { villageName } from '../../rules/villages.ts';
import { branchLesson, movesBefore } from './branch.ts';
import { replayMessages } from './replay-messages.ts';
import type { Game } from './scope.ts';
import type { View } from '../../../../classroom/debrief/layout.ts';
import type { InundoLesson } from '../../types.ts';
import { links } from '../../../../common/links.ts';

/** Copies a table from the start of a round into a new lesson, and opens it for play. */
@customElement('branch-form')
export class BranchForm extends AppElement {
  @property({ attribute: false }) lesson?: InundoLesson;
  @property({ attribute: false }) game?: Game;
  /** Asked when the copy is made, so that it gets the dice that are then on the screen. */
  @property({ attribute: false }) readDice!: () => readonly number[];
  @state() private round = 1;
  @state() private isBusy = false;

  private async branch(event: SubmitEvent, lesson: InundoLesson, game: Game): Promise<void> {
    event.preventDefault();
    this.isBusy = true;
    const { round } = this;
    const title = lesson.tables.length > 1 ? `${lesson.name}, ${game.name}` : lesson.name;
    const copy = branchLesson(lesson, game.table, {
      name: localize(replayMessages).branch.name(title, round),
      round,
      dice: this.readDice(),
      takeOver: new FormData(event.target as HTMLFormElement).getAll('seat').map(Number),
    });
    await addRecord(recordKind, copy);
    navigate(links.play(copy.id, at(copy.tables, 0).id));
  }

  override render(): View {
    const { lesson, game } = this;
    if (!lesson || !game) return nothing;
    const text = localize(replayMessages);
    return html`<form
      class="panel stack"
      @submit=${(event: SubmitEvent) => this.branch(event, lesson, game)}
    >
      <p>${text.branch.intro}</p>
      <label class="row">
        ${text.branch.from}
        <select
          @change=${(event: Event) => (this.round = (event.target as HTMLSelectElement).selectedIndex + 1)}
        >
          ${range(game.state.round).map((index) => html`<option>${text.round(index + 1)}</option>`)}
        </select>
      </label>
      <div>${this.renderTakeOvers(lesson, game)}</div>
      <p>
        <button class="button primary" ?disabled=${this.isBusy}>
          ${icon(GitBranch)} ${text.branch.start}
        </button>
      </p>
    </form>`;
  }

  private renderTakeOvers(lesson: InundoLesson, { table }: Game): (TemplateResult | undefined)[] {
    const { villages } = at(statesOf(lesson, table), movesBefore(lesson, table, this.round));
    const inOffice = villages.filter(({ thrownOut }) => table.setup.playOn || !thrownOut);
    // With computers in every seat, nobody would be left to play.
    const offered = inOffice.every(({ mayor }) => mayor) ? inOffice[0] : undefined;
    return villages.map((village, seat) => {
      if (!village.mayor || !inOffice.includes(village)) return undefined;
      return html`<label class="check">
        <input type="checkbox" name="seat" .value=${String(seat)} ?checked=${village === offered} />
        ${localize(replayMessages).branch.takeOver(villageName(lesson.pack, village, language()))}
      </label>`;
    });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'branch-form': BranchForm;
  }
}
