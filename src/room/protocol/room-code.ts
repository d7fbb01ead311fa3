import { CODE_ALPHABET } from '../../platform/ids.ts';
import { ID_LENGTH, ROOM_CODE_LENGTH } from './wire.ts';

function isSpelt(text: string, length: number): boolean {
  return text.length === length && [...text].every((letter) => CODE_ALPHABET.includes(letter));
}

export function isRoomId(text: string): boolean {
  return isSpelt(text, ID_LENGTH);
}

/** Forgives case, spaces and dashes. Null when the text cannot be a room's code. */
export function parseRoomCode(typed: string): string | null {
  const code = typed.toUpperCase().replace(/[\s\-–]/g, '');
  return isSpelt(code, ROOM_CODE_LENGTH) ? code : null;
}

/** The room's id from its link, or its code as typed. A table's code is always longer. */
export function roomIn(text: string): string | null {
  const [, id = ''] = /#\/room\/(\w+)/.exec(text) ?? [];
  return isRoomId(id) ? id : parseRoomCode(text);
}

/** In two halves, which are easier to read from the back row. */
export function printRoomCode(code: string): string {
  const half = ROOM_CODE_LENGTH / 2;
  return `${code.slice(0, half)} ${code.slice(half)}`;
}
