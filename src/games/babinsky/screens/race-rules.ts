import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../../../ui/app-element.ts';
import { localize } from '../../../ui/localize.ts';
import { raceLinks } from '../links.ts';
import { CARDS, countOf } from '../rules/cards.ts';
import { STANDARD_DECK } from '../rules/standard.ts';
import { cardIcon } from './art/card-art.ts';
import { JUNCTION_PICTURES, KEY_PICTURES } from './art/rule-pictures.ts';
import { cardMessages } from './card-messages.ts';
import { rulesMessages } from './rules-messages.ts';

function section(heading: string, content: unknown): TemplateResult {
  return html`<section class="stack">
    <h2>${heading}</h2>
    ${content}
  </section>`;
}

function listed({ heading, points }: { heading: string; points: string[] }): TemplateResult {
  return section(
    heading,
    html`<ul>
      ${points.map((point) => html`<li>${point}</li>`)}
    </ul>`,
  );
}

function gallery<Name extends string>(
  kind: 'key' | 'junctions',
  pictures: Record<Name, TemplateResult>,
  captions: Record<NoInfer<Name> | 'heading', string>,
): TemplateResult {
  const figures = (Object.keys(pictures) as Name[]).map(
    (name) =>
      html`<figure>
        ${pictures[name]}
        <figcaption>${captions[name]}</figcaption>
      </figure>`,
  );
  return section(captions.heading, html`<div class="gallery ${kind}">${figures}</div>`);
}

/** The rules, as a page of their own or inside a dialog. */
@customElement('race-rules')
export class RaceRules extends AppElement {
  static override styles = css`
    .rules {
      gap: var(--space-7);
    }

    ul {
      display: grid;
      gap: var(--space-3);
      max-width: 48rem;
      margin: 0;
      padding-inline-start: var(--space-6);
    }

    .gallery {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
      gap: var(--space-5);
    }

    .cards {
      grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
    }

    figure {
      margin: 0;
      break-inside: avoid;
    }

    .key {
      grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
      text-align: center;
    }

    .key svg {
      width: 4.5rem;
    }

    figure svg {
      display: block;
      max-width: 20rem;
      margin: 0 auto var(--space-2);
    }

    .card {
      display: flex;
      align-items: center;
      gap: var(--space-5);
      padding: var(--space-4);
    }

    .card .icon {
      font-size: var(--text-huge);
    }

    strong {
      display: block;
    }
  `;

  @property({ type: Boolean }) isPage = false;

  override render(): TemplateResult {
    const text = localize(rulesMessages);
    const rules = html`
      <div class="stack rules">
        <p>${text.aim}</p>
        <p class="notice">${text.ownWork}</p>
        ${gallery('key', KEY_PICTURES, text.key)} ${listed(text.turn)}
        ${gallery('junctions', JUNCTION_PICTURES, text.junctions)} ${listed(text.cells)}
        ${listed(text.exits)} ${section(text.cards.heading, this.renderCards())}
        ${listed(text.club)} ${listed(text.rulings)}
      </div>
    `;
    if (!this.isPage) return rules;
    return html`
      <div class="page">
        <h1>${text.title}</h1>
        ${rules}
        <p class="screen-only">
          <a class="button primary" href=${raceLinks.start()}>${text.play}</a>
        </p>
      </div>
    `;
  }

  private renderCards(): TemplateResult {
    const cards = CARDS.map((card) => {
      const { name, effect } = localize(cardMessages)[card];
      return html`
        <div class="card panel">
          ${cardIcon(card)}
          <p><strong>${name} (${countOf(STANDARD_DECK, card)}×)</strong> ${effect}</p>
        </div>
      `;
    });
    return html`
      <p>${localize(rulesMessages).cards.intro}</p>
      <div class="gallery cards">${cards}</div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'race-rules': RaceRules;
  }
}
