import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { History, Presentation, ScanQrCode } from 'lucide';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icon.ts';
import { language, localize } from '../../ui/localize.ts';
import '../offline/offline-status.ts';
import inundo from './inundo.svg';
import lab from './laboratory.svg';
import river from './river.svg';
import { homePageStyles } from './home-page.styles.ts';
import { homeMessages } from './messages.ts';
import { links } from '../../common/links.ts';
import { GAMES } from '../games.ts';
import { hasUnsavedRecords } from '../../storage/unsaved.ts';
import type { LibraryNews } from './library-news.ts';

const DOORS = [
  ['inundo', inundo, links.newGame()],
  ['river', river, links.newGame(undefined, 'river')],
  ['lab', lab, links.lab()],
] as const;

/** A first visit has nothing to continue, and so needs none of the database's code. */
async function mayHaveRecords(): Promise<boolean> {
  try {
    return hasUnsavedRecords() || (await indexedDB.databases()).length > 0;
  } catch {
    // Firefox before 126 cannot say.
    return true;
  }
}

@customElement('home-page')
export class HomePage extends AppElement {
  static override styles = homePageStyles;

  @state() private news?: LibraryNews;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.load();
  }

  private async load(): Promise<void> {
    if (!(await mayHaveRecords())) return;
    const { readLibrary } = await import('./library-news.ts');
    this.news = await readLibrary();
  }

  override render(): TemplateResult {
    const text = localize(homeMessages);
    return html`
      <div class="page">
        <h1>${text.tagline}</h1>
        <nav class="doors">
          ${DOORS.map(([id, picture, href]) => {
            const [name, pitch] = text.doors[id];
            return html`<a class="door" href=${href}>
              <img src=${picture} alt="" />
              <span><b>${name}</b> ${pitch}</span>
            </a>`;
          })}
        </nav>
        <div class="actions row">
          <a class="button plan" href=${links.newUnit()}>${icon(Presentation)} ${text.plan}</a>
          ${this.renderResume()}
          <a class="button join" href=${links.join()}>${icon(ScanQrCode)} ${text.join}</a>
        </div>
        ${this.news?.isBackupDue ? html`<backup-reminder></backup-reminder>` : nothing}
        <footer class="row">
          <offline-status></offline-status>
          ${GAMES.flatMap((game) => game.homeLinks).map(
            ({ href, label }) => html`<a href=${href}>${label(language())}</a>`,
          )}
          <a href=${links.packs()}>${text.packs}</a>
          <a href=${links.about()}>${text.about}</a>
        </footer>
      </div>
    `;
  }

  private renderResume(): TemplateResult | typeof nothing {
    const game = this.news?.unfinished;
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
