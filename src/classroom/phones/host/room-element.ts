import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { AppElement } from '../../../ui/app-element.ts';
import type { OpenRoom } from '../../../room/host/open-room.ts';

/** A part of the teacher's screen that follows an open room. */
export class RoomElement extends AppElement {
  @property({ attribute: false }) open!: OpenRoom;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(this.open, 'change', () => this.requestUpdate());
  }

  /** Many of a room's buttons go once they are pressed. The heading then takes the focus. */
  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    if (!focused || focused.isConnected) return;
    this.renderRoot.querySelector<HTMLElement>('h1, h2')?.focus({ preventScroll: true });
  }
}
