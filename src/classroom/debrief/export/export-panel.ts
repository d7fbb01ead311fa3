import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { FileCode, FileSpreadsheet, Images, Printer, type IconNode } from 'lucide';
import { LANGUAGES, type Language } from '../../../common/language.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { download, fileName } from '../../../platform/files.ts';
import { icon } from '../../../ui/icon.ts';
import { localize } from '../../../ui/localize.ts';
import { debriefStyles } from '../../../games/inundo/screens/debrief/debrief.styles.ts';
import { onlyGame, type Scope } from '../../../games/inundo/screens/debrief/scope.ts';
import { section, type View } from '../layout.ts';
import { dataSheet, SHEET_NAMES, type SheetName } from '../../../games/inundo/screens/debrief/export/data-sheets.ts';
import { DEFAULT_INCLUSIONS, type Inclusions } from '../../../games/inundo/screens/debrief/export/inclusions.ts';
import './lesson-report.ts';
import type { LessonReport } from './lesson-report.ts';
import { exportMessages } from '../../../games/inundo/screens/debrief/export/messages.ts';
import { snapshot } from './snapshot.ts';

function titleOf(scope: Scope): string {
  const { name, tables } = scope.lesson;
  const table = tables.length > 1 ? onlyGame(scope)?.name : undefined;
  return table ? `${name}, ${table}` : name;
}

/** Prints the report, and saves it, the charts or the data as files. */
@customElement('export-panel')
export class ExportPanel extends AppElement {
  static override styles = [
    debriefStyles,
    css`
      .columns {
        --column: 20rem;
      }

      .choices {
        gap: 0 var(--space-7);
      }

      .panel .button {
        justify-content: start;
        text-align: start;
      }

      lesson-report {
        border: 1px solid var(--line);
        border-radius: var(--radius);
        background: var(--surface);
      }

      @media print {
        lesson-report {
          border: none;
          background: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) scope?: Scope;
  @state() private inclusions = DEFAULT_INCLUSIONS;
  @state() private hasReport = false;
  /** What is being done, while something is. */
  @state() private progress = '';
  @state() private hasFailed = false;
  @query('lesson-report') private report!: LessonReport;
  @query('select') private sheetChoice!: HTMLSelectElement;

  private async run(job: () => Promise<void>): Promise<void> {
    if (this.progress) return;
    this.progress = localize(exportMessages).working;
    this.hasFailed = false;
    try {
      await job();
    } catch (error) {
      console.error(error);
      this.hasFailed = true;
    } finally {
      this.progress = '';
    }
  }

  private async prepareReport(): Promise<LessonReport> {
    this.hasReport = true;
    await this.updateComplete;
    await this.report.prepare((done, count) => {
      this.progress = localize(exportMessages).report.progress(done, count);
    });
    return this.report;
  }

  private async printReport(): Promise<void> {
    await this.prepareReport();
    print();
  }

  private async saveHtml(scope: Scope): Promise<void> {
    const title = titleOf(scope);
    download(fileName(title, 'html'), snapshot(await this.prepareReport(), title));
  }

  private async saveCharts(scope: Scope): Promise<void> {
    const { chartArchive } = await import('./chart-archive.ts');
    download(fileName(titleOf(scope), 'zip'), await chartArchive(scope));
  }

  private async saveWorkbook(scope: Scope): Promise<void> {
    const { writeXlsx } = await import('../../../sheets/write-xlsx.ts');
    const sheets = SHEET_NAMES.map((sheet) => ({
      name: localize(exportMessages).sheets[sheet],
      rows: dataSheet(sheet, scope, this.inclusions),
    }));
    download(fileName(titleOf(scope), 'xlsx'), await writeXlsx(sheets));
  }

  private async saveCsv(scope: Scope, excel: Language): Promise<void> {
    const { writeCsv } = await import('../../../sheets/write-csv.ts');
    const sheet = this.sheetChoice.value as SheetName;
    const name = fileName(`${titleOf(scope)} ${localize(exportMessages).sheets[sheet]}`, 'csv');
    download(name, writeCsv(dataSheet(sheet, scope, this.inclusions), excel));
  }

  override render(): View {
    const { scope, inclusions } = this;
    if (!scope) return nothing;
    const text = localize(exportMessages);
    const hasNames = scope.games.some(({ table }) => table.groups?.flat().length);
    return html`
      <div class="stack screen-only">
        <div class="row choices" role="group" aria-labelledby="include">
          <b id="include">${text.include}:</b>
          ${hasNames ? this.renderInclusion('names') : nothing} ${this.renderInclusion('notes')}
        </div>
        <div class="columns">${this.renderFormats(scope)}</div>
        ${this.hasFailed ? html`<p class="notice error" role="alert">${text.failed}</p>` : nothing}
        <p role="status">${this.progress}</p>
      </div>
      ${
        this.hasReport
          ? html`<lesson-report .scope=${scope} .inclusions=${inclusions}></lesson-report>`
          : nothing
      }
    `;
  }

  private renderInclusion(what: keyof Inclusions): TemplateResult {
    const { inclusions } = this;
    return html`<label class="check">
      <input
        type="checkbox"
        .checked=${inclusions[what]}
        @change=${() => (this.inclusions = { ...inclusions, [what]: !inclusions[what] })}
      />
      ${localize(exportMessages)[what]}
    </label>`;
  }

  private renderFormats(scope: Scope): TemplateResult[] {
    const { report, pictures, data, sheets } = localize(exportMessages);
    const action = (shape: IconNode, label: string, job: () => Promise<void>): TemplateResult =>
      html`<button
        class="button"
        aria-disabled=${this.progress !== ''}
        @click=${() => this.run(job)}
      >
        ${icon(shape)} ${label}
      </button>`;
    const format = (words: { title: string; about: string }, ...controls: View[]): TemplateResult =>
      html`<div class="panel">
        ${section(
          words.title,
          html`<p class="hint">${words.about}</p>
            ${controls}`,
        )}
      </div>`;
    return [
      format(
        report,
        action(Printer, report.print, () => this.printReport()),
        action(FileCode, report.html, () => this.saveHtml(scope)),
      ),
      format(
        pictures,
        action(Images, pictures.save, () => this.saveCharts(scope)),
      ),
      format(
        data,
        action(FileSpreadsheet, data.xlsx, () => this.saveWorkbook(scope)),
        html`<label class="row">
          ${data.sheet}
          <select>
            ${SHEET_NAMES.map((sheet) => html`<option value=${sheet}>${sheets[sheet]}</option>`)}
          </select>
        </label>`,
        ...LANGUAGES.map((excel) =>
          action(FileSpreadsheet, data.csv[excel], () => this.saveCsv(scope, excel)),
        ),
      ),
    ];
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'export-panel': ExportPanel;
  }
}
