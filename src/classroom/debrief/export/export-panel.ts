import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { FileCode, FileSpreadsheet, Images, Printer, type IconNode } from 'lucide';
import { LANGUAGES, type Language } from '../../../common/language.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { download, fileName } from '../../../platform/files.ts';
import { icon } from '../../../ui/icon.ts';
import { localize } from '../../../ui/localize.ts';
import { layoutStyles, section, type View } from '../layout.ts';
import './lesson-report.ts';
import type { LessonReport } from './lesson-report.ts';
import { snapshot } from './snapshot.ts';
import { at } from '../../../common/lists.ts';
import type { DataSheet, Inclusions, Subject } from '../contract.ts';
import { debriefOf, keepsSheets, subtitleOf } from '../subject.ts';
import { exportMessages } from './messages.ts';

function titleOf(subject: Subject): string {
  return [subject.lesson.name, subtitleOf(subject)].filter(Boolean).join(', ');
}

function sheetsOf(subject: Subject): DataSheet[] {
  return debriefOf(subject.lesson).dataSheets(subject);
}

/** Prints the report, and saves it, the charts or the data as files. */
@customElement('export-panel')
export class ExportPanel extends AppElement {
  static override styles = [
    layoutStyles,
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

  @property({ attribute: false }) subject?: Subject;
  @state() private inclusions: Inclusions = { names: false, notes: true };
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

  private async saveHtml(subject: Subject): Promise<void> {
    const title = titleOf(subject);
    download(fileName(title, 'html'), snapshot(await this.prepareReport(), title));
  }

  private async saveCharts(subject: Subject): Promise<void> {
    const { chartArchive } = await import('./chart-archive.ts');
    download(fileName(titleOf(subject), 'zip'), await chartArchive(subject));
  }

  private async saveWorkbook(subject: Subject): Promise<void> {
    const { writeXlsx } = await import('../../../sheets/write-xlsx.ts');
    const sheets = sheetsOf(subject).map((sheet) => ({
      name: sheet.name,
      rows: sheet.rows(this.inclusions),
    }));
    download(fileName(titleOf(subject), 'xlsx'), await writeXlsx(sheets));
  }

  private async saveCsv(subject: Subject, excel: Language): Promise<void> {
    const { writeCsv } = await import('../../../sheets/write-csv.ts');
    const sheet = at(sheetsOf(subject), this.sheetChoice.selectedIndex);
    const name = fileName(`${titleOf(subject)} ${sheet.name}`, 'csv');
    download(name, writeCsv(sheet.rows(this.inclusions), excel));
  }

  override render(): View {
    const { subject, inclusions } = this;
    if (!subject) return nothing;
    const text = localize(exportMessages);
    const hasNames = subject.tables.some(({ groups }) => groups?.flat().length);
    const choices = [
      hasNames && this.renderInclusion('names'),
      !keepsSheets(subject) && this.renderInclusion('notes'),
    ].filter(Boolean);
    return html`
      <div class="stack screen-only">
        <div
          class="row choices"
          role="group"
          aria-labelledby="include"
          ?hidden=${choices.length === 0}
        >
          <b id="include">${text.include}:</b> ${choices}
        </div>
        <div class="columns">${this.renderFormats(subject)}</div>
        ${this.hasFailed ? html`<p class="notice error" role="alert">${text.failed}</p>` : nothing}
        <p role="status">${this.progress}</p>
      </div>
      ${
        this.hasReport
          ? html`<lesson-report .subject=${subject} .inclusions=${inclusions}></lesson-report>`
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

  private renderFormats(subject: Subject): TemplateResult[] {
    const { report, pictures, data } = localize(exportMessages);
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
        action(FileCode, report.html, () => this.saveHtml(subject)),
      ),
      format(
        pictures,
        action(Images, pictures.save, () => this.saveCharts(subject)),
      ),
      format(
        data,
        action(FileSpreadsheet, data.xlsx, () => this.saveWorkbook(subject)),
        html`<label class="row">
          ${data.sheet}
          <select>
            ${sheetsOf(subject).map(({ name }) => html`<option>${name}</option>`)}
          </select>
        </label>`,
        ...LANGUAGES.map((excel) =>
          action(FileSpreadsheet, data.csv[excel], () => this.saveCsv(subject, excel)),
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
