import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Play, School } from 'lucide';
import * as v from 'valibot';
import { KINDS } from '../../common/kinds.ts';
import { links } from '../../common/links.ts';
import { range } from '../../common/lists.ts';
import { listOf } from '../../common/schemas.ts';
import { partOf } from '../../engine/games.ts';
import {
  createLesson,
  drawSeats,
  namedGame,
  seatsByKind,
  seatsIn,
  type Choices,
  type SeatByKind,
  type SeatOf,
} from '../../lesson/choices.ts';
import { listSummaries } from '../../storage/store.ts';
import { fieldStyles, tiles } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { formatDate, localize } from '../../ui/localize.ts';
import { advances } from '../../ui/rest.ts';
import type { RouteParams } from '../../ui/route.ts';
import '../phones/phones-offer.ts';
import './game-options.ts';
import { setupMessages } from './messages.ts';
import { newGameStyles } from './new-game.styles.ts';
import { withOptions } from './proposal.ts';
import './seat-picker.ts';
import { openSetUp, SetUpPage } from './set-up.ts';

type Company = number | 'alone';

function companyOf(seats: readonly SeatOf[]): Company {
  const groups = seats.filter(({ mayor }) => !mayor).length;
  return groups === 1 && seats.length > 1 ? 'alone' : groups;
}

export function newGamePage(params: RouteParams): Promise<TemplateResult> {
  return openSetUp('new', params, async (chosen) => {
    const [summaries, picture] = await Promise.all([
      listSummaries(),
      partOf(chosen.game, 'planning').picture(),
    ]);
    // Until a game has been finished here, everyone is a first-timer.
    const hasPlayed = summaries.some(
      ({ type, isUnfinished }) => type === 'lesson' && !isUnfinished,
    );
    return html`<new-game
      .chosen=${chosen}
      .picture=${picture}
      .isFirstTime=${!hasPlayed}
    ></new-game>`;
  });
}

/** The quick set-up of a game on one screen. */
@customElement('new-game')
export class NewGame extends SetUpPage<SeatByKind[]> {
  static override styles = [fieldStyles, newGameStyles];

  @property({ attribute: false }) picture?: TemplateResult;
  @property({ attribute: false }) isFirstTime = true;
  protected readonly screen = 'new';

  protected formSchema(): v.GenericSchema<unknown, SeatByKind[]> {
    const { least, most } = this.seatLimits;
    const mayor = v.nullable(v.picklist(this.planning.mayors().map(({ id }) => id)));
    const seat = v.object({
      village: v.string(),
      kind: v.optional(v.picklist(KINDS)),
      name: v.string(),
      mayor,
    });
    return listOf(seat, least, most);
  }

  protected firstForm(draft?: SeatByKind[]): SeatByKind[] {
    return draft ?? seatsByKind(this.chosen.pack, this.drawn);
  }

  private get drawn(): SeatOf[] {
    return drawSeats(this.chosen.pack, this.seatLimits.most, this.chosen.code);
  }

  private get seats(): readonly SeatOf[] {
    return seatsIn(this.chosen.pack, this.form);
  }

  private set seats(seats: readonly SeatOf[]) {
    this.form = seatsByKind(this.chosen.pack, seats);
  }

  private get choices(): Choices {
    return this.choicesWith(withOptions(this.planning.defaults(this.isFirstTime), this.chosen.own));
  }

  /** Those who are seated keep their villages and names. */
  private setCompany(company: Company): void {
    const { seats } = this;
    const free = this.drawn.filter(
      ({ village }) => !seats.some((seat) => seat.village === village),
    );
    const { opponents, ownSeat = 0 } = this.planning;
    const alone = [...opponents.slice(0, ownSeat), null, ...opponents.slice(ownSeat)];
    const mayors = company === 'alone' ? alone : range(company).map(() => null);
    this.seats = [...seats, ...free]
      .slice(0, mayors.length)
      .map((seat, index) => ({ ...seat, mayor: mayors[index] ?? null }));
  }

  private start(next: (id: string) => string): Promise<void> {
    const name = localize(setupMessages).gameName(formatDate(Date.now()));
    return this.create(createLesson(name, this.choices, [{ seats: this.seats }]), next);
  }

  override render(): TemplateResult {
    const text = localize(setupMessages);
    const { choices, chosen, seatLimits } = this;
    const counts = range(seatLimits.most + 1).slice(seatLimits.least);
    const companies = [
      ...counts.map((value) => ({ value, label: String(value) })),
      { value: 'alone' as const, label: text.alone },
    ];
    return html`
      <div class="page">
        <div class="box">
          <div class="lid">
            <div class="art" aria-hidden="true">${this.picture}</div>
            <div class="title">
              <h1>${text.newGame}</h1>
              <p>${this.planning.motto()}</p>
            </div>
          </div>
          <div class="tray stack">
            <div class="questions">
              ${tiles<Company>(text.groups, companies, companyOf(this.seats), (company) =>
                this.setCompany(company),
              )}
              ${this.renderLengths(choices)} ${this.renderTown()}
            </div>
            <seat-picker
              .game=${chosen.game}
              .pack=${chosen.pack}
              .seats=${this.seats}
              @seats=${({ detail }: AppEvent<'seats'>) => (this.seats = detail)}
            ></seat-picker>
            <button
              class="button primary start"
              ?disabled=${this.isCreating}
              ${advances()}
              @click=${() => this.start(links.play)}
            >
              ${icon(Play)} ${text.start}
            </button>
            <phones-offer @accept=${() => this.start(links.host)}></phones-offer>
          </div>
        </div>
        <details>
          <summary>${text.more}</summary>
          <game-options
            class="panel"
            .choices=${choices}
            @chosen=${({ detail }: AppEvent<'chosen'>) => this.choose(detail)}
          ></game-options>
        </details>
        <p>
          <a class="button" href=${links.plan(undefined, undefined, namedGame(chosen.game))}
            >${icon(School)} ${text.planClass}</a
          >
        </p>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'new-game': NewGame;
  }
}
