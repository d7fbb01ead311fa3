import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import * as v from 'valibot';
import { links, linkTo } from '../../common/links.ts';
import { whole } from '../../common/schemas.ts';
import { defaultPack, loadPack } from '../../editor/pack-library.ts';
import { gamesWith, loadPart, partOf } from '../../engine/games.ts';
import { CODE_LENGTH, namedGame, type Choices } from '../../lesson/choices.ts';
import { recordKind } from '../../lesson/lesson.record.ts';
import { FIRST_GAME, type Lesson } from '../../lesson/lesson.ts';
import { randomCode } from '../../platform/ids.ts';
import { addRecord } from '../../storage/store.ts';
import { AppElement } from '../../ui/app-element.ts';
import { tiles } from '../../ui/fields.ts';
import { FormDraft } from '../../ui/form-draft.ts';
import { localize } from '../../ui/localize.ts';
import { navigate, type RouteParams } from '../../ui/route.ts';
import { showToast } from '../../ui/toast-area.ts';
import type { Options, Planning, SomeOptions } from './contract.ts';
import { setupMessages } from './messages.ts';
import { seatLimits, withOptions, type SeatLimits } from './proposal.ts';
import './town-select.ts';
import { townMessages } from './town-select.ts';

type Screen = 'new' | 'plan';

/** What the teacher has chosen about a game so far. The rest is proposed. */
export interface Chosen extends Pick<Choices, 'pack' | 'code' | 'stagedDice'> {
  game: string;
  /** The id of a teacher's town for the villages. */
  town?: string;
  /** No later answer overrules these. */
  own: SomeOptions;
}

/** The pack goes by its id, since it may be edited meanwhile. */
type DraftChosen = Omit<Chosen, 'game' | 'pack'> & { pack: string };

function chosenDraft(screen: Screen, game: string): FormDraft<DraftChosen> {
  const schema = v.object({
    pack: v.string(),
    code: v.string(),
    town: v.optional(v.string()),
    stagedDice: v.array(v.nullable(whole(1, 6))),
    own: partOf(game, 'planning').optionsSchema,
  });
  return new FormDraft<DraftChosen>(`${screen}:${game}:chosen`, schema);
}

/** Loads the game that an address asks for, and gives the screen what it opens with. */
export async function openSetUp(
  screen: Screen,
  { game = FIRST_GAME, pack: asked }: RouteParams,
  render: (chosen: Chosen) => TemplateResult | Promise<TemplateResult>,
): Promise<TemplateResult> {
  if (!gamesWith('planning').includes(game))
    return html`<no-such-game .game=${game}></no-such-game>`;
  await Promise.all([loadPart(game, 'planning'), loadPart(game, 'lesson')]);
  const draft = chosenDraft(screen, game).read();
  const id = asked ?? draft?.pack;
  const found = id ? await loadPack(game, id) : undefined;
  if (id && !found) showToast({ text: localize(setupMessages).packMissing });
  const pack = found ?? (await defaultPack(game));
  return render({ code: randomCode(CODE_LENGTH), stagedDice: [], own: {}, ...draft, game, pack });
}

@customElement('no-such-game')
export class NoSuchGame extends AppElement {
  @property() game = '';

  override render(): TemplateResult {
    const text = localize(setupMessages);
    return html`
      <div class="page">
        <p class="notice error" role="alert">${text.noSuchGame(this.game)}</p>
        <p><a class="button" href=${links.home()}>${text.home}</a></p>
      </div>
    `;
  }
}

/** A screen that makes a lesson. Until then, it keeps what was entered, apart for each game. */
export abstract class SetUpPage<Form> extends AppElement {
  @property({ attribute: false }) chosen!: Chosen;
  /** What the screen asks besides the game's options. */
  @state() protected form!: Form;
  @state() protected isCreating = false;

  protected abstract readonly screen: Screen;
  protected abstract formSchema(): v.GenericSchema<unknown, Form>;
  protected abstract firstForm(draft: Form | undefined): Form;

  protected get planning(): Planning {
    return partOf(this.chosen.game, 'planning');
  }

  protected get seatLimits(): SeatLimits {
    return seatLimits(this.chosen.game, this.chosen.pack);
  }

  protected formDraftOf(game: string): FormDraft<Form> {
    return new FormDraft(`${this.screen}:${game}`, this.formSchema());
  }

  private get formDraft(): FormDraft<Form> {
    return this.formDraftOf(this.chosen.game);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated) this.form = this.firstForm(this.formDraft.read());
    else if (changed.size > 0 && !this.isCreating) {
      const { game, pack, ...rest } = this.chosen;
      chosenDraft(this.screen, game).write({ ...rest, pack: pack.id });
      this.formDraft.write(this.form);
      // The drafts now hold what the address asked for, which a reload must not ask for again.
      const address = linkTo([this.screen], { game: namedGame(game) });
      if (location.hash !== address) history.replaceState(history.state, '', address);
    }
  }

  protected choose(changed: Partial<Chosen>): void {
    const own = withOptions(this.chosen.own, changed.own ?? {});
    this.chosen = { ...this.chosen, ...changed, own };
  }

  protected choicesWith(options: Options): Choices {
    const { game, pack, code, stagedDice } = this.chosen;
    return { ...options, game, pack, code, stagedDice };
  }

  protected async create(lesson: Lesson, next: (id: string) => string): Promise<void> {
    if (this.isCreating) return;
    this.isCreating = true;
    const { town } = this.chosen;
    const pack = town ? await this.planning.withTown?.(lesson.pack, town) : lesson.pack;
    if (!pack) {
      this.isCreating = false;
      return showToast({ text: localize(townMessages).unusable });
    }
    await addRecord(recordKind, { ...lesson, pack });
    chosenDraft(this.screen, this.chosen.game).forget();
    this.formDraft.forget();
    navigate(next(lesson.id), { replace: true });
  }

  protected renderTown(): TemplateResult | typeof nothing {
    if (!this.planning.withTown) return nothing;
    return html`<town-select
      .town=${this.chosen.town ?? ''}
      @chosen=${({ detail }: AppEvent<'chosen'>) => this.choose(detail)}
    ></town-select>`;
  }

  protected renderLengths(options: Options): TemplateResult {
    const text = localize(setupMessages);
    const lengths = this.planning.lengths(this.chosen.pack, options);
    return tiles(
      text.length,
      lengths.map((value) => ({ value, label: value.label, hint: text.rounds(value.rounds) })),
      lengths.find(({ isOn }) => isOn),
      ({ change }) => this.choose({ own: change }),
    );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'no-such-game': NoSuchGame;
  }
}
