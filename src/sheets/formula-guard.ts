// Apostrophes that the text itself starts with get one more, so that unguarding is exact.
const RISKY = /^'*\s*[=+\-@\t\r]/;

/** Keeps a spreadsheet from running text as a formula. */
export function guardText(text: string): string {
  return RISKY.test(text) ? `'${text}` : text;
}

export function unguardText(text: string): string {
  return text.startsWith("'") && RISKY.test(text) ? text.slice(1) : text;
}
