import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Camera, CameraOff } from 'lucide';
import type QrScanner from 'qr-scanner';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import { tableMessages } from './messages.ts';

const SCANS_PER_SECOND = 6;

/** The scanner's own choice is a small square, too coarse for a whole game's code. */
function wholeFrame({ videoWidth, videoHeight }: HTMLVideoElement): QrScanner.ScanRegion {
  return { x: 0, y: 0, width: videoWidth, height: videoHeight };
}

/**
 * A button that turns on the camera, which then reads one code after another. It shows nothing
 * where the browser offers no camera, as on plain http.
 */
@customElement('qr-camera')
export class QrCamera extends AppElement {
  static override styles = css`
    :host {
      display: contents;
    }

    video {
      width: 100%;
      max-height: 50dvh;
      border-radius: var(--radius);
      background: var(--ink);
    }
  `;

  @state() private status: 'off' | 'on' | 'failed' = 'off';
  @state() private scanner?: QrScanner;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stop();
  }

  private async start(): Promise<void> {
    this.status = 'on';
    // The app says so when its code fails to arrive, and the camera is not to blame.
    const Scanner = (await import('qr-scanner').catch(() => this.stop()))?.default;
    if (!Scanner || this.status !== 'on' || this.scanner) return;
    // The scanner hides a video that it does not find in the body, as in any shadow root. So the
    // video starts there, and rendering brings it here before the next frame.
    const video = document.body.appendChild(document.createElement('video'));
    video.setAttribute('aria-label', localize(tableMessages).camera.view);
    let last = '';
    const report = ({ data }: QrScanner.ScanResult): void => {
      if (video.isConnected && data && data !== last) this.emit('scanned', (last = data));
    };
    this.scanner = new Scanner(video, report, {
      calculateScanRegion: wholeFrame,
      maxScansPerSecond: SCANS_PER_SECOND,
    });
    await this.scanner.start();
    video.scrollIntoView({ block: 'nearest' });
  }

  private stop(status: 'off' | 'failed' = 'off'): void {
    this.scanner?.destroy();
    this.scanner?.$video.remove();
    this.scanner = undefined;
    this.status = status;
  }

  override render(): TemplateResult | typeof nothing {
    if (!('mediaDevices' in navigator)) return nothing;
    const text = localize(tableMessages).camera;
    const isOn = this.status === 'on';
    return html`
      <button
        class="button"
        @click=${() => (isOn ? this.stop() : this.start().catch(() => this.stop('failed')))}
      >
        ${icon(isOn ? CameraOff : Camera)} ${isOn ? text.stop : text.start}
      </button>
      ${this.scanner?.$video ?? nothing}
      ${this.status === 'failed' ? html`<p class="notice error" role="alert">${text.failed}</p>` : nothing}
    `;
  }
}

declare global {
  interface AppEvents {
    /** The text of each new code. */
    scanned: string;
  }

  interface HTMLElementTagNameMap {
    'qr-camera': QrCamera;
  }
}
