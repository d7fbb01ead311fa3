import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { defineMessages } from '../../common/language.ts';
import { chooseRelay, chosenRelay, findRelay } from '../../room/link/find-relay.ts';
import { relayCandidates, type AddressProblem } from '../../room/link/typed-relay.ts';
import { AppElement } from '../../ui/app-element.ts';
import { localize } from '../../ui/localize.ts';

const messages = defineMessages('classroom.relay', {
  en: {
    what: 'Phones play through a relay: a small program that somebody at your school starts with “inundo serve”. If you have its address, type it here.',
    address: 'The relay’s address',
    connect: 'Connect',
    forget: 'Stop using it',
    outcomes: {
      asking: 'Trying it…',
      found: 'The relay answers. This browser will remember it.',
      forgotten: 'The address is forgotten.',
      notAnAddress:
        'That is not an address. It looks like inundo.school.example or 192.168.1.20:4173.',
      needsHttps:
        'This page is on https, so the browser will not let it reach a relay on plain http. Open the relay’s address itself: the whole app is there too.',
      silent:
        'No relay answers at that address. Check it, and that you are on the school’s network.',
    },
  },
  cs: {
    what: 'Telefony hrají přes spojovací server: malý program, který někdo ve škole spustí příkazem „inundo serve“. Znáte-li jeho adresu, zadejte ji sem.',
    address: 'Adresa spojovacího serveru',
    connect: 'Připojit',
    forget: 'Přestat používat',
    outcomes: {
      asking: 'Zkoušíme ji…',
      found: 'Server odpovídá. Tento prohlížeč si ho zapamatuje.',
      forgotten: 'Adresa je smazaná.',
      notAnAddress:
        'To není adresa. Vypadá třeba takto: inundo.skola.example nebo 192.168.1.20:4173.',
      needsHttps:
        'Tato stránka běží na https, a prohlížeč ji proto nepustí k serveru na http. Otevřete přímo jeho adresu: je tam i celá aplikace.',
      silent:
        'Na této adrese žádný spojovací server neodpovídá. Zkontrolujte ji a ověřte, že jste ve školní síti.',
    },
  },
});

type Outcome = 'asking' | 'found' | 'forgotten' | 'silent' | AddressProblem;

/**
 * Gives this copy of the app a relay. Only an address that answers is kept.
 * @fires relay-change
 */
@customElement('relay-setting')
export class RelaySetting extends AppElement {
  static override styles = css`
    form {
      align-items: end;
    }

    .field {
      flex: 1 1 14rem;
      min-width: 0;
    }
  `;

  @state() private outcome?: Outcome;
  @query('input') private input!: HTMLInputElement;

  protected override firstUpdated(): void {
    this.input.value = chosenRelay() ?? '';
  }

  private async connect(event: Event): Promise<void> {
    event.preventDefault();
    if (this.outcome === 'asking') return;
    const candidates = relayCandidates(this.input.value, location.href);
    this.outcome = candidates.ok ? 'asking' : candidates.error;
    if (!candidates.ok) return;
    const answers = await Promise.all(candidates.value.map((address) => findRelay(address)));
    const address = candidates.value.find((_, index) => answers[index]);
    if (address) this.keep(address);
    else this.outcome = 'silent';
  }

  private keep(address: string | null): void {
    chooseRelay(address);
    this.input.value = address ?? '';
    this.outcome = address ? 'found' : 'forgotten';
    this.emit('relay-change');
  }

  override render(): TemplateResult {
    const text = localize(messages);
    const forget = html`<button type="button" class="button quiet" @click=${() => this.keep(null)}>
      ${text.forget}
    </button>`;
    return html`<div class="stack">
      <p>${text.what}</p>
      <form class="row" @submit=${this.connect}>
        <label class="field">
          <span>${text.address}</span>
          <input inputmode="url" autocapitalize="none" spellcheck="false" maxlength="300" />
        </label>
        <button class="button">${text.connect}</button>
        ${chosenRelay() ? forget : nothing}
      </form>
      <p role="status">${this.outcome && text.outcomes[this.outcome]}</p>
    </div>`;
  }
}

declare global {
  interface AppEvents {
    'relay-change': undefined;
  }
  interface HTMLElementTagNameMap {
    'relay-setting': RelaySetting;
  }
}
