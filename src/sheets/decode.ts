const ENCODINGS = ['UTF-8', 'UTF-16LE', 'UTF-16BE', 'windows-1250', 'ISO-8859-2'];
/** Every recogniser reads all that it is given, and a table is rarely longer. */
const SAMPLE_BYTES = 200_000;

/** Any bytes decode in a code page, so those of another one show only as signs like these. */
const GARBLED = /[^\p{ASCII}áäčďéěíňóôöřšťúůüýžß\u00a0\u00ad„“”‚‘’«»–—…•·°§×±€©®™]/iu;

/** The text, or nothing if it is not in one of `ENCODINGS`. */
export async function decodeText(bytes: Uint8Array): Promise<string | undefined> {
  const { analyse } = await import('chardet');
  const match = analyse(bytes.subarray(0, SAMPLE_BYTES)).find(({ name }) =>
    ENCODINGS.includes(name),
  );
  if (!match) return undefined;
  const text = new TextDecoder(match.name).decode(bytes);
  return match.name.startsWith('UTF') || !GARBLED.test(text) ? text : undefined;
}
