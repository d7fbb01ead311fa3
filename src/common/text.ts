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
    .replace(/[\u00ad\u200b\p{Bidi_Control}\u2060\ufeff\ufffe\uffff\p{Cs}]/gu, '')
    .replace(/[\p{Cc}\s]{2,}|[^\S\u00a0]|\p{Cc}/gu, ' ')
    .normalize('NFC')
    .trim();
}

/** A name that cannot mirror or break the text around it; empty if nothing of it would show. */
export function cleanName(typed: string): string {
  const name = tidy(typed);
  return /[^\s\p{Default_Ignorable_Code_Point}\u2800]/u.test(name) ? name : '';
}

/** Numbers each name that is already taken, whatever its case. Empty names stay empty. */
export function distinctNames(names: readonly string[], taken: readonly string[]): string[] {
  const seen = new Set(taken.map((name) => name.toLowerCase()));
  return names.map((name) => {
    let free = name;
    for (let number = 2; name && seen.has(free.toLowerCase()); number++) free = `${name} ${number}`;
    seen.add(free.toLowerCase());
    return free;
  });
}
