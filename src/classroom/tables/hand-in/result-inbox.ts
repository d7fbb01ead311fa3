import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { FolderOpen } from 'lucide';
import { replaceAt } from '../../../common/lists.ts';
import { fail } from '../../../common/result.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { chooseFiles } from '../../../platform/files.ts';
import { icon } from '../../../ui/icon.ts';
import { localize } from '../../../ui/localize.ts';
import type { Lesson } from '../../../lesson/lesson.ts';
import type { OpenRecord } from '../../../storage/open-record.ts';
import { collect, type Receipt } from './collect.ts';
import './hand-in-receipt.ts';
import { readHandIn } from './hand-in.ts';
import { tableMessages } from '../messages.ts';
import '../qr-camera.ts';
import { readPicture } from './read-picture.ts';

const MAX_FILE_BYTES = 50_000_000;

/** Takes tables' results into a lesson: by camera, picture, file, paste or drop. */
@customElement('result-inbox')
export class ResultInbox extends AppElement {
  static override styles = css`
    input {
      flex: 1 1 8rem;
      min-width: 0;
    }

    [role='log'] {
      gap: var(--space-2);
    }
  `;

  @property({ attribute: false }) record!: OpenRecord<Lesson>;
  /** What became of the last delivery, with the file's name where it had one. */
  @state() private receipts: readonly { receipt: Receipt; file?: string }[] = [];
  @query('input') private input!: HTMLInputElement;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(window, 'dragover', (event) => event.preventDefault());
    this.listen<DragEvent>(window, 'drop', (event) => this.takeTransfer(event, event.dataTransfer));
    this.listen<ClipboardEvent>(window, 'paste', (event) =>
      this.takeTransfer(event, event.clipboardData),
    );
  }

  private takeTransfer(event: Event, transfer: DataTransfer | null): void {
    const files = [...(transfer?.files ?? [])];
    const [target] = event.composedPath();
    const isOtherField =
      target instanceof Element && target !== this.input && target.matches('input, textarea');
    if (files.length === 0 && isOtherField) return;
    event.preventDefault();
    if (files.length > 0) void this.takeFiles(files);
    else void this.takeText(transfer?.getData('text') ?? '');
  }

  private async takeText(text: string): Promise<void> {
    // A chat or a mail may hold the links of several tables.
    const parts = text.trim().startsWith('{') ? null : text.match(/#\/collect\?result=[\w-]*/g);
    this.startDelivery();
    for (const part of parts ?? [text]) this.show(await this.take(part));
  }

  private async takeFiles(files: readonly File[]): Promise<void> {
    if (files.length > 0) this.startDelivery();
    for (const file of files) this.show(await this.takeFile(file), file.name);
  }

  /** A question stays until it is answered, though the next table is already at the camera. */
  private startDelivery(): void {
    this.receipts = this.receipts.filter(({ receipt }) => receipt.ok && receipt.value.rival);
  }

  private show(receipt: Receipt, file?: string): void {
    const isOutdated = ({ receipt: old }: { receipt: Receipt }): boolean =>
      old.ok && receipt.ok && !!old.value.rival && old.value.handIn.id === receipt.value.handIn.id;
    this.receipts = [...this.receipts.filter((old) => !isOutdated(old)), { receipt, file }];
  }

  private async takeFile(file: File): Promise<Receipt> {
    if (file.size > MAX_FILE_BYTES) return fail('foreign');
    if (!file.type.startsWith('image/')) return this.take(await file.text().catch(() => ''));
    const text = await readPicture(file);
    return text.ok ? this.take(text.value) : text;
  }

  private async take(content: string): Promise<Receipt> {
    return collect(this.record, await readHandIn(content));
  }

  private submit(event: Event): void {
    event.preventDefault();
    void this.takeText(this.input.value);
    this.input.value = '';
  }

  override render(): TemplateResult {
    const text = localize(tableMessages).inbox;
    const choose = async (): Promise<void> =>
      this.takeFiles(await chooseFiles('image/*,.json,application/json,.txt', true));
    const notices = this.receipts.map(
      ({ receipt, file }, index) =>
        html`<hand-in-receipt
          .record=${this.record}
          .receipt=${receipt}
          .file=${file}
          @receipt=${({ detail }: AppEvent<'receipt'>) =>
            (this.receipts = replaceAt(this.receipts, index, { receipt: detail, file }))}
        ></hand-in-receipt>`,
    );
    return html`
      <div class="stack">
        <h2>${text.title}</h2>
        <div class="stack" role="log">${notices}</div>
        <qr-camera
          @scanned=${({ detail }: AppEvent<'scanned'>) => this.takeText(detail)}
        ></qr-camera>
        <button class="button" @click=${choose}>${icon(FolderOpen)} ${text.choose}</button>
        <form class="row" @submit=${this.submit}>
          <input required autocomplete="off" aria-label=${text.paste} placeholder=${text.paste} />
          <button class="button">${text.read}</button>
        </form>
        <small class="hint">${text.hint}</small>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'result-inbox': ResultInbox;
  }
}
