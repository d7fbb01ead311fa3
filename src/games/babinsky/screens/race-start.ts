import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { BookOpen, KeyRound, Play, Trophy } from 'lucide';
import * as v from 'valibot';
import { navigate } from '../../../ui/route.ts';
import { LANGUAGES } from '../../../common/language.ts';
import { range, unique } from '../../../common/lists.ts';
import { unwrap } from '../../../common/result.ts';
import { listOf, whole } from '../../../common/schemas.ts';
import { cleanName } from '../../../common/text.ts';
import { newId } from '../../../platform/ids.ts';
import type { Summary } from '../../../storage/record.ts';
import { addRecord, listSummaries, loadRecord } from '../../../storage/store.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { FormDraft } from '../../../ui/form-draft.ts';
import { icon } from '../../../ui/icon.ts';
import { localize } from '../../../ui/localize.ts';
import { raceLinks } from '../links.ts';
import { GAME_TITLE, playerName } from '../name-messages.ts';
import { recordKind } from '../race.record.ts';
import { COLOURS, MAX_PAWNS } from '../rules/board.ts';
import { parseBoard } from '../rules/parse-board.ts';
import { deal, initialState, MIN_PLAYERS, type Player, type Setup } from '../rules/setup.ts';
import { STANDARD_DECK, STANDARD_MAP } from '../rules/standard.ts';
import { playerEntries } from '../schemas.ts';
import { foundClub, type ClubChoice } from './club-store.ts';
import './fortress-board.ts';
import { figuresOf } from './placement.ts';
import './race-seats.ts';
import { startStyles } from './race-start.styles.ts';
import { startMessages } from './start-messages.ts';

/** Simulated races take about this many turns for each pawn in play. */
const TURNS_PER_PAWN = 8;
const SECONDS_PER_TURN = 10;

function standardSetup(seed: string, players: readonly Player[], pawnsEach: number): Setup {
  return deal(seed, { map: STANDARD_MAP, deck: STANDARD_DECK, players, pawnsEach });
}

const FORTRESS = unwrap(parseBoard(STANDARD_MAP));

const draft = new FormDraft(
  'race',
  v.object({
    players: v.pipe(listOf(v.object(playerEntries), MIN_PLAYERS, COLOURS.length), v.readonly()),
    pawnsEach: whole(1, MAX_PAWNS),
    isClubGame: v.boolean(),
    clubId: v.string(),
    clubName: v.string(),
  }),
);

function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

/** The game's front page, where a race is set up. */
@customElement('race-start')
export class RaceStart extends AppElement {
  static override styles = startStyles;

  @state() private players: readonly Player[] = [
    { name: '', isComputer: false },
    { name: '', isComputer: true },
  ];
  @state() private pawnsEach = 2;
  @state() private isClubGame = false;
  @state() private clubs: readonly Summary[] = [];
  /** Empty for a new club. */
  @state() private clubId = '';
  @state() private unfinished?: Summary;
  @state() private clubName = '';
  private isStarting = false;

  override connectedCallback(): void {
    super.connectedCallback();
    Object.assign(this, draft.read());
    void this.recall();
  }

  /** The same people usually play again, so the last race's set-up is the starting point. */
  private async recall(): Promise<void> {
    const summaries = await listSummaries();
    const races = summaries.filter(({ type }) => type === 'race');
    this.unfinished = races.find(({ isUnfinished }) => isUnfinished);
    this.clubs = summaries.filter(({ type }) => type === 'club');
    const last = races[0] && (await loadRecord(recordKind, races[0].id));
    const race = last?.ok ? last.value.data : undefined;
    this.clubId = (this.clubs.find(({ id }) => id === race?.club?.id) ?? this.clubs[0])?.id ?? '';
    if (race) {
      this.players = race.setup.players;
      this.pawnsEach = race.setup.pawnsEach;
      this.isClubGame = race.club !== undefined;
    }
    const form = draft.read();
    // The chosen club may have been deleted since.
    const clubId = this.clubs.find(({ id }) => id === form?.clubId)?.id ?? '';
    if (form) Object.assign(this, form, { clubId });
  }

  private keepDraft(): void {
    const { players, pawnsEach, isClubGame, clubId, clubName } = this;
    if (!this.isStarting) draft.write({ players, pawnsEach, isClubGame, clubId, clubName });
  }

  private get namedPlayers(): Player[] {
    return this.players.map((player) => ({ ...player, name: cleanName(player.name) }));
  }

  /** A player with no name goes by the colour, which nobody else may then take. */
  private get hasNamesakes(): boolean {
    const players = this.namedPlayers;
    return LANGUAGES.some((language) => {
      const shown = players.map((player, seat) => playerName(language, player, seat).toLowerCase());
      return unique(shown).length < players.length;
    });
  }

  private async chosenClub(): Promise<ClubChoice | undefined> {
    if (!this.isClubGame) return undefined;
    const club = this.clubs.find(({ id }) => id === this.clubId);
    if (club) return { id: club.id, name: club.name };
    return foundClub(cleanName(this.clubName) || localize(startMessages).defaultClub);
  }

  private async start(event: Event): Promise<void> {
    event.preventDefault();
    if (this.hasNamesakes || this.isStarting) return;
    this.isStarting = true;
    const [id, seed, now] = [newId(), newId(), Date.now()];
    await addRecord(recordKind, {
      id,
      name: GAME_TITLE,
      updatedAt: now,
      startedAt: now,
      seed,
      club: await this.chosenClub(),
      setup: standardSetup(seed, this.namedPlayers, this.pawnsEach),
      actions: [],
    });
    draft.forget();
    navigate(raceLinks.race(id));
  }

  override render(): TemplateResult {
    const text = localize(startMessages);
    const { pawns } = initialState(standardSetup('', this.players, this.pawnsEach), FORTRESS);
    return html`
      <div class="page">
        <div class="stack">
          <h1>${GAME_TITLE}</h1>
          <p>${text.pitch}</p>
          ${this.renderLinks()}
          <fortress-board
            isStill
            .board=${FORTRESS}
            .figures=${figuresOf(FORTRESS, pawns)}
          ></fortress-board>
        </div>
        <form
          class="panel stack"
          @submit=${this.start}
          @input=${this.keepDraft}
          @change=${this.keepDraft}
          @race-players=${this.keepDraft}
        >
          <fieldset class="stack">
            <legend>${text.players}</legend>
            <race-seats
              .players=${this.players}
              @race-players=${(event: AppEvent<'race-players'>) => (this.players = event.detail)}
            ></race-seats>
            ${this.hasNamesakes ? html`<p class="notice error" role="alert">${text.sameNames}</p>` : nothing}
          </fieldset>
          ${this.renderLengths()}
          <label class="check">
            <input
              type="checkbox"
              .checked=${this.isClubGame}
              @change=${() => (this.isClubGame = !this.isClubGame)}
            />
            ${text.clubVariant}
          </label>
          ${this.isClubGame ? this.renderClubs() : nothing}
          <button class="button primary">${icon(KeyRound)} ${text.start}</button>
        </form>
      </div>
    `;
  }

  private renderLinks(): TemplateResult {
    const text = localize(startMessages);
    const { unfinished } = this;
    return html`
      <div class="row">
        ${
          unfinished &&
          html`<a class="button primary" href=${unfinished.link}>
            ${icon(Play)} ${text.resume}: ${localize(unfinished.detail)}
          </a>`
        }
        <a class="button" href=${raceLinks.rules()}>${icon(BookOpen)} ${text.rules}</a>
        ${this.clubs.map(
          ({ link, name }) =>
            html`<a class="button" href=${link}>${icon(Trophy)} ${text.tablesOf(name)}</a>`,
        )}
      </div>
    `;
  }

  private renderLengths(): TemplateResult {
    const text = localize(startMessages);
    const options = range(MAX_PAWNS).map((index) => {
      const pawns = index + 1;
      const seconds = pawns * this.players.length * TURNS_PER_PAWN * SECONDS_PER_TURN;
      return html`
        <label class=${pawns === this.pawnsEach ? 'chosen' : ''}>
          <span class="row">
            <input
              type="radio"
              name="pawns"
              .checked=${pawns === this.pawnsEach}
              @change=${() => (this.pawnsEach = pawns)}
            />
            ${pawns}
          </span>
          <span class="hint">${text.minutes(Math.ceil(seconds / 60))}</span>
        </label>
      `;
    });
    return html`
      <fieldset class="stack">
        <legend>${text.pawns}</legend>
        <div class="lengths">${options}</div>
        <p class="hint">${text.quick}</p>
      </fieldset>
    `;
  }

  private renderClubs(): TemplateResult {
    const text = localize(startMessages);
    return html`
      <label class="field" ?hidden=${this.clubs.length === 0}>
        ${text.club}
        <select @change=${(event: Event) => (this.clubId = valueOf(event))}>
          ${[...this.clubs, { id: '', name: text.newClub }].map(
            ({ id, name }) =>
              html`<option value=${id} .selected=${id === this.clubId}>${name}</option>`,
          )}
        </select>
      </label>
      <label class="field" ?hidden=${this.clubId !== ''}>
        ${text.clubName}
        <input
          maxlength="60"
          placeholder=${text.defaultClub}
          .value=${this.clubName}
          @input=${(event: Event) => (this.clubName = valueOf(event))}
        />
      </label>
      <p class="hint">${text.clubHint}</p>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'race-start': RaceStart;
  }
}
