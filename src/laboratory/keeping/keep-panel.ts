import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ImageDown, Save, Sheet } from 'lucide';
import { links } from '../../common/links.ts';
import { cleanName } from '../../common/text.ts';
import { download, fileName } from '../../platform/files.ts';
import { newId } from '../../platform/ids.ts';
import { MAX_LINK_LENGTH } from '../../platform/link-payload.ts';
import { shareAddress } from '../../platform/share-address.ts';
import { storageMessages } from '../../storage/messages.ts';
import { OpenRecord, type Saved } from '../../storage/open-record.ts';
import { addRecord } from '../../storage/store.ts';
import { AppElement } from '../../ui/app-element.ts';
import { dataTable, dataTableStyles } from '../../ui/charts/data-table.ts';
import { chartMessages } from '../../ui/charts/messages.ts';
import { valueOf } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import '../../ui/link-field.ts';
import { language, localize } from '../../ui/localize.ts';
import { advances } from '../../ui/rest.ts';
import type { Bench } from '../bench/bench.ts';
import { outcomeInWords } from '../bench/in-words.ts';
import { weatherName } from '../building/weather-form.ts';
import { labLinks } from '../links.ts';
import type { Experiment } from '../model/experiment.ts';
import type { Outcome } from '../model/outcome.ts';
import { resultsTables } from '../model/results-table.ts';
import { recordKind, type SavedExperiment } from './experiment.record.ts';
import { keepingMessages } from './messages.ts';
import { pictureOf } from './picture.ts';

export type SavedAs = Pick<SavedExperiment, 'id' | 'name'>;

export interface Keepable {
  bench: Bench;
  experiment: Experiment;
  townId?: string;
  /** Saving under this name again changes that record. Any other name makes a new one. */
  savedAs?: SavedAs;
}

/** Every way in which an experiment leaves the screen: the library, a link, a picture, a table. */
@customElement('lab-keep')
export class KeepPanel extends AppElement {
  static override styles = [
    dataTableStyles,
    css`
      form {
        align-items: end;
      }

      .field {
        flex: 1 1 12rem;
      }
    `,
  ];

  @property({ attribute: false }) subject!: Keepable;
  @state() private typed?: string;
  @state() private saved?: Saved;

  private get name(): string {
    const { savedAs, experiment } = this.subject;
    return cleanName(this.typed ?? savedAs?.name ?? '') || weatherName(experiment.weather);
  }

  private async save(event: Event): Promise<void> {
    event.preventDefault();
    const {
      name,
      subject: { experiment, townId, savedAs },
    } = this;
    const opened =
      savedAs?.name === name ? await OpenRecord.open(recordKind, savedAs.id) : undefined;
    const id = opened?.ok ? opened.value.data.id : newId();
    this.saved = await (opened?.ok
      ? opened.value.updateWith((current) => ({ ...current, experiment }))
      : addRecord(recordKind, { id, name, updatedAt: Date.now(), experiment, town: townId }));
    if (this.saved.ok) this.emit('experiment-save', { id, name });
  }

  private async savePicture(outcome: Outcome): Promise<void> {
    const { bench, experiment } = this.subject;
    download(fileName(this.name, 'png'), await pictureOf(bench, experiment, outcome));
  }

  private tables(outcome: Outcome): ReturnType<typeof resultsTables> {
    return resultsTables(this.subject.bench.town, this.subject.experiment, outcome, language());
  }

  private async saveTable(outcome: Outcome): Promise<void> {
    const { writeXlsx } = await import('../../sheets/write-xlsx.ts');
    download(fileName(this.name, 'xlsx'), await writeXlsx(this.tables(outcome)));
  }

  override render(): TemplateResult {
    const text = localize(keepingMessages);
    const { bench, savedAs } = this.subject;
    const outcome = bench.player.run?.outcome;
    return html`<div class="stack">
      <form class="row" @submit=${this.save}>
        <label class="field">
          ${text.name}
          <input
            maxlength="60"
            .value=${this.typed ?? this.name}
            @input=${(event: Event) => ([this.typed, this.saved] = [valueOf(event), undefined])}
          />
        </label>
        <button class="button primary" ${advances()}>
          ${icon(Save)} ${savedAs?.name === this.name ? text.saveChanges : text.save}
        </button>
      </form>
      <div role="status">${this.renderSaved()}</div>
      ${this.renderLink()}
      <h3>${text.results}</h3>
      ${outcome ? this.renderResults(outcome) : html`<p class="hint">${text.noResults}</p>`}
    </div>`;
  }

  private renderSaved(): TemplateResult | typeof nothing {
    const [text, { saved }] = [localize(keepingMessages), this];
    if (!saved) return nothing;
    if (!saved.ok)
      return html`<p class="notice error">${localize(storageMessages)[saved.error]}</p>`;
    return html`<p class="notice good">
      ${text.saved} <a href=${links.library()}>${text.library}</a>
    </p>`;
  }

  private renderLink(): TemplateResult {
    const text = localize(keepingMessages);
    const address = shareAddress();
    const hash = labLinks.experiment(this.subject.experiment, this.subject.townId);
    const link = (address ?? location.href.replace(/#.*/, '')) + hash;
    if (link.length > MAX_LINK_LENGTH) return html`<p class="notice">${text.longLink}</p>`;
    return html`
      <h3>${text.link}</h3>
      ${address ? nothing : html`<p class="hint">${text.localLink}</p>`}
      <link-field label=${text.link} link=${link}></link-field>
    `;
  }

  private renderResults(outcome: Outcome): TemplateResult {
    const text = localize(keepingMessages);
    return html`
      <p>${outcomeInWords(outcome).join(' ')}</p>
      <div class="row">
        <button class="button" @click=${() => this.savePicture(outcome)}>
          ${icon(ImageDown)} ${text.picture}
        </button>
        <button class="button" @click=${() => this.saveTable(outcome)}>
          ${icon(Sheet)} ${text.table}
        </button>
      </div>
      <details>
        <summary>${localize(chartMessages).table}</summary>
        ${this.tables(outcome).map(
          ({ name, rows: [head = [], ...rows] }) =>
            html`<h4>${name}</h4>
              ${dataTable(name, { head: head.map(String), rows, decimals: 2 })}`,
        )}
      </details>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'lab-keep': KeepPanel;
  }

  interface AppEvents {
    'experiment-save': SavedAs;
  }
}
