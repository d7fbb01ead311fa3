import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import {
  Clock,
  FlaskConical,
  GraduationCap,
  History,
  Layers,
  Play,
  Presentation,
  ScanQrCode,
  Users,
} from 'lucide';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icon.ts';
import { inLanguage } from '../../common/language.ts';
import { language, localize } from '../../ui/localize.ts';
import '../offline/offline-status.ts';
import hero from './hero.svg';
import { homePageStyles } from './home-page.styles.ts';
import { homeMessages } from './messages.ts';
import { links } from '../../common/links.ts';
import { GAMES } from '../games.ts';
import type { HomeLink } from '../../classroom/game-module.ts';
import { hasUnsavedRecords } from '../../storage/unsaved.ts';
import type { LibraryNews } from './library-news.ts';

const LINKS: readonly HomeLink[] = [
  {
    place: 'menu',
    href: links.plan(),
    icon: Presentation,
    label: (language) => inLanguage(homeMessages, language).plan,
  },
  {
    place: 'menu',
    href: links.join(),
    icon: ScanQrCode,
    label: (language) => inLanguage(homeMessages, language).join,
  },
  {
    place: 'menu',
    href: links.lab(),
    icon: FlaskConical,
    label: (language) => inLanguage(homeMessages, language).lab,
  },
  ...GAMES.flatMap((game) => game.homeLinks),
  {
    place: 'menu',
    href: links.packs(),
    icon: Layers,
    label: (language) => inLanguage(homeMessages, language).packs,
  },
  {
    place: 'footer',
    href: links.about(),
    label: (language) => inLanguage(homeMessages, language).about,
  },
];

function renderLinks(place: HomeLink['place']): TemplateResult[] {
  return LINKS.filter((link) => link.place === place).map(
    (link) =>
      html`<a class=${place === 'footer' ? '' : 'button'} href=${link.href}>
        ${link.icon && icon(link.icon)} ${link.label(language())}
      </a>`,
  );
}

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
        <div class="box">
          <img class="picture" src=${hero} alt="" />
          ${this.renderLid()}
        </div>
        <nav aria-label=${text.more}>${renderLinks('menu')}</nav>
        ${this.news?.isBackupDue ? html`<backup-reminder></backup-reminder>` : nothing}
        <footer class="row">
          <offline-status></offline-status>
          ${renderLinks('footer')}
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
          <a class="button play" href=${links.newGame()}>${icon(Play)} ${text.play}</a>
          ${this.renderResume()}
          <a class="button join" href=${links.join()}>${icon(ScanQrCode)} ${text.join}</a>
          ${renderLinks('lid')}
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
