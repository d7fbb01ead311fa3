import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Play, School } from 'lucide';
import { navigate } from '../../ui/route.ts';
import { range } from '../../common/lists.ts';
import '../../games/inundo/screens/board/village-map.ts';
import { MAX_SEATS } from '../../games/inundo/rules/move-schema.ts';
import type { MayorId, SeatSetup } from '../../games/inundo/rules/setup.ts';
import '../phones/phones-offer.ts';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icon.ts';
import { formatDate, localize } from '../../ui/localize.ts';
import { recordKind } from '../../lesson/lesson.record.ts';
import { addRecord } from '../../storage/store.ts';
import {
  createLesson,
  drawSeats,
  seatsByKind,
  seatsIn,
  type Choices,
} from '../../lesson/choices.ts';
import { draftChoices, dropQuery, gameDraft } from './chosen.ts';
import { fieldStyles, tiles } from '../../ui/fields.ts';
import { advances } from '../../ui/rest.ts';
import './game-options.ts';
import { setupMessages } from './messages.ts';
import { newGameStyles } from './new-game.styles.ts';
import './seat-picker.ts';
import { lengthTiles } from './switches.ts';

type Company = number | 'alone';

const LONE_PLAYER: readonly (MayorId | null)[] = [null, 'engineer', 'naturalist', 'novice'];

function companyOf(seats: readonly SeatSetup[]): Company {
  const groups = seats.filter(({ mayor }) => !mayor).length;
  return groups === 1 && seats.length > 1 ? 'alone' : groups;
}

/** The quick set-up of a game on one screen. */
@customElement('new-game')
export class NewGame extends AppElement {
  static override styles = [fieldStyles, newGameStyles];

  @property({ attribute: false }) choices!: Choices;
  @state() private seats: readonly SeatSetup[] = [];
  @state() private isStarting = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { pack, code } = this.choices;
    const before = changed.get('choices');
    if (!this.hasUpdated) {
      const draft = gameDraft.read();
      this.seats = draft ? seatsIn(pack, draft.seats) : drawSeats(pack, MAX_SEATS, code);
    } else if (changed.size > 0 && !this.isStarting) {
      if (before) this.seats = seatsIn(pack, seatsByKind(before.pack, this.seats));
      gameDraft.write({
        choices: draftChoices(this.choices),
        seats: seatsByKind(pack, this.seats),
      });
      dropQuery();
    }
  }

  private change(changed: Partial<Choices>): void {
    this.choices = { ...this.choices, ...changed };
  }

  /** Those who are seated keep their villages and names. */
  private setCompany(company: Company): void {
    const free = drawSeats(this.choices.pack, MAX_SEATS, this.choices.code).filter(
      ({ village }) => !this.seats.some((seat) => seat.village === village),
    );
    const mayors = company === 'alone' ? LONE_PLAYER : range(company).map(() => null);
    this.seats = [...this.seats, ...free]
      .slice(0, mayors.length)
      .map((seat, index) => ({ ...seat, mayor: mayors[index] ?? null }));
  }

  private async start(page: 'play' | 'host'): Promise<void> {
    this.isStarting = true;
    const name = localize(setupMessages).gameName(formatDate(Date.now()));
    const lesson = createLesson(name, this.choices, [{ seats: this.seats }]);
    await addRecord(recordKind, lesson);
    gameDraft.forget();
    navigate(`#/${page}/${lesson.id}`, { replace: true });
  }

  override render(): TemplateResult {
    const text = localize(setupMessages);
    const { pack, short } = this.choices;
    const companies = [
      ...range(MAX_SEATS).map((index) => ({ value: index + 1, label: String(index + 1) })),
      { value: 'alone' as const, label: text.alone },
    ];
    return html`
      <div class="page">
        <div class="box">
          <div class="lid">
            <div class="art" aria-hidden="true"><village-map compact></village-map></div>
            <div class="title">
              <h1>${text.newGame}</h1>
              <p>${text.invitation}</p>
            </div>
          </div>
          <div class="tray stack">
            <div class="questions">
              ${tiles<Company>(text.groups, companies, companyOf(this.seats), (company) =>
                this.setCompany(company),
              )}
              ${lengthTiles(pack, short, (isShort) => this.change({ short: isShort }))}
            </div>
            <seat-picker
              .pack=${pack}
              .seats=${this.seats}
              @seats=${({ detail }: CustomEvent<SeatSetup[]>) => (this.seats = detail)}
            ></seat-picker>
            <button
              class="button primary start"
              ?disabled=${this.isStarting}
              ${advances()}
              @click=${() => this.start('play')}
            >
              ${icon(Play)} ${text.start}
            </button>
            <phones-offer @accept=${() => this.isStarting || this.start('host')}></phones-offer>
          </div>
        </div>
        <details>
          <summary>${text.more}</summary>
          <game-options
            class="panel"
            .choices=${this.choices}
            @choices=${({ detail }: CustomEvent<Partial<Choices>>) => this.change(detail)}
          ></game-options>
        </details>
        <p><a class="button" href="#/plan">${icon(School)} ${text.planClass}</a></p>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'new-game': NewGame;
  }
}
