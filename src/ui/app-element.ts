import { LitElement, type CSSResultGroup, type CSSResultOrNative } from 'lit';
import { baseStyles } from './base-styles.ts';
import { languageChanges } from './localize.ts';

/** The base of every element: it has the shared styles and follows the language. */
export class AppElement extends LitElement {
  private connection = new AbortController();

  protected static override finalizeStyles(styles?: CSSResultGroup): CSSResultOrNative[] {
    return super.finalizeStyles([baseStyles, styles ?? []]);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.connection = new AbortController();
    this.listen(languageChanges, 'change', () => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection.abort();
  }

  /** Listens until the element leaves the page. */
  protected listen<Heard extends Event>(
    target: EventTarget,
    type: string,
    listener: (event: Heard) => void,
  ): void {
    target.addEventListener(type, listener as EventListener, { signal: this.connection.signal });
  }

  protected emit<Type extends keyof AppEvents>(type: Type, ...[detail]: DetailOf<Type>): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

type DetailOf<Type extends keyof AppEvents> = AppEvents[Type] extends undefined
  ? []
  : [detail: AppEvents[Type]];

declare global {
  /** Each event's detail, by the event's name. The element that fires one declares it. */
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- filled by those elements
  interface AppEvents {}

  type AppEvent<Type extends keyof AppEvents> = CustomEvent<AppEvents[Type]>;
}
