export function withoutAccents(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '');
}

/** What stays of a word however it is typed: "Západní  pole" and "zapadni_pole" fold alike. */
export function fold(text: string): string {
  return withoutAccents(text)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** One line of composed Unicode with single plain spaces, and nothing invisible. */
export function tidy(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ufffe\uffff\p{Cs}]/gu, '')
    .replace(/[\p{Cc}\s]{2,}|[^\S\u00a0]|\p{Cc}/gu, ' ')
    .normalize('NFC')
    .trim();
}
