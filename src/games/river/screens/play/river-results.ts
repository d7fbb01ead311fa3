import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import '../../../../art/ceremony/ceremony-scene.ts';
import type { CeremonyStep } from '../../../../art/ceremony/ceremony-scene.ts';
import '../../../../art/ceremony/ranking-reveal.ts';
import type { RankedEntrant } from '../../../../art/ceremony/ranking-reveal.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import { barRows, barRowsStyles } from '../../../../ui/charts/bar-rows.ts';
import { localize, number } from '../../../../ui/localize.ts';
import { resultMessages } from '../../analysis/messages.ts';
import { classResult, standingsOf, type Standing } from '../../rules/standings.ts';
import type { Table } from '../../rules/state.ts';
import '../valley/river-valley.ts';
import { colorsOf, labelOf, millions } from '../valley/wording.ts';
import { playMessages } from './messages.ts';

const RANKING_MS = 11_000;

export function classBars(table: Table): TemplateResult {
  const { bars } = localize(playMessages).ending;
  const { damage, line, bareDamage, isUnderLine } = classResult(table);
  const rows: [string, number, string][] = [
    [bars.bare, bareDamage, 'var(--line-strong)'],
    [bars.line, line, 'var(--gold)'],
    [bars.damage, damage, isUnderLine ? 'var(--good)' : 'var(--danger)'],
  ];
  return barRows(
    rows.map(([label, value, color]) => ({ label, value, color, figure: millions(value) })),
  );
}

export function standingsTable(table: Table): TemplateResult {
  const text = localize(resultMessages);
  const { votes } = localize(playMessages).ending;
  const rows = [...standingsOf(table).entries()].sort(([, a], [, b]) => a.place - b.place);
  const heads = [text.village, text.damage, text.par, text.points, ...(table.votes ? [votes] : [])];
  return html`<table>
    <thead>
      <tr>
        ${heads.map((head) => html`<th scope="col">${head}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ([seat, { place, damage, par, points, votes }]) =>
          html`<tr>
            <th scope="row">${place}. ${labelOf(table, seat)}</th>
            ${[damage, par, points, ...(votes === null ? [] : [votes])].map((value) => html`<td>${number(value, 0)}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

function ceremonyOf(table: Table): CeremonyStep[] {
  const text = localize(playMessages).ending;
  const standings = standingsOf(table);
  const worst = Math.max(...standings.map(({ ofPar }) => ofPar), 0.01);
  const ranking = (
    of: (standing: Standing) => Omit<RankedEntrant, 'label' | 'colors'>,
  ): TemplateResult =>
    html`<ranking-reveal
      .entrants=${standings.map((one, seat) => ({ label: labelOf(table, seat), colors: colorsOf(table, seat), ...of(one) }))}
    ></ranking-reveal>`;
  const step = (id: 'protection' | 'points' | 'votes', content: TemplateResult): CeremonyStep => ({
    title: text[id],
    why: text[`${id}Why`],
    content,
    ms: RANKING_MS,
  });
  const byVotes = ranking(({ places, votes }) => ({
    place: places.election ?? 1,
    figure: `${votes}`,
  }));
  return [
    step(
      'protection',
      ranking(({ places, ofPar }) => ({
        place: places.protection,
        figure: `${Math.round(100 * ofPar)}%`,
        share: ofPar / worst,
      })),
    ),
    step(
      'points',
      ranking(({ places, points }) => ({ place: places.points, figure: number(points) })),
    ),
    ...(table.votes ? [step('votes', byVotes)] : []),
    {
      title: text.podium,
      why: text.podiumWhy,
      content: ranking(({ place, places, placeSum }) => ({
        place,
        figure: `${placeSum}`,
        note: Object.values(places).filter(Boolean).join(' + '),
      })),
    },
  ];
}

/**
 * The end: the rankings one by one if the game has just ended here, and then the class's result.
 * @slot - the ways on from here
 */
@customElement('river-results')
export class RiverResults extends AppElement {
  static override styles = [
    barRowsStyles,
    css`
      .page {
        max-width: 76rem;
        padding-top: 0;
      }

      h2 {
        font-size: var(--text-fluid-title);
      }

      river-valley {
        height: min(9rem, 20vw);
      }

      .both {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 28rem), 1fr));
        align-items: start;
        gap: var(--space-6);
      }

      th,
      td {
        padding: var(--space-2);
        overflow-wrap: anywhere;
      }
    `,
  ];

  @property({ attribute: false }) table!: Table;
  @property({ type: Boolean }) hasJustEnded = false;
  @state() private step = 0;

  override render(): TemplateResult {
    const { table, step } = this;
    const text = localize(playMessages).ending;
    const steps = this.hasJustEnded ? ceremonyOf(table) : [];
    const ceremony = html`<ceremony-scene
      .steps=${steps}
      .step=${step}
      .finish=${text.finish}
      @ceremony-step=${({ detail }: AppEvent<'ceremony-step'>) => (this.step = detail)}
    ></ceremony-scene>`;
    return html`<div class="page">
        <h2 class="verdict">${classResult(table).isUnderLine ? text.won : text.lost}</h2>
        <river-valley .table=${table}></river-valley>
        <div class="both">
          <div class="stack">
            <p>${text.lineWhy}</p>
            ${classBars(table)}
            <slot></slot>
          </div>
          ${standingsTable(table)}
        </div>
      </div>
      ${step < steps.length ? ceremony : nothing}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'river-results': RiverResults;
  }
}
