import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Download } from 'lucide';
import { formatNumber } from '../../../common/language.ts';
import type { OpenRecord } from '../../../storage/open-record.ts';
import { RecordPage } from '../../../storage/record-page.ts';
import type { CellValue } from '../../../sheets/sheet.ts';
import { writeCsv } from '../../../sheets/write-csv.ts';
import type { SheetToWrite } from '../../../sheets/write-xlsx.ts';
import { download, fileName } from '../../../platform/files.ts';
import { icon } from '../../../ui/icon.ts';
import { language, localize } from '../../../ui/localize.ts';
import { recordKind } from '../club.record.ts';
import { raceLinks } from '../links.ts';
import type { Club } from '../rules/club.ts';
import { clubMessages } from './club-messages.ts';
import { clubSheets } from './club-sheets.ts';
import { entriesMade } from './club-store.ts';

function printCell(value: CellValue): string | null {
  return typeof value === 'number' ? formatNumber(language(), value) : value;
}

async function downloadWorkbook(club: Club): Promise<void> {
  const { writeXlsx } = await import('../../../sheets/write-xlsx.ts');
  download(fileName(club.name, 'xlsx'), await writeXlsx(clubSheets(club)));
}

/** A club's all-time tables. */
@customElement('club-page')
export class ClubPage extends RecordPage<Club> {
  static override styles = css`
    .tables {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr));
      gap: var(--space-6);
    }

    section:last-child {
      grid-column: 1 / -1;
    }

    section .row {
      justify-content: space-between;
    }

    .scroller {
      overflow-x: auto;
    }

    table {
      width: 100%;
    }

    tr > :nth-child(n + 3) {
      text-align: end;
    }

    .leader {
      background: var(--gold-pale);
      font-weight: 600;
    }
  `;

  protected readonly kind = recordKind;
  protected override readonly writesUnderWay = entriesMade();

  protected renderRecord(record: OpenRecord<Club>): TemplateResult {
    const text = localize(clubMessages);
    const club = record.data;
    const isEmpty = club.results.length === 0;
    return html`
      <div class="page">
        <div>
          <h1>${club.name}</h1>
          <p class="hint">${text.intro}</p>
        </div>
        <div class="row screen-only">
          <a class="button primary" href=${raceLinks.start()}>${text.newRace}</a>
          <button class="button" ?hidden=${isEmpty} @click=${() => downloadWorkbook(club)}>
            ${icon(Download)} ${text.workbook}
          </button>
          <button class="button" @click=${() => record.download()}>
            ${icon(Download)} ${text.saveFile}
          </button>
        </div>
        ${
          isEmpty
            ? html`<p class="notice">${text.empty}</p>`
            : html`<div class="tables">
                ${clubSheets(club).map((sheet) => this.renderSheet(club, sheet))}
              </div>`
        }
      </div>
    `;
  }

  private renderSheet(club: Club, { name, rows }: SheetToWrite): TemplateResult {
    const [header = [], ...body] = rows;
    const saveCsv = (): void =>
      download(fileName(`${club.name} ${name}`, 'csv'), writeCsv(rows, language()));
    return html`
      <section class="panel stack">
        <div class="row">
          <h2>${name}</h2>
          <button
            class="button quiet screen-only"
            aria-label=${localize(clubMessages).csvOf(name)}
            @click=${saveCsv}
          >
            ${icon(Download)} CSV
          </button>
        </div>
        <div class="scroller" role="region" tabindex="0" aria-label=${name}>
          <table>
            <thead>
              <tr>
                ${header.map((cell) => html`<th scope="col">${cell}</th>`)}
              </tr>
            </thead>
            <tbody>
              ${body.map(
                (row) =>
                  html`<tr class=${row[0] === 1 ? 'leader' : ''}>
                    ${row.map((cell) => html`<td>${printCell(cell)}</td>`)}
                  </tr>`,
              )}
            </tbody>
          </table>
        </div>
      </section>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'club-page': ClubPage;
  }
}
