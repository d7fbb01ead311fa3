import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { cleanCode } from '../../lesson/choices.ts';
import { randomCode } from '../../platform/ids.ts';
import { readPreference, writePreference } from '../../platform/preferences.ts';
import { findRoom, relayAddress, type CodeProblem } from '../../room/link/find-relay.ts';
import { deviceSocket, linkSeat } from '../../room/link/sockets.ts';
import { parseJson } from '../../room/protocol/json.ts';
import { TOKEN_LENGTH } from '../../room/protocol/wire.ts';
import { AppElement } from '../../ui/app-element.ts';
import { FormDraft } from '../../ui/form-draft.ts';
import { localize } from '../../ui/localize.ts';
import { navigate } from '../../ui/route.ts';
import { unitLinks } from '../links.ts';
import { voteMessages } from './messages.ts';
import { voteViewSchema, wishSchema, type OpenPoll, type VoteView, type Wish } from './protocol.ts';

/** A pupil's phone. It gives no name. */
@customElement('vote-page')
export class VotePage extends AppElement {
  static override styles = css`
    .page {
      max-width: 32rem;
    }

    h1 {
      font-size: var(--text-lead);
    }

    .answer {
      justify-content: space-between;
      min-height: 3.25rem;
      text-align: start;
      white-space: normal;
    }

    .answer[aria-pressed='true'] {
      background: var(--brand);
      color: white;
    }
  `;

  @property() room?: string;
  @state() private view?: VoteView;
  @state() private wish: Wish = {};
  @state() private isHeard = false;
  @state() private problem?: CodeProblem;
  private send?: () => void;
  private unlink?: () => void;

  private get draft(): FormDraft<Wish> {
    return new FormDraft(`vote:${this.room}`, wishSchema);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const relay = relayAddress();
    if (!this.room || !relay) return;
    this.wish = this.draft.read() ?? {};
    // One for the browser, so that a second tab is no second vote.
    const token = readPreference('voter') ?? randomCode(TOKEN_LENGTH);
    writePreference('voter', token);
    const socket = deviceSocket(relay, this.room, token);
    const send = (this.send = (): void => {
      this.isHeard = false;
      if (socket.connected) socket.emit('toHost', JSON.stringify(this.wish));
    });
    this.unlink = linkSeat(socket, {
      receive: (text) => {
        const view = (this.view = parseJson(voteViewSchema, text) ?? undefined);
        const { vote } = this.wish;
        this.isHeard =
          !!view && (!vote || vote.poll !== view.poll?.id || vote.place === view.chosen);
      },
      setReach: send,
      repeat: () => this.isHeard || send(),
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.unlink?.();
  }

  private want(change: Wish): void {
    this.draft.write((this.wish = { ...this.wish, ...change }));
    this.send?.();
  }

  private async join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const found = await findRoom(cleanCode(this.renderRoot.querySelector('input')?.value ?? ''));
    if (found.ok) navigate(unitLinks.vote(found.value));
    else this.problem = found.error;
  }

  override render(): TemplateResult {
    return html`<div class="page stack">${this.room ? this.renderView() : this.renderCode()}</div>`;
  }

  private renderCode(): TemplateResult {
    const text = localize(voteMessages);
    return html`<h1>${text.title}</h1>
      <form class="stack" @submit=${this.join}>
        <label class="field"
          >${text.code} <input required autocapitalize="characters" autocomplete="off"
        /></label>
        <button class="button primary">${text.join}</button>
        ${this.problem ? html`<p class="notice error" role="alert">${text.problems[this.problem]}</p>` : nothing}
      </form>`;
  }

  private renderView(): TemplateResult {
    const text = localize(voteMessages);
    const { view } = this;
    if (!view) return html`<h1 role="status">${text.connecting}</h1>`;
    if (view.villages.length > 0 && view.village === undefined)
      return html`<h1>${text.village}</h1>
        ${view.villages.map((name, village) => html`<button class="button answer" @click=${() => this.want({ village })}>${name}</button>`)}`;
    const leave = html`<button
      class="button quiet"
      @click=${() => this.want({ village: undefined, vote: undefined })}
    >
      ${text.otherVillage}
    </button>`;
    return html`${view.poll ? this.renderPoll(view.poll, view) : html`<h1>${text.waiting}</h1>`}
    ${view.village === undefined ? nothing : leave}`;
  }

  private renderPoll(
    { id, question, choices }: OpenPoll,
    { tally, chosen }: VoteView,
  ): TemplateResult {
    const text = localize(voteMessages);
    const { vote } = this.wish;
    const mine = vote?.poll === id ? vote.place : chosen;
    const done = tally ? text.advises : text.counted;
    return html`<h1>${question}</h1>
      ${choices.map(
        (choice, place) =>
          html`<button
            class="button answer"
            aria-pressed=${place === mine}
            @click=${() => this.want({ vote: { poll: id, place } })}
          >
            <span>${tally ? '' : `${place + 1}. `}${choice}</span> <b>${tally?.[place] || ''}</b>
          </button>`,
      )}
      <p role="status">${mine === undefined ? '' : this.isHeard ? done : text.sending}</p>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'vote-page': VotePage;
  }
}
