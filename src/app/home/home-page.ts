import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import {
  BookOpen,
  ChartColumn,
  Clock,
  GraduationCap,
  History,
  Layers,
  Play,
  Presentation,
  Printer,
  ScanQrCode,
  ScrollText,
  Users,
} from 'lucide';
import { isBackupDue } from '../../storage/backup-schedule.ts';
import { askForPersistenceOnce } from '../../storage/persistence.ts';
import type { Summary } from '../../storage/record.ts';
import { listSummaries } from '../../storage/summaries.ts';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import '../offline/offline-status.ts';
import hero from './hero.svg';
import { homePageStyles } from './home-page.styles.ts';
import { homeMessages } from './messages.ts';

/** Each name is both a route and a message. */
const LINKS = [
  ['plan', Presentation],
  ['join', ScanQrCode],
  ['guide', BookOpen],
  ['rules', ScrollText],
  ['packs', Layers],
  ['print', Printer],
] as const;

@customElement('home-page')
export class HomePage extends AppElement {
  static override styles = homePageStyles;

  @state() private summaries: readonly Summary[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    void this.load();
  }

  private async load(): Promise<void> {
    this.summaries = await listSummaries();
    if (this.summaries.length > 0) void askForPersistenceOnce();
    if (isBackupDue(this.summaries)) await import('../../classroom/library/backup-reminder.ts');
  }

  override render(): TemplateResult {
    const text = localize(homeMessages);
    return html`
      <div class="page">
        <div class="box">
          <img class="picture" src=${hero} alt="" />
          ${this.renderLid()}
        </div>
        <nav aria-label=${text.more}>
          ${LINKS.map(
            ([name, shape]) =>
              html`<a class="button" href="#/${name}">${icon(shape)} ${text[name]}</a>`,
          )}
        </nav>
        ${isBackupDue(this.summaries) ? html`<backup-reminder></backup-reminder>` : nothing}
        <footer class="row">
          <offline-status></offline-status>
          <a href="#/babinsky">${text.babinsky}</a>
          <a href="#/about">${text.about}</a>
        </footer>
      </div>
    `;
  }

  private renderLid(): TemplateResult {
    const text = localize(homeMessages);
    return html`
      <div class="lid stack">
        <h1>Inundo <small lang="en">Classroom</small></h1>
        <p class="tagline">${text.tagline}</p>
        <p>${text.pitch}</p>
        <div class="actions row">
          <a class="button play" href="#/new">${icon(Play)} ${text.play}</a>
          ${this.renderResume()}
          <a class="button join" href="#/join">${icon(ScanQrCode)} ${text.join}</a>
          <a class="button" href="#/example">${icon(ChartColumn)} ${text.example}</a>
        </div>
        <ul class="facts row">
          <li>${icon(Users)} ${text.facts.groups}</li>
          <li>${icon(GraduationCap)} ${text.facts.age}</li>
          <li>${icon(Clock)} ${text.facts.time}</li>
        </ul>
      </div>
    `;
  }

  private renderResume(): TemplateResult | typeof nothing {
    const game = this.summaries.find(({ isUnfinished }) => isUnfinished);
    if (!game) return nothing;
    return html`
      <a class="button resume" href=${game.link} title="${game.name} · ${localize(game.detail)}">
        ${icon(History)}
        <span>${localize(homeMessages).resume} <small>${game.name}</small></span>
      </a>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'home-page': HomePage;
  }
}
