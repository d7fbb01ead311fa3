import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { namesField } from '../../classroom/planning/class-fields.ts';
import { readClassList } from '../../classroom/planning/class-list.ts';
import { distinctNames } from '../../common/text.ts';
import { download, fileName } from '../../platform/files.ts';
import { writeCsv } from '../../sheets/write-csv.ts';
import { downloadRecord } from '../../storage/open-record.ts';
import { askToConfirm } from '../../ui/confirm-dialog.ts';
import { numberField, toggle } from '../../ui/fields.ts';
import { language, localize } from '../../ui/localize.ts';
import { unitLinks } from '../links.ts';
import { withClassList } from '../model/collect.ts';
import { withBound, withoutPupils } from '../model/marks.ts';
import { recordKind } from '../unit.record.ts';
import { classTable, registerRows } from './class-table.ts';
import { openAnswers, ticketEntry } from './marking.ts';
import { markMessages, unitMessages } from './messages.ts';
import { UnitPanel } from '../unit-panel.ts';

type View = keyof (typeof markMessages)['en']['views'];

/** The only screen with pupils' names and marks. It shows none until it is asked to. */
@customElement('marks-panel')
export class MarksPanel extends UnitPanel {
  static override styles = [
    UnitPanel.styles,
    css`
      .missing {
        color: var(--danger);
      }

      .answer {
        display: flex;
        align-items: center;
        gap: var(--space-2);
      }

      .answer p {
        flex: 1;
      }

      .entry {
        max-width: 36rem;
      }

      input:invalid {
        outline: 2px solid var(--danger);
      }
    `,
  ];

  @state() private view?: View;
  @state() private withNames = true;
  @state() private pasted?: string;

  private async export(extension: 'xlsx' | 'csv'): Promise<void> {
    const rows = registerRows(this.unit, this.withNames);
    const name = localize(unitMessages).tabs.marks;
    const file =
      extension === 'csv'
        ? writeCsv(rows, language())
        : await (await import('../../sheets/write-xlsx.ts')).writeXlsx([{ name, rows }]);
    download(fileName(`${this.unit.name} ${name}`, extension), file);
  }

  private async erase(): Promise<void> {
    const { erase, eraseText } = localize(markMessages);
    if (
      !(await askToConfirm({ heading: erase, text: eraseText, confirm: erase, isDangerous: true }))
    )
      return;
    this.pasted = undefined;
    this.change(withoutPupils);
  }

  override render(): TemplateResult {
    const text = localize(markMessages);
    const { view, unit } = this;
    if (!view)
      return html`<section class="panel stack">
        <p>${text.covered}</p>
        <p>
          <button class="button primary" @click=${() => (this.view = 'table')}>${text.show}</button>
        </p>
      </section>`;
    const views: View[] = [
      'table',
      'open',
      ...(unit.way === 'paper' ? (['before', 'after'] as const) : []),
      'list',
    ];
    return html`<div class="stack">
      <div class="row">
        ${views.map((each) => html`<button class="button" aria-pressed=${each === view} @click=${() => (this.view = each)}>${text.views[each]}</button>`)}
      </div>
      ${this.renderView(view)}
    </div>`;
  }

  private renderView(view: View): TemplateResult {
    const { unit, change } = this;
    if (view === 'open') return openAnswers(unit, change);
    if (view === 'list') return this.renderList();
    if (view !== 'table') return ticketEntry(unit, view, change);
    return html`<div class="columns">
      <div class="panel">${classTable(unit, change)}</div>
      ${this.renderUses()}
    </div>`;
  }

  private renderList(): TemplateResult {
    const pasted = this.pasted ?? this.unit.pupils.join('\n');
    const save = (): void => {
      if (this.pasted !== undefined)
        this.change((unit) => withClassList(unit, distinctNames(readClassList(pasted).names, [])));
      this.view = 'table';
    };
    return html`${namesField(pasted, (typed) => (this.pasted = typed), localize(unitMessages).namesHint)}
      <p>
        <button class="button primary" @click=${save}>${localize(markMessages).saveList}</button>
      </p>`;
  }

  private renderUses(): TemplateResult {
    const text = localize(markMessages);
    const { unit, withNames } = this;
    const bound = (value: number, index: number): TemplateResult =>
      numberField({
        label: text.bound(index + 1),
        value,
        min: 0,
        max: 100,
        change: (typed) => typed !== null && this.change((now) => withBound(now, index, typed)),
      });
    return html`<div class="stack">
      <fieldset>
        <legend>${text.bounds}</legend>
        <div class="row">${unit.bounds.map(bound)}</div>
      </fieldset>
      <div class="row">
        <button class="button" @click=${() => this.export('xlsx')}>XLSX</button>
        <button class="button" @click=${() => this.export('csv')}>CSV</button>
        <button
          class="button"
          @click=${() => downloadRecord(recordKind, withNames ? unit : withoutPupils(unit))}
        >
          ${text.file}
        </button>
        ${toggle({ label: text.withNames }, withNames, (isOn) => (this.withNames = isOn))}
      </div>
      <div class="row">
        <a class="button" href=${unitLinks.print(unit.id, 'slips')}>${text.slips}</a>
        <button class="button quiet" @click=${this.erase}>${text.erase}</button>
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'marks-panel': MarksPanel;
  }
}
