import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { LibraryBig } from 'lucide';
import { followDeletions } from '../storage/deletions.ts';
import { followErasure, takeErasureNote } from '../storage/erase.ts';
import { hasUnsavedRecords } from '../storage/unsaved.ts';
import { resumeRoom } from '../room/host/resume-room.ts';
import { AppElement } from '../ui/app-element.ts';
import { icon } from '../ui/icon.ts';
import '../ui/language-switch.ts';
import { language, localize } from '../ui/localize.ts';
import { rest } from '../ui/rest.ts';
import { loadTextFont } from '../ui/text-font.ts';
import type { Fault } from './fault-notice.ts';
import type * as Notices from './notices.ts';
import { appMessages } from './messages.ts';
import { offline } from './offline/offline.ts';
import { holdUpdates } from '../platform/update-hold.ts';
import { matchRoute, type Route } from '../ui/route.ts';
import { HOME, loadRoutes } from './screens.ts';
import { links } from '../common/links.ts';

interface Screen {
  hash: string;
  content: TemplateResult | 'notFound' | 'notLoaded';
  route?: Route;
}

let notices: Promise<typeof Notices> | undefined;

/** Asked for once, or its own failure would be reported for ever. */
function loadNotices(): Promise<typeof Notices> {
  return (notices ??= import('./notices.ts'));
}

async function findRoute(hash: string): Promise<ReturnType<typeof matchRoute>> {
  const home = matchRoute([HOME], hash);
  if (home) return home;
  const [routes] = await Promise.all([loadRoutes(), loadNotices()]);
  return matchRoute(routes, hash);
}

async function loadScreen(hash: string): Promise<Screen> {
  try {
    const match = await findRoute(hash);
    if (!match) return { hash, content: 'notFound' };
    const { route, params } = match;
    const needsFont = route.path && !route.usesSystemFont;
    const [content] = await Promise.all([route.page(params), needsFont && loadTextFont()]);
    return { hash, content, route };
  } catch (error) {
    console.error(error);
    return { hash, content: 'notLoaded' };
  }
}

@customElement('app-shell')
export class AppShell extends AppElement {
  static override styles = css`
    header {
      max-width: 80rem;
      margin-inline: auto;
      padding: var(--space-2) var(--space-4) var(--space-2) var(--space-6);
      gap: 0;
    }

    @media (width <= 30rem) {
      header {
        font-size: var(--text-small);
      }
    }

    update-notice {
      flex-basis: 100%;
    }

    .logo {
      margin-inline-end: auto;
      font: var(--text-heading) var(--font-display);
      text-decoration: none;
    }
  `;

  @state() private screen?: Screen;
  @state() private fault: Fault = {};
  @query('main') private main!: HTMLElement;
  private readonly roomResumed = resumeRoom();
  private releaseUpdates?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(window, 'hashchange', () => void this.open());
    this.listen(window, 'beforeunload', (event) => {
      if (hasUnsavedRecords()) event.preventDefault();
    });
    this.listen(window, 'storage', followErasure);
    this.listen(window, 'storage', followDeletions);
    // An event with no error is an extension's, or a harmless note from a ResizeObserver.
    this.listen(window, 'error', ({ error }: ErrorEvent) => error && this.noteError(error));
    this.listen(window, 'unhandledrejection', ({ reason }: PromiseRejectionEvent) =>
      this.noteError(reason),
    );
    // Vite reports every failed `import()` here, whether or not its caller catches it.
    this.listen(window, 'vite:preloadError', () => this.noteFault({ isNotLoaded: true }));
    this.listen(offline, 'change', () => offline.hasUpdate && loadNotices().catch(console.error));
    // An assignment's file is the whole app, with an address to open at.
    const { start } = document.documentElement.dataset;
    if (start && !location.hash) history.replaceState(null, '', start);
    offline.start();
    if (parent !== window) import('./frame-notice.ts').catch(console.error);
    void this.open();
  }

  protected override willUpdate(): void {
    const { classList } = document.documentElement;
    classList.toggle('first-screen', this.screen?.route === HOME || !this.screen);
    classList.toggle('system-font', this.screen?.route?.usesSystemFont ?? false);
    // That screen says so itself.
    if (this.screen?.content === 'notLoaded') this.fault = { ...this.fault, isNotLoaded: false };
  }

  protected override firstUpdated(): void {
    if (!takeErasureNote()) return;
    void loadNotices().then(({ showToast }) => showToast({ text: localize(appMessages).erased }));
  }

  /** The first cause stays, as later ones tend to follow from it. */
  private noteError(error: unknown): void {
    this.noteFault({ cause: this.fault.cause ?? String(error).slice(0, 160) });
  }

  private noteFault(fault: Fault): void {
    this.fault = { ...this.fault, ...fault };
    loadNotices().catch(console.error);
  }

  private async open(): Promise<void> {
    if (offline.isOutdated && !hasUnsavedRecords()) return location.reload();
    const [screen] = await Promise.all([loadScreen(location.hash), this.roomResumed]);
    if (screen.hash !== location.hash) return;
    this.releaseUpdates?.();
    this.releaseUpdates = screen.route?.isGame || hasUnsavedRecords() ? holdUpdates() : undefined;
    const isFirst = !this.screen;
    this.screen = screen;
    await this.updateComplete;
    if (isFirst) return;
    rest();
    scrollTo(0, 0);
    this.main.focus({ preventScroll: true });
  }

  override render(): TemplateResult {
    const { screen } = this;
    const isReading = screen?.route?.isReading;
    // A browser's translation replaces the text nodes that Lit updates, so live screens opt out,
    // and a page that it may have translated is drawn afresh in a new language.
    const key = [screen?.hash, isReading && language()].join();
    return html`
      <frame-notice translate="no"></frame-notice>
      ${screen && !screen.route?.isGame ? this.renderHeader() : nothing}
      <main tabindex="-1" translate=${isReading ? 'yes' : 'no'}>
        ${screen ? keyed(key, this.renderContent(screen)) : nothing}
      </main>
      <toast-area translate="no"></toast-area>
      <fault-notice
        translate="no"
        .fault=${this.fault}
        @fault-close=${() => (this.fault = {})}
      ></fault-notice>
    `;
  }

  private renderHeader(): TemplateResult {
    const text = localize(appMessages);
    return html`
      <header class="row screen-only" translate="no">
        <a class="logo" href=${links.home()} aria-label=${text.home}>Inundo</a>
        <a class="button quiet" href=${links.library()}>${icon(LibraryBig)} ${text.library}</a>
        <language-switch></language-switch>
        <update-notice></update-notice>
      </header>
    `;
  }

  private renderContent({ content }: Screen): TemplateResult {
    if (typeof content !== 'string') return content;
    const text = localize(appMessages);
    const retry = html`<button class="button" @click=${() => location.reload()}>
      ${text.retry}
    </button>`;
    return html`
      <div class="page">
        <h1>${text[content]}</h1>
        <p>${content === 'notLoaded' ? retry : html`<a href=${links.home()}>${text.home}</a>`}</p>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'app-shell': AppShell;
  }
}
