import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { unique } from '../../common/lists.ts';
import { cleanName } from '../../common/text.ts';
import { AppElement } from '../../ui/app-element.ts';
import { formatDate, localize } from '../../ui/localize.ts';
import '../../ui/modal-dialog.ts';
import { advances } from '../../ui/rest.ts';
import {
  merge,
  readArrivals,
  settle,
  type Clash,
  type ClashChoice,
  type MergeOutcome,
} from '../../storage/import.ts';
import { storageMessages } from '../../storage/messages.ts';
import type { Kept, ReadProblem } from '../../storage/record.ts';
import { importMessages, libraryMessages } from './messages.ts';
import { nameOf } from './record-actions.ts';

interface FileReport {
  name: string;
  outcomes: MergeOutcome[];
  problems: ReadProblem[];
  /** Where the last added record opens; an old lesson lands far down the list. */
  link?: string;
}

const SPREADSHEET = /\.(csv|tsv|xlsx?)$/i;

function describe({ name, outcomes, problems }: FileReport): string {
  const text = localize(importMessages);
  const problem = problems.includes('notLoaded') ? 'notLoaded' : problems[0];
  if (problem && outcomes.length === 0) {
    const hint = SPREADSHEET.test(name) ? ` ${text.tablesHint}` : '';
    return localize(storageMessages).problems[problem] + hint;
  }
  const counts = unique(outcomes).map(
    (outcome) =>
      `${text.outcomes[outcome]}: ${outcomes.filter((each) => each === outcome).length}.`,
  );
  const unread = problems.filter((each) => each !== 'notLoaded').length;
  const notLoaded = problems.length - unread;
  if (unread > 0) counts.push(text.unreadable(unread));
  if (notLoaded > 0)
    counts.push(text.notLoaded(notLoaded), localize(storageMessages).problems.notLoaded);
  return counts.join(' ') || text.nothing;
}

/**
 * Merges files into the library, asks about copies that differ, and reports on each file.
 * @fires imported - after each file
 */
@customElement('file-importer')
export class FileImporter extends AppElement {
  static override styles = css`
    :host {
      display: contents;
    }

    /* A live region has to be there before its text, but need take no room. */
    .reports.empty {
      position: absolute;
    }

    p,
    h3 {
      overflow-wrap: anywhere;
    }

    ul {
      max-height: 45vh;
      margin: 0;
      padding: 0;
      overflow-y: auto;
      list-style: none;
    }
  `;

  @state() private reports: readonly FileReport[] = [];
  @state() private isReading = false;
  @state() private question?: { clashes: Clash[]; answer: (choice?: ClashChoice) => void };

  async import(files: readonly File[]): Promise<void> {
    if (this.isReading || files.length === 0) return;
    this.reports = [];
    this.isReading = true;
    try {
      for (const file of files) {
        this.reports = [...this.reports, await this.importFile(file)];
        this.emit('imported');
      }
    } finally {
      this.isReading = false;
    }
  }

  private async importFile(file: File): Promise<FileReport> {
    const report: FileReport = { name: file.name, outcomes: [], problems: [] };
    const clashes: Clash[] = [];
    for await (const arrival of readArrivals(file)) {
      if (!arrival.ok) {
        report.problems.push(arrival.error);
        continue;
      }
      const merged = await merge(arrival.value);
      const { kind, data } = arrival.value;
      if (merged === 'added') report.link = kind.overview(data).link;
      if (typeof merged === 'string') report.outcomes.push(merged);
      else clashes.push(merged);
    }
    const choice = clashes.length > 0 ? await this.ask(clashes) : undefined;
    for (const clash of clashes)
      report.outcomes.push(choice ? await settle(clash, choice) : 'skipped');
    return report;
  }

  private async ask(clashes: Clash[]): Promise<ClashChoice | undefined> {
    const choice = await new Promise<ClashChoice | undefined>((answer) => {
      this.question = { clashes, answer };
    });
    this.question = undefined;
    return choice;
  }

  override render(): TemplateResult {
    return html`
      <div
        class="reports stack ${this.reports.length > 0 || this.isReading ? '' : 'empty'}"
        role="status"
      >
        ${this.reports.map((report) => this.renderReport(report))}
        ${this.isReading ? html`<p class="notice">${localize(importMessages).reading}</p>` : nothing}
      </div>
      ${this.renderQuestion()}
    `;
  }

  private renderReport(report: FileReport): TemplateResult {
    const { name, link, outcomes, problems } = report;
    const hasFailed = problems.length > 0 || outcomes.includes('unsaved');
    const open = html`<a href=${link ?? ''}>${localize(libraryMessages).open}</a>`;
    return html`<p class="notice ${hasFailed ? 'error' : 'good'}">
      <strong>${cleanName(name)}</strong> · ${describe(report)}
      ${link && outcomes.length === 1 ? open : nothing}
    </p>`;
  }

  private renderQuestion(): TemplateResult | typeof nothing {
    if (!this.question) return nothing;
    const { clashes, answer } = this.question;
    const text = localize(importMessages);
    return html`
      <modal-dialog style="--dialog-width: 38rem" .heading=${text.clash} @close=${() => answer()}>
        <div class="stack">
          <p>${text.clashText}</p>
          <ul class="stack" tabindex="0" aria-label=${text.clash}>
            ${clashes.map((clash) => this.renderClash(clash))}
          </ul>
          <div class="row">
            <button class="button primary" ${advances()} @click=${() => answer('both')}>
              ${text.both}
            </button>
            <button class="button" ${advances()} @click=${() => answer('newer')}>
              ${text.keepNewer}
            </button>
            <button class="button quiet" ${advances()} @click=${() => answer()}>
              ${text.leave}
            </button>
          </div>
        </div>
      </modal-dialog>
    `;
  }

  private renderClash({ kind, data, stored, isNewer, lead }: Clash): TemplateResult {
    const text = localize(importMessages);
    const line = (label: string, copy: Kept | undefined, isAhead: boolean): TemplateResult => {
      const facts = copy
        ? `${cleanName(localize(kind.overview(copy).detail))} · ${formatDate(copy.updatedAt)}`
        : text.cannotOpen;
      const mark = isAhead && (lead || !stored) ? text.leads[lead ?? 'played'] : undefined;
      return html`<p>${label}: ${facts} ${mark ? html`<b>(${mark})</b>` : nothing}</p>`;
    };
    return html`
      <li class="panel">
        <h3>${nameOf(stored ?? data)}</h3>
        ${line(text.here, stored, !isNewer)} ${line(text.inFile, data, isNewer)}
      </li>
    `;
  }
}

declare global {
  interface AppEvents {
    imported: undefined;
  }
  interface HTMLElementTagNameMap {
    'file-importer': FileImporter;
  }
}
