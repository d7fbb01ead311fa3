import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { ArrowLeft, Hourglass, Lock, LockOpen, Presentation } from 'lucide';
import { navigate } from '../../../ui/route.ts';
import { links } from '../../../common/links.ts';
import { unique } from '../../../common/lists.ts';
import { progressOf } from '../../../lesson/lesson.ts';
import { sessionOf, type TableSession } from '../../../lesson/table-session.ts';
import '../../../ui/die-face.ts';
import { icon } from '../../../ui/icon.ts';
import '../../../ui/language-switch.ts';
import { localize } from '../../../ui/localize.ts';
import { advances } from '../../../ui/rest.ts';
import { tableOf } from '../../../room/host/tasks.ts';
import { deviceList } from './device-button.ts';
import './join-card.ts';
import { hostMessages } from './messages.ts';
import { roomOverviewStyles } from './room-overview.styles.ts';
import { askToClose, RoomElement, troubleNotice } from './room-parts.ts';
import './room-table.ts';

const ROOMY_TABLES = 6;
const FACES = [1, 2, 3, 4, 5, 6];

/** The way into a room, and every table in it. */
@customElement('room-overview')
export class RoomOverview extends RoomElement {
  static override styles = roomOverviewStyles;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(this.open.record, 'change', () => this.requestUpdate());
  }

  private async close(): Promise<void> {
    const { id, tables } = this.open.host.lesson;
    if (await askToClose(this.open))
      navigate(tables.length > 1 ? links.lesson(id) : links.play(id));
  }

  override render(): TemplateResult {
    const { open } = this;
    const { isLocked } = open.host.room;
    const text = localize(hostMessages);
    const locked = html`<p class="hint">${icon(Lock)} ${text.join.locked}</p>`;
    return html`
      ${this.renderHeader()} ${troubleNotice(open)}
      <div class="room ${isLocked ? 'locked' : ''}" ?hidden=${open.hasEnded}>
        ${isLocked ? locked : this.renderDoor()}
        <div class="stack">${this.renderDice()} ${this.renderTables()} ${this.renderFooter()}</div>
      </div>
    `;
  }

  private renderHeader(): TemplateResult {
    const { host, hasEnded } = this.open;
    const { lesson, room } = host;
    const text = localize(hostMessages);
    const toGame = html`<a class="button primary" href=${links.play(lesson.id)}>
      ${icon(Presentation)} ${text.toGame}
    </a>`;
    return html`<header class="row">
      <a
        class="button quiet"
        href=${links.lesson(lesson.id)}
        title=${text.toLesson}
        aria-label=${text.toLesson}
      >
        ${icon(ArrowLeft)}
      </a>
      <h1 tabindex="-1">${text.title}</h1>
      <language-switch></language-switch>
      <div class="row controls">
        <button class="button" ?disabled=${hasEnded} @click=${() => host.setLocked(!room.isLocked)}>
          ${icon(room.isLocked ? LockOpen : Lock)} ${room.isLocked ? text.unlock : text.lock}
        </button>
        ${lesson.tables.length === 1 ? toGame : nothing}
      </div>
    </header>`;
  }

  private renderDoor(): TemplateResult {
    const { id, status } = this.open;
    const opening = html`<p role="status">${localize(hostMessages).status.connecting}</p>`;
    // The relay may come back on another network, so the card then asks for its address anew.
    const card = id && status === 'open' ? html`<join-card .room=${id}></join-card>` : opening;
    return html`<div class="door panel stack">${card}</div>`;
  }

  private renderTables(): TemplateResult {
    const { open } = this;
    const { tables } = open.host.lesson;
    return html`<div class="tables ${tables.length > ROOMY_TABLES ? 'many' : ''}">
      ${repeat(
        tables,
        ({ id }) => id,
        (table) =>
          html`<room-table
            .open=${open}
            .table=${table}
            ?alone=${tables.length === 1}
          ></room-table>`,
      )}
    </div>`;
  }

  /** With a real die, the teacher rolls once for all the tables that wait in the same round. */
  private renderDice(): TemplateResult[] {
    const { record, host } = this.open;
    const { die } = host.game;
    const text = localize(hostMessages);
    if (!die) return [];
    const roundOf = ({ lesson, table }: TableSession): number => progressOf(lesson, table).round;
    const waiting = record.data.tables
      .map(({ id }) => sessionOf(record, id))
      .filter(({ state }) => die.isAwaited(state));
    return unique(waiting.map(roundOf)).map((round) => {
      const games = waiting.filter((game) => roundOf(game) === round);
      const roll = (face?: number): void => games.forEach((game) => game.play(die.roll(face)));
      return html`<div class="notice row">
        <strong>${text.dieFor(round, games.length)}</strong>
        ${FACES.map(
          (face) =>
            html`<button
              class="button quiet die"
              aria-label=${text.rolled(face)}
              ${advances()}
              @click=${() => roll(face)}
            >
              <die-face .value=${face}></die-face>
            </button>`,
        )}
        <button class="button" ${advances()} @click=${() => roll()}>${text.appRolls}</button>
      </div>`;
    });
  }

  private renderFooter(): TemplateResult {
    const { open } = this;
    const { members, removed } = open.host.room;
    const text = localize(hostMessages);
    const choosing = members.filter(({ place }) => !tableOf(open.host.lesson, place));
    const readmit = html`<button class="button quiet" @click=${() => open.host.readmitRemoved()}>
      ${text.readmit(removed.length)}
    </button>`;
    return html`
      <p class="hint">${icon(Hourglass)} = ${text.waitedFor}. ${text.screenSeats}</p>
      ${deviceList(open, text.choosing(choosing.length), choosing)}
      <p class="row">
        <button class="button" @click=${this.close}>${text.close}</button>
        ${removed.length > 0 ? readmit : nothing}
      </p>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'room-overview': RoomOverview;
  }
}
