import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Play } from 'lucide';
import { navigate } from '../../../ui/route.ts';
import { at } from '../../../common/lists.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { icon } from '../../../ui/icon.ts';
import { localize } from '../../../ui/localize.ts';
import { recordKind } from '../../../lesson/lesson.record.ts';
import { lessonMessages } from '../../../lesson/messages.ts';
import { fieldStyles, tiles } from '../../../ui/fields.ts';
import { advances } from '../../../ui/rest.ts';
import { setupMessages } from '../../planning/messages.ts';
import '../../planning/seat-picker.ts';
import { addRecord, listSummaries } from '../../../storage/store.ts';
import { joinedLesson, joinedLessonId, type Invitation } from './invitation.ts';
import { tableMessages } from '../messages.ts';
import { links } from '../../../common/links.ts';

/** Asks which of a lesson's tables this device is, and starts or resumes its game. */
@customElement('table-chooser')
export class TableChooser extends AppElement {
  static override styles = [
    fieldStyles,
    css`
      .start {
        position: sticky;
        bottom: 0.5rem;
      }
    `,
  ];

  @property({ attribute: false }) invitation!: Invitation;
  /** The table's number, from 1. */
  @state() private chosen?: number;
  @state() private seats: Invitation['tables'][number] = [];
  /** The lessons on this device. */
  @state() private stored?: ReadonlySet<string>;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.lookForGames();
  }

  private async lookForGames(): Promise<void> {
    this.stored = new Set((await listSummaries()).map(({ id }) => id));
    const { tables } = this.invitation;
    const begun = tables.findIndex((_, index) => this.hasBegun(index + 1));
    if (begun >= 0 || tables.length === 1) this.choose(Math.max(0, begun) + 1);
  }

  private hasBegun(table: number): boolean {
    return this.stored?.has(joinedLessonId(this.invitation.terms, table)) ?? false;
  }

  private choose(table: number): void {
    this.chosen = table;
    this.seats = at(this.invitation.tables, table - 1);
  }

  private async start(number: number): Promise<void> {
    const { invitation, seats } = this;
    const name = [invitation.name, localize(lessonMessages).table(number)]
      .filter(Boolean)
      .join(' · ');
    const lesson = joinedLesson(invitation, { number, name, seats });
    if (!this.hasBegun(number)) await addRecord(recordKind, lesson);
    navigate(links.play(lesson.id), { replace: true });
  }

  override render(): TemplateResult | typeof nothing {
    if (!this.stored) return nothing;
    const text = localize(tableMessages).join;
    const { chosen, invitation } = this;
    const options = invitation.tables.map((_, index) => ({
      value: index + 1,
      label: localize(lessonMessages).table(index + 1),
      hint: this.hasBegun(index + 1) ? text.begun : undefined,
    }));
    return html`
      <div class="page">
        <h1>${invitation.name || text.title}</h1>
        ${tiles(text.which, options, chosen, (table) => this.choose(table))}
        ${chosen ? this.renderStart(chosen) : nothing}
      </div>
    `;
  }

  private renderStart(table: number): TemplateResult {
    const hasBegun = this.hasBegun(table);
    const picker = html`<seat-picker
      .game=${this.invitation.game}
      .pack=${this.invitation.pack}
      .seats=${this.seats}
      @seats=${({ detail }: AppEvent<'seats'>) => (this.seats = detail)}
    ></seat-picker>`;
    return html`
      ${hasBegun ? nothing : picker}
      <button class="button primary start" ${advances()} @click=${() => this.start(table)}>
        ${icon(Play)}
        ${hasBegun ? localize(tableMessages).join.resume : localize(setupMessages).start}
      </button>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'table-chooser': TableChooser;
  }
}
