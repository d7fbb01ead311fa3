import { css, html, nothing, type TemplateResult } from 'lit';
import { Check } from 'lucide';
import '../../art/measures/measure-picture.ts';
import type { Picture } from '../../common/pictures.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import { labLinks } from '../links.ts';
import { WORKS } from '../model/catalogue.ts';
import { CHALLENGE } from '../model/challenge.ts';
import { INVESTIGATIONS, type Investigation } from '../model/investigations.ts';
import { progressDraft } from './investigation.ts';
import { investigationMessages, labMessages } from './messages.ts';

export function keyOf({ id }: Investigation, townId = ''): string {
  return `${townId}:${id}`;
}

/** That of its first work. One with none is about water off the fields. */
function pictureOf({ runs: [, second] }: Investigation): Picture {
  const [work] = second.works;
  return WORKS[work?.rule ?? 'grass'].picture;
}

export function investigationList(townId?: string): TemplateResult {
  const text = localize(investigationMessages);
  const card = (investigation: Investigation, index: number): TemplateResult => {
    const isDone = progressDraft(keyOf(investigation, townId)).read()?.step === 'explain';
    return html`<a href=${labLinks.investigation(investigation.id, townId)}>
      <measure-picture .picture=${pictureOf(investigation)}></measure-picture>
      <strong>${index + 1}. ${localize(investigation.title)}</strong>
      ${isDone ? html`<span class="done">${icon(Check)} ${text.finished}</span>` : nothing}
    </a>`;
  };
  return html`<section class="list">
    <p>${text.lead}</p>
    ${INVESTIGATIONS.map(card)}
    <a class="challenge" href=${labLinks.challenge(townId)}>
      <measure-picture .picture=${WORKS.polder.picture}></measure-picture>
      <strong>${localize(labMessages).challenge}: ${localize(CHALLENGE.title)}</strong>
      <span class="story">${localize(CHALLENGE.story)}</span>
    </a>
  </section>`;
}

export const listStyles = css`
  .list {
    display: grid;
    grid-template: auto repeat(2, minmax(7rem, 15rem)) / repeat(4, minmax(0, 1fr));
    align-content: safe center;
    gap: var(--space-6);
    padding: var(--space-5) var(--space-7);
    overflow-y: auto;
  }

  .list > p {
    grid-column: 1 / -1;
    font-size: var(--text-fluid-lead);
    text-align: center;
  }

  .list a {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    padding: var(--space-4);
    border: 2px solid var(--brand);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
    text-decoration: none;
  }

  .list a:hover {
    background: var(--water-pale);
  }

  .list measure-picture {
    flex: 1;
    aspect-ratio: auto;
  }

  .list strong {
    font: var(--text-fluid-lead) / 1.15 var(--font-display);
  }

  .list .challenge {
    grid-area: 2 / 4 / 4;
    background: var(--gold-pale);
  }

  .story {
    color: var(--ink);
  }

  .done {
    position: absolute;
    inset: 0.75rem 0.75rem auto auto;
    padding: 0 var(--space-4);
    border-radius: var(--radius);
    background: var(--good);
    color: white;
  }

  @media (width <= 56rem), (height <= 34rem) {
    .list {
      gap: var(--space-4);
      padding: var(--space-4);
      font-size: var(--text-small);
    }
  }

  @media (width <= 40rem) and (orientation: portrait) {
    .list {
      grid-template: auto repeat(4, minmax(7.5rem, 1fr)) / repeat(2, minmax(0, 1fr));
    }

    .list .challenge {
      grid-area: auto / span 2;
    }

    .story {
      display: none;
    }
  }
`;
