import { wrap } from 'comlink';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { defineMessages } from '../../../../common/language.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import { barRows, barRowsStyles } from '../../../../ui/charts/bar-rows.ts';
import { localize } from '../../../../ui/localize.ts';
import { mayorMessages } from '../../bots/messages.ts';
import type { Pack } from '../../pack/pack.ts';
import { MAYOR_IDS, type MayorId } from '../../rules/setup.ts';
import { millions } from '../valley/wording.ts';
import type { TrialWorker } from './trial.worker.ts';
import Worker from './trial.worker.ts?worker&inline';

const GAMES = 20;

const messages = defineMessages('river.trial', {
  en: {
    damage: 'A village’s mean damage, when all the mayors are of one kind',
    aim: `Each kind plays the same ${GAMES} games. A good pack leaves the neighbourly at most 80% of the selfish ones’ damage.`,
    built: 'How many of the selfish mayors build each card',
    working: 'The mayors are playing…',
    errors: 'Mend the pack’s errors first.',
  },
  cs: {
    damage: 'Průměrná škoda obce, když jsou všichni starostové stejní',
    aim: `Každý druh hraje stejných ${GAMES} her. V dobrém scénáři mají dobří sousedé nejvýš 80 % škod sobců.`,
    built: 'Kolik sobeckých starostů kterou kartu postaví',
    working: 'Starostové hrají…',
    errors: 'Nejdřív opravte chyby ve scénáři.',
  },
});

/** Computer mayors try a pack out, in a worker. */
@customElement('river-trial')
export class RiverTrial extends AppElement {
  static override styles = barRowsStyles;

  @property({ attribute: false }) pack?: Pack;
  @state() private results = new Map<MayorId, ReturnType<TrialWorker['play']>>();
  private worker?: InstanceType<typeof Worker>;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.worker?.terminate();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('pack')) return;
    this.worker?.terminate();
    this.results = new Map();
    if (this.pack) void this.play(this.pack);
  }

  private async play(pack: Pack): Promise<void> {
    const trial = wrap<TrialWorker>((this.worker = new Worker()));
    for (const mayor of MAYOR_IDS) {
      const result = await trial.play(pack, mayor, GAMES);
      this.results = new Map(this.results).set(mayor, result);
    }
  }

  override render(): TemplateResult {
    const text = localize(messages);
    const { pack, results } = this;
    if (!pack) return html`<p class="notice">${text.errors}</p>`;
    const color = 'var(--water)';
    const built = results.get('selfish')?.built;
    const damages = [...results].map(([mayor, { damage }]) => ({
      label: localize(mayorMessages)[mayor].name,
      value: damage,
      figure: millions(damage),
      color,
    }));
    const cards = pack.cards.map(({ id, name }) => {
      const value = Math.round(100 * (built?.find(({ card }) => card === id)?.share ?? 0));
      return { label: localize(name), value, figure: `${value} %`, color };
    });
    return html`<div class="panel stack">
      <h2>${text.damage}</h2>
      <p class="hint">${text.aim}</p>
      ${barRows(damages)}
      <p role="status">${results.size < MAYOR_IDS.length ? text.working : nothing}</p>
      ${
        built
          ? html`<h2>${text.built}</h2>
              ${barRows(cards, 100)}`
          : nothing
      }
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'river-trial': RiverTrial;
  }
}
