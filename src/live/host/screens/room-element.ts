import { property } from 'lit/decorators.js';
import { AppElement } from '../../../ui/app-element.ts';
import type { OpenRoom } from '../open-room.ts';

/** A part of the teacher's screen that follows an open room. */
export class RoomElement extends AppElement {
  @property({ attribute: false }) open!: OpenRoom;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(this.open, 'change', () => this.requestUpdate());
  }
}
