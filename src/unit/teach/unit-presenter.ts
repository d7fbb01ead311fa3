import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ArrowLeft, ArrowRight } from 'lucide';
import type { Subject } from '../../classroom/debrief/contract.ts';
import '../../classroom/debrief/debrief-presentation.ts';
import { stepOfKey } from '../../classroom/debrief/step-keys.ts';
import { links } from '../../common/links.ts';
import { at } from '../../common/lists.ts';
import { loadPart, partOf } from '../../engine/games.ts';
import { loadTown } from '../../laboratory/load-town.ts';
import '../../laboratory/screens/flood-maps.ts';
import '../../laboratory/screens/investigation.ts';
import { progressOf } from '../../lesson/lesson.ts';
import { setGentle } from '../../platform/gentle.ts';
import { onwardFrom, setOnward } from '../../platform/onward.ts';
import { findRelay, relayAddress } from '../../room/link/find-relay.ts';
import { joinAddresses } from '../../room/link/join-addresses.ts';
import type { OpenRecord } from '../../storage/open-record.ts';
import type { Town } from '../../town/model/town.ts';
import { barRowsStyles } from '../../ui/charts/bar-rows.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import '../../ui/modal-dialog.ts';
import { advances, rest } from '../../ui/rest.ts';
import { navigate } from '../../ui/route.ts';
import { ScreenAwake } from '../../ui/screen-awake.ts';
import { investigationOf } from '../content.ts';
import { unitLinks } from '../links.ts';
import type { Unit } from '../model/unit.ts';
import { partMessages, partName } from '../part-names.ts';
import { UnitPageBase } from '../unit-page-base.ts';
import { joinPicture } from '../votes/join-picture.ts';
import { voteMessages } from '../votes/messages.ts';
import { VoteRoom } from '../votes/vote-room.ts';
import { MINUTE_MS, presenterHeader } from './header.ts';
import { teachMessages } from './messages.ts';
import { guessTally, type Guess } from './scenes.ts';
import { slideOf } from './slides.ts';
import { stepsOf, type Step } from './steps.ts';
import { presenterStyles } from './unit-presenter.styles.ts';

/** After a longer pause it is another lesson, and the part's clock starts again. */
const LONGEST_PART_MS = 180 * MINUTE_MS;

/** A whole unit on the projector, one press of Next after another. */
@customElement('unit-presenter')
export class UnitPresenter extends UnitPageBase {
  static override styles = [barRowsStyles, presenterStyles];

  @state() private address?: string;
  @state() private showsJoin = false;
  @state() private guess?: Guess;
  private town?: Town;
  private picture?: TemplateResult;
  private subject?: Subject;
  private room?: VoteRoom;
  private cameFrom: 'start' | 'end' = 'start';
  private ticking?: number;
  protected readonly awake = new ScreenAwake(this);

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(window, 'keydown', (event: KeyboardEvent) => this.onKey(event));
    this.ticking = window.setInterval(() => this.requestUpdate(), MINUTE_MS / 6);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.ticking);
  }

  protected override async prepare(unit: Unit): Promise<void> {
    setGentle(unit.isGentle);
    const own = unit.isGentle ? undefined : unit.town;
    [this.town] = await Promise.all([
      loadTown(own).then((town) => town ?? loadTown()),
      super.prepare(unit),
    ]);
    if (!this.lesson) return;
    [this.picture] = await Promise.all([
      partOf(unit.game, 'planning').picture(),
      loadPart(unit.game, 'debrief'),
    ]);
    this.subject = { lesson: this.lesson.data, tables: this.lesson.data.tables };
  }

  protected override willUpdate(changed: Map<string, unknown>): void {
    if (changed.has('record') && this.record) this.begin(this.record);
  }

  private begin(record: OpenRecord<Unit>): void {
    const { lesson, way, position } = record.data;
    const isBack = onwardFrom(lesson) !== null && this.step?.show === 'game';
    setOnward(lesson, null);
    if (isBack && this.progress?.isFinished) this.goTo(this.index + 1);
    else if (Date.now() - (position.since ?? 0) > LONGEST_PART_MS)
      this.change((unit) => ({ ...unit, position: { ...position, since: Date.now() } }));
    const relay = way === 'phones' && relayAddress();
    if (!relay) return;
    this.room = VoteRoom.of(record, this.lesson, relay);
    this.listen(this.room, 'change', () => this.requestUpdate());
    void findRelay().then(
      (info) => ([this.address] = info ? joinAddresses(location.href, relay, info.addresses) : []),
    );
  }

  protected override updated(): void {
    const { step, guess } = this;
    if (step?.show === 'poll') this.room?.ask(step.poll);
    else if (step?.show === 'game') this.room?.ask('game');
    else this.room?.ask(step?.show === 'debrief' && guess?.isAsking ? guess.poll : undefined);
  }

  private get steps(): Step[] {
    return this.record ? stepsOf(this.record.data) : [];
  }

  private get index(): number {
    return Math.min(this.record?.data.position.step ?? 0, this.steps.length - 1);
  }

  private get step(): Step | undefined {
    return this.steps[this.index];
  }

  private get progress(): ReturnType<typeof progressOf> | undefined {
    const lesson = this.lesson?.data;
    return lesson && progressOf(lesson, at(lesson.tables, 0));
  }

  private goTo(index: number): void {
    const { steps, step: before } = this;
    if (index < 0) return;
    rest();
    this.cameFrom = index < this.index ? 'end' : 'start';
    this.guess = undefined;
    const isOver = index >= steps.length;
    this.change((unit) => {
      const since = steps[index]?.part === before?.part ? unit.position.since : Date.now();
      return { ...unit, position: isOver ? { step: 0 } : { step: index, since } };
    });
    if (isOver) this.leave('beliefs');
  }

  private leave(tab?: 'beliefs'): void {
    VoteRoom.close();
    setGentle(false);
    navigate(unitLinks.tab(this.recordId, tab));
  }

  private play(link: (lesson: string) => string): void {
    const id = this.lesson?.data.id ?? '';
    setOnward(id, unitLinks.teach(this.recordId));
    navigate(link(id));
  }

  /** The game, the debrief and the laboratory have steps of their own, which come first. */
  private move(by: 1 | -1): void {
    const { renderRoot, progress } = this;
    const debrief = renderRoot.querySelector('debrief-presentation');
    if (debrief) return debrief.step(by);
    if (by > 0 && this.step?.show === 'game' && progress && !progress.hasResults)
      return this.play(links.play);
    const lab =
      renderRoot.querySelector('lab-investigation') ?? renderRoot.querySelector('lab-flood-maps');
    if (by > 0 && lab?.goOn()) return;
    this.goTo(this.index + by);
  }

  private skipPart(): void {
    const { steps, step } = this;
    this.goTo(steps.findLastIndex(({ part }) => part === step?.part) + 1);
  }

  private onKey(event: KeyboardEvent): void {
    const by = stepOfKey(event);
    // The map and the laboratory's choices need the arrows.
    const isTaken = this.step?.show === 'lab' || this.step?.show === 'century';
    if ((by !== 1 && by !== -1) || this.showsJoin || (isTaken && !event.key.startsWith('Page')))
      return;
    event.preventDefault();
    this.move(by);
  }

  private onSlide({ detail: { slide, isAsking } }: AppEvent<'slide-change'>): void {
    const { poll } = slide;
    this.guess = poll && {
      isAsking,
      poll: { id: `debrief:${poll.id}`, question: poll.question, choices: [...poll.choices] },
    };
  }

  protected renderRecord({ data: unit }: OpenRecord<Unit>): TemplateResult {
    const text = localize(teachMessages);
    const { step, index, steps, guess } = this;
    if (!step) return html`<a class="button" href=${unitLinks.tab(unit.id)}>${text.leave}</a>`;
    return html`<div class="frame">
      ${this.renderHeader(unit, step)} ${this.renderScene(unit, step)}
      <footer>
        <button class="button" aria-disabled=${index === 0} @click=${() => this.move(-1)}>
          ${icon(ArrowLeft)} ${text.back}
        </button>
        <p class="say">
          ${(guess && guessTally(unit, guess, this.change)) ?? localize(partMessages).say[step.part.kind]}
        </p>
        <button class="button primary" ${advances()} @click=${() => this.move(1)}>
          ${index === steps.length - 1 ? text.finish : text.next} ${icon(ArrowRight)}
        </button>
      </footer>
      ${this.showsJoin ? this.renderJoin() : nothing}
    </div>`;
  }

  private renderHeader(unit: Unit, { part }: Step): TemplateResult {
    return presenterHeader(unit, part, {
      phones: this.room?.size ?? 0,
      leave: () => this.leave(),
      skip: () => this.skipPart(),
      showJoin: () => (this.showsJoin = true),
    });
  }

  private renderJoin(): TemplateResult {
    return html`<modal-dialog
      heading=${localize(voteMessages).phones(this.room?.size ?? 0)}
      @close=${() => (this.showsJoin = false)}
      >${joinPicture(this.address, this.room?.id)}</modal-dialog
    >`;
  }

  private renderScene(unit: Unit, step: Step): unknown {
    const { town, subject } = this;
    const investigation = step.show === 'lab' && investigationOf(step.part);
    const filled = (content: TemplateResult): unknown =>
      keyed(this.index, html`<div class="filled">${content}</div>`);
    if (town && investigation)
      return filled(
        html`<lab-investigation
          .town=${town}
          .investigation=${investigation}
          .draftKey=${`${unit.id}:${investigation.id}`}
        ></lab-investigation>`,
      );
    if (town && step.show === 'century')
      return filled(
        html`<lab-flood-maps embedded .town=${town} .draftKey=${unit.id}></lab-flood-maps>`,
      );
    if (step.show === 'debrief' && this.progress?.hasResults)
      return filled(
        html`<debrief-presentation
          embedded
          .from=${this.cameFrom}
          .subject=${subject}
          @slide-change=${this.onSlide}
          @run-off=${({ detail }: AppEvent<'run-off'>) => this.goTo(this.index + (detail === 'end' ? 1 : -1))}
        ></debrief-presentation>`,
      );
    return html`<div class="slide" tabindex="0" role="group" aria-label=${partName(step.part)}>
      ${slideOf(unit, step, {
        lesson: this.lesson?.data,
        picture: this.picture,
        address: this.address,
        room: this.room?.id,
        change: this.change,
        play: (link) => this.play(link),
      })}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'unit-presenter': UnitPresenter;
  }
}
