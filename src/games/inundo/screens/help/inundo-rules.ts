import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { AppElement } from '../../../../ui/app-element.ts';
import { language, localize } from '../../../../ui/localize.ts';
import '../board/flood-zones.ts';
import { villageShape } from '../../../../art/village-marks.ts';
import '../cards/measure-card.ts';
import { describeEffects } from '../../pack/effect-text.ts';
import type { Pack } from '../../pack/pack.ts';
import { KINDS } from '../../../../common/kinds.ts';
import { glossaryMessages, simplificationsOf } from './glossary-messages.ts';
import { inundoRulesStyles } from './inundo-rules.styles.ts';
import { rulesMessages, type Item } from './rules-messages.ts';
import { rulingsMessages } from './rulings-messages.ts';

const PARTS = ['play', 'rulings', 'simplified', 'glossary'] as const;
type Part = (typeof PARTS)[number];

function tile([heading, text]: Item): TemplateResult {
  return html`<li class="panel">
    <h3>${heading}</h3>
    <p>${text}</p>
  </li>`;
}

function section(heading: string, content: TemplateResult): TemplateResult {
  return html`<section class="stack">
    <h2>${heading}</h2>
    ${content}
  </section>`;
}

function villages(pack: Pack): TemplateResult {
  return html`
    <p>${localize(rulesMessages).sameMap}</p>
    <ul class="tiles">
      ${pack.villages.map(
        ({ name, title, effects }, mark) =>
          html`<li class="panel">
            <h3>${villageShape(mark)} ${localize(name)}</h3>
            <p class="hint">${localize(title)}</p>
            <p>${describeEffects(effects, 'village', pack, language()).join(' ')}</p>
          </li>`,
      )}
    </ul>
  `;
}

/** One measure of each kind. */
function cards(pack: Pack): TemplateResult {
  const examples = KINDS.flatMap((kind) => pack.measures.find((each) => each.kind === kind) ?? []);
  return html`
    <p>${localize(rulesMessages).cardParts}</p>
    <div class="tiles cards">
      ${examples.map((measure) => html`<measure-card .measure=${measure} .pack=${pack}></measure-card>`)}
    </div>
  `;
}

function howToPlay(pack: Pack): TemplateResult {
  const text = localize(rulesMessages);
  const round = html`
    <p>${text.leader}</p>
    <ol class="tiles wide">
      ${text.steps(pack.rules).map(tile)}
    </ol>
  `;
  const end = html`
    <p>${text.winner}</p>
    <ul class="tiles">
      ${text.rankings(pack.rules).map(tile)}
    </ul>
  `;
  const zones = html`
    <p>${text.zonesHint}</p>
    <flood-zones .pack=${pack}></flood-zones>
  `;
  return html`
    <div class="stack">
      <p class="aim">${text.aim}</p>
      <p>${text.length(pack.rules)}</p>
    </div>
    ${section(text.round, round)} ${section(text.end, end)} ${section(text.cards, cards(pack))}
    ${section(text.zones, zones)} ${section(text.villages, villages(pack))}
  `;
}

function rulings(): TemplateResult {
  const { intro, topics } = localize(rulingsMessages);
  return html`
    <p>${intro}</p>
    ${Object.values(topics).map((topic) =>
      section(
        topic.heading,
        html`<ul class="rulings stack">
          ${topic.rulings.map((ruling) => html`<li>${ruling}</li>`)}
        </ul>`,
      ),
    )}
  `;
}

function simplified(pack: Pack): TemplateResult {
  const text = localize(glossaryMessages);
  return section(
    localize(rulesMessages).parts.simplified,
    html`
      <p>${text.simplifiedIntro}</p>
      <ul class="tiles wide">
        ${simplificationsOf(pack, language()).map(tile)}
      </ul>
    `,
  );
}

function glossary(): TemplateResult {
  const terms = [...localize(glossaryMessages).terms].sort(([a], [b]) =>
    a.localeCompare(b, language()),
  );
  return html`<dl>
    ${terms.map(
      ([term, meaning]) =>
        html`<div>
          <dt>${term}</dt>
          <dd>${meaning}</dd>
        </div>`,
    )}
  </dl>`;
}

const RENDERERS: Record<Part, (pack: Pack) => TemplateResult> = {
  play: howToPlay,
  rulings,
  simplified,
  glossary,
};

/** The rules with one pack's numbers, for a page or a dialog. */
@customElement('inundo-rules')
export class InundoRules extends AppElement {
  static override styles = inundoRulesStyles;

  @property({ attribute: false }) pack?: Pack;
  @state() private shown: Part = 'play';

  override render(): TemplateResult | typeof nothing {
    if (!this.pack) return nothing;
    const text = localize(rulesMessages);
    return html`
      <div class="row screen-only" role="group" aria-label=${text.title}>
        ${PARTS.map(
          (part) =>
            html`<button
              class="button"
              aria-pressed=${part === this.shown}
              @click=${() => (this.shown = part)}
            >
              ${text.parts[part]}
            </button>`,
        )}
      </div>
      <div class="part stack">${RENDERERS[this.shown](this.pack)}</div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'inundo-rules': InundoRules;
  }
}
