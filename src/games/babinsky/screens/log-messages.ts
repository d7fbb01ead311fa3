import { defineMessages } from '../../../common/language.ts';

/** Each line follows a name and a colon, since a name may be of any gender or a team's plural. */
export const logMessages = defineMessages('babinsky.log', {
  en: {
    opening: (die: number) => `first to play, with the highest roll (${die}).`,
    rolled: (dice: string) => `a roll of ${dice}.`,
    chose: (die: number) => `the 1–6 card as a ${die}.`,
    stuck: 'no move.',
    freed: (pawn: number, means: string) => `pawn ${pawn} opens its cell (${means}).`,
    walked: (pawn: number, steps: string) => `pawn ${pawn} walks ${steps}.`,
    sprang: (pawn: number, steps: string) => `pawn ${pawn} jumps ${steps} on a spring.`,
    escaped: {
      gate: (pawn: number) => `pawn ${pawn} escapes through the gate!`,
      rope: (pawn: number) => `pawn ${pawn} escapes down a rope!`,
      pickaxe: (pawn: number) => `pawn ${pawn} digs its way out!`,
    },
    captured: (pawn: string, cell: string) => `a capture sends ${pawn} to ${cell}.`,
    arrested: {
      space: (pawn: number, cell: string) => `a guard takes pawn ${pawn} to ${cell}.`,
      card: (pawn: number, cell: string) => `the guard card sends pawn ${pawn} to ${cell}.`,
    },
    drew: 'a new card.',
    deckEmpty: 'no card, as the deck is empty.',
    slipped: (pawn: string) => `a banana peel trips ${pawn}.`,
    finished: (place: number) => (place === 1 ? 'victory!' : `all out, in place ${place}.`),
  },
  cs: {
    opening: (die) => `první tah díky nejvyššímu hodu (${die}).`,
    rolled: (dice) => `hod ${dice}.`,
    chose: (die) => `karta 1–6 jako ${die}.`,
    stuck: 'bez pohybu.',
    freed: (pawn, means) => `figurka ${pawn} otevírá celu (${means}).`,
    walked: (pawn, steps) => `figurka ${pawn} jde o ${steps}.`,
    sprang: (pawn, steps) => `figurka ${pawn} skáče na péru o ${steps}.`,
    escaped: {
      gate: (pawn) => `figurka ${pawn} prchá branou!`,
      rope: (pawn) => `figurka ${pawn} prchá po laně!`,
      pickaxe: (pawn) => `figurka ${pawn} se prokopala ven!`,
    },
    captured: (pawn, cell) => `vyhození posílá ${pawn} do ${cell}.`,
    arrested: {
      space: (pawn, cell) => `dozorce vede figurku ${pawn} do ${cell}.`,
      card: (pawn, cell) => `karta dozorce posílá figurku ${pawn} do ${cell}.`,
    },
    drew: 'nová karta.',
    deckEmpty: 'žádná karta, balíček je prázdný.',
    slipped: (pawn) => `banánová slupka zastavuje ${pawn}.`,
    finished: (place) => (place === 1 ? 'vítězství!' : `všichni venku, ${place}. místo.`),
  },
});
