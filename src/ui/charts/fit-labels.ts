type Fits = (line: string) => boolean;

/** Cuts out the middle, since names that begin alike mostly differ at their end. */
export function shorten(text: string, fits: Fits): string {
  if (fits(text)) return text;
  const letters = [...text];
  const keeping = (count: number): string =>
    `${letters.slice(0, Math.ceil(count / 2)).join('')}…${letters.slice(letters.length - Math.floor(count / 2)).join('')}`;
  let count = 1;
  while (count < letters.length && fits(keeping(count + 1))) count++;
  return keeping(count);
}

function wrap(text: string, fits: Fits, mostLines: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    const joins = last !== undefined && (lines.length === mostLines || fits(`${last} ${word}`));
    if (joins) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines.map((line) => shorten(line, fits));
}

function linesOf(label: string, fits: Fits, mostLines: number): string[] {
  const parts = label.split('\n');
  return parts.flatMap((part) =>
    wrap(part, fits, Math.max(1, Math.floor(mostLines / parts.length))),
  );
}

/** Each label as lines that fit. If cutting makes any two alike, all are numbered. */
export function fitLabels(labels: readonly string[], fits: Fits, mostLines: number): string[][] {
  const fitted = labels.map((label) => linesOf(label, fits, mostLines));
  if (new Set(fitted.map(String)).size === new Set(labels).size) return fitted;
  return labels.map((label, index) => linesOf(`${index + 1}.\u00a0${label}`, fits, mostLines));
}
