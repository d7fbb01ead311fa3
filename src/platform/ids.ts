// No 0, 1, I, L or O, which are misread from a projector.
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';

/** Uses `getRandomValues`, since pages on plain http have no `randomUUID`. */
export function randomCode(length: number): string {
  const numbers = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(numbers, (number) => CODE_ALPHABET.charAt(number % CODE_ALPHABET.length)).join(
    '',
  );
}

export function newId(): string {
  return randomCode(12).toLowerCase();
}
