import Papa from 'papaparse';
import deckTable from '../../../../scenarios/babinsky/deck.csv?raw';
import fortressMap from '../../../../scenarios/babinsky/fortress.txt?raw';
import { CARDS, type Card } from './cards.ts';
import { mapRows } from './parse-board.ts';

const counts = Papa.parse<{ card: string; count: string }>(deckTable, { header: true }).data;

/** The board and the cards that a new race gets. */
export const STANDARD_MAP: readonly string[] = mapRows(fortressMap);
export const STANDARD_DECK: readonly Card[] = CARDS.flatMap((card) => {
  const count = Number(counts.find((row) => row.card === card)?.count ?? 0);
  return Array<Card>(count).fill(card);
});
