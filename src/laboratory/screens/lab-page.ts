import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { FlaskConical, House, Info, Lightbulb, Map as MapIcon, MapPinned } from 'lucide';
import type { Text } from '../../common/language.ts';
import { links } from '../../common/links.ts';
import type { Result } from '../../common/result.ts';
import type { Town } from '../../town/model/town.ts';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icon.ts';
import '../../ui/language-switch.ts';
import { localize, number } from '../../ui/localize.ts';
import '../../ui/modal-dialog.ts';
import { advances } from '../../ui/rest.ts';
import { labLinks } from '../links.ts';
import { INVESTIGATIONS } from '../model/investigations.ts';
import './flood-maps.ts';
import './investigation.ts';
import { investigationList, keyOf, listStyles } from './investigation-list.ts';
import { labPageStyles } from './lab-page.styles.ts';
import { investigationMessages, labMessages } from './messages.ts';
import type { Opening, Screen } from './opening.ts';
import './sandbox.ts';

const PARTS = [
  ['experiment', FlaskConical, labLinks.lab],
  ['investigations', Lightbulb, labLinks.investigations],
  ['maps', MapIcon, labLinks.maps],
  ['towns', MapPinned, labLinks.towns],
] as const;

/** The laboratory's bar, over whichever of its screens is open. */
@customElement('lab-page')
export class LabPage extends AppElement {
  static override styles = [labPageStyles, listStyles];

  @property() screen: Screen = 'experiment';
  @property() investigationId?: string;
  @property({ attribute: false }) opened!: Result<Opening, Text>;
  @state() private isAboutOpen = false;

  override render(): TemplateResult {
    const text = localize(labMessages);
    const { opened } = this;
    if (!opened.ok) {
      return html`<div class="page">
        <h1>${text.title}</h1>
        <p class="notice error" role="alert">${localize(opened.error)}</p>
        <p><a class="button" href=${labLinks.lab()}>${text.toLab}</a></p>
      </div>`;
    }
    return html`
      ${this.renderBar(opened.value)} ${this.renderScreen(opened.value)}
      ${this.isAboutOpen ? this.renderAbout(opened.value.town) : nothing}
    `;
  }

  private renderBar({ townId }: Opening): TemplateResult {
    const text = localize(labMessages);
    const current = this.screen === 'challenge' ? 'investigations' : this.screen;
    return html`<header>
      <a class="button quiet" href=${links.home()} aria-label=${text.home} title=${text.home}
        >${icon(House)}</a
      >
      <h1>${text.title}</h1>
      <nav aria-label=${text.parts}>
        ${PARTS.map(
          ([part, shape, link]) =>
            html`<a
              class="button quiet"
              href=${link(townId)}
              aria-current=${part === current ? 'page' : 'false'}
            >
              ${icon(shape)} <span>${text.screens[part]}</span>
            </a>`,
        )}
      </nav>
      <button
        class="button quiet about"
        title=${text.about}
        @click=${() => (this.isAboutOpen = true)}
      >
        ${icon(Info)} <span>${text.about}</span>
      </button>
      <language-switch compact></language-switch>
    </header>`;
  }

  private renderScreen(opening: Opening): TemplateResult {
    const { screen } = this;
    const { town, townId } = opening;
    if (screen === 'towns') return html`<town-builder></town-builder>`;
    if (screen === 'maps')
      return html`<lab-flood-maps
        .town=${town}
        .townId=${townId}
        .draftKey=${opening.key}
      ></lab-flood-maps>`;
    if (screen !== 'investigations') {
      return html`<lab-sandbox
        .opening=${opening}
        .isChallenge=${screen === 'challenge'}
      ></lab-sandbox>`;
    }
    const index = INVESTIGATIONS.findIndex(({ id }) => id === this.investigationId);
    const [investigation, next] = [INVESTIGATIONS[index], INVESTIGATIONS[index + 1]];
    if (!investigation) return investigationList(townId);
    const onward = next ? labLinks.investigation(next.id, townId) : labLinks.challenge(townId);
    return html`<lab-investigation
      free
      .town=${town}
      .townId=${townId}
      .investigation=${investigation}
      .draftKey=${keyOf(investigation, townId)}
    >
      <a class="button primary" href=${onward} ${advances()}
        >${localize(investigationMessages).next}</a
      >
    </lab-investigation>`;
  }

  private renderAbout({ grid, place }: Town): TemplateResult {
    const text = localize(labMessages);
    return html`<modal-dialog heading=${text.about} @close=${() => (this.isAboutOpen = false)}>
      <p>${text.aboutLead} ${place ? nothing : text.invented}</p>
      <ul>
        ${text.leftOut(number(grid.cellSize)).map((line) => html`<li>${line}</li>`)}
      </ul>
    </modal-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'lab-page': LabPage;
  }
}
