// The steps in which all villages choose at once, each as the rows of one grid.
import { html, nothing } from 'lit';
import { coin } from '../../../../art/coin.ts';
import { at, range, removeOne } from '../../../../common/lists.ts';
import type { Picture } from '../../../../common/pictures.ts';
import type { Seat } from '../../../../engine/rules.ts';
import { localize } from '../../../../ui/localize.ts';
import { cardNumber, floodOf } from '../../pack/pack.ts';
import { cardsOnOffer, damPrice, planObstacle, priceOf } from '../../rules/council.ts';
import { damStands, sceneOf } from '../../rules/damage.ts';
import { refusalMessages } from '../../rules/messages.ts';
import type { Move } from '../../rules/moves.ts';
import { isDamAgreed, type Table } from '../../rules/state.ts';
import { nameOf } from '../valley/wording.ts';
import { playMessages } from './messages.ts';

export interface Row {
  id: string;
  name: string;
  /** What a group holds up. */
  number?: number;
  hint?: string;
  price?: number;
  picture?: Picture;
  color?: string;
}

export interface Ballot {
  why: unknown;
  confirm: string;
  rows: readonly Row[];
  /** What is chosen before anybody taps. */
  first: readonly string[];
  toggle(chosen: readonly string[], id: string): readonly string[];
  /** Why a village may not choose these together. */
  obstacle(seat: Seat, chosen: readonly string[]): string | null;
  /** Null while something is still to be chosen. */
  moveOf(seat: Seat, chosen: readonly string[]): Move | null;
  /** Under the village's name. */
  status(seat: Seat, chosen: readonly string[]): unknown;
}

const MOST_PLEDGE = 6;
const justOne = (_: readonly string[], id: string): string[] => [id];

function damNews({ dam, round, pack }: Table): string {
  const text = localize(playMessages).dam;
  if (!dam || round !== pack.rules.damRound) return '';
  return dam.outcome === 'noGold' ? text.noGold(dam.pledged, dam.price) : text[dam.outcome];
}

function council(table: Table): Ballot {
  const text = localize(playMessages).council;
  const { pack } = table;
  return {
    why: html`<b>${damNews(table)}</b> ${text.why(pack.rules.picks)}`,
    confirm: text.confirm,
    rows: cardsOnOffer(table).map(({ id, name, home, below, price, picture, kind }) => ({
      id,
      name: localize(name),
      number: cardNumber(pack, id),
      hint: [localize(home), localize(below) && `${text.below} ${localize(below)}`].join(' '),
      price,
      picture,
      color: `var(--${kind})`,
    })),
    first: [],
    toggle: (chosen, id) => (chosen.includes(id) ? removeOne(chosen, id) : [...chosen, id]),
    obstacle(seat, chosen) {
      const code = planObstacle(table, seat, chosen);
      return code && localize(refusalMessages)[code];
    },
    moveOf: (seat, cards) => ({ type: 'plan', seat, cards: [...cards] }),
    status(seat, chosen) {
      const { gold, budget } = at(table.villages, seat);
      const title = text.budget(budget.income, budget.upkeep + budget.repairs);
      return html`<span title=${title}>${coin(gold - priceOf(pack, chosen))}</span>`;
    },
  };
}

function dam(table: Table): Ballot {
  const text = localize(playMessages).dam;
  const goldOf = (seat: Seat): number => at(table.villages, seat).gold;
  const most = Math.max(MOST_PLEDGE, 2 * table.pack.rules.damPrice);
  const pledges = range(MOST_PLEDGE + 1).map((step) => Math.round((step * most) / MOST_PLEDGE));
  return {
    why: text.why(damPrice(table), nameOf(table, 0)),
    confirm: text.confirm,
    rows: [
      { id: 'against', name: text.against },
      ...pledges.map((gold) => ({ id: String(gold), name: text.pledge(gold), number: gold })),
    ],
    first: ['against'],
    toggle: justOne,
    obstacle: (seat, [id]) => (Number(id) > goldOf(seat) ? localize(refusalMessages).noGold : null),
    moveOf: (seat, [id]) => ({
      type: 'vote',
      seat,
      isFor: id !== 'against',
      pledge: Number(id) || 0,
    }),
    status: (seat) => coin(goldOf(seat)),
  };
}

function night(table: Table): Ballot {
  const text = localize(playMessages).night;
  const { pack, round, forecast, villages } = table;
  const works = villages.map(({ built }) => built);
  const { sites, river } = sceneOf(pack, works, round, damStands(pack, isDamAgreed(table), round));
  const floods = forecast.map((die) => floodOf(pack, die));
  return {
    why: html`${text.why}
      <span class="omens"
        >${floods.map(({ name, years, story }) => html`<span><b>${localize(name)} (${text.years(years)})</b> <small>${localize(story)}</small></span>`)}</span
      >`,
    confirm: text.confirm,
    rows: [
      { id: 'wait', number: 1, name: text.wait, hint: text.waitHint },
      {
        id: 'leave',
        number: 2,
        name: text.leave,
        hint: text.leaveHint(pack.rules.evacuationCost, pack.rules.evacuationSaves),
      },
    ],
    first: ['wait'],
    toggle: justOne,
    obstacle: () => null,
    moveOf: (seat, [id]) => ({ type: 'night', seat, evacuates: id === 'leave' }),
    status(seat) {
      const levels = forecast.map((die) => Math.round(at(river, seat).level(die)));
      const { levee } = at(sites, seat);
      return html`<span>${Math.min(...levels)}–${Math.max(...levels)} cm</span>
        ${levee > 0 ? html`<span>${text.levee(Math.round(levee))}</span>` : nothing}`;
    },
  };
}

function election(table: Table): Ballot {
  return {
    ...localize(playMessages).election,
    rows: table.villages.map((_, seat) => ({
      id: String(seat),
      number: seat + 1,
      name: nameOf(table, seat),
    })),
    first: [],
    toggle: justOne,
    obstacle: (seat, [id]) =>
      id === String(seat) ? localize(refusalMessages).noSuchVillage : null,
    moveOf: (seat, [id]) => (id ? { type: 'ballot', seat, choice: Number(id) } : null),
    status: () => nothing,
  };
}

const BALLOTS: Partial<Record<Table['phase'], (table: Table) => Ballot>> = {
  council,
  dam,
  night,
  election,
};

export function ballotOf(table: Table): Ballot | undefined {
  return BALLOTS[table.phase]?.(table);
}

/** The rows that a move had chosen. */
export function rowsOf(move: Move): readonly string[] | undefined {
  if (move.type === 'plan') return move.cards;
  if (move.type === 'vote') return [move.isFor ? String(move.pledge) : 'against'];
  if (move.type === 'night') return [move.evacuates ? 'leave' : 'wait'];
  return move.type === 'ballot' ? [String(move.choice)] : undefined;
}
