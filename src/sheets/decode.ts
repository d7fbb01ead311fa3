const CZECH_LETTERS = 'áčďéěíňóřšťúůýžÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ';
const SAMPLE_BYTES = 50_000;

/** Where `CZECH_LETTERS` lie in the code pages of Excel's "CSV (MS-DOS)" and "CSV (Macintosh)". */
const OLD_CODE_PAGES = [
  'a0 9f d4 82 d8 a1 e5 a2 fd e7 9c a3 85 ec a7 b5 ac d2 90 b7 d6 d5 e0 fc e6 9b e9 de ed a6',
  '87 8b 93 8e 9e 92 cb 97 de e4 e9 9c f3 f9 ec e7 89 91 83 9d ea c5 ee db e1 e8 f2 f1 f8 eb',
];

type Decode = (bytes: Uint8Array) => string;

/** Browsers have no decoder for these. Any other high byte shows as a lost letter. */
function oldDecoder(hex: string): Decode {
  const letters = new Map(
    hex.split(' ').map((byte, index) => [parseInt(byte, 16), CZECH_LETTERS[index]]),
  );
  return (bytes) =>
    Array.from(bytes, (byte) =>
      byte < 0x80 ? String.fromCharCode(byte) : (letters.get(byte) ?? '\ufffd'),
    ).join('');
}

function decoder(encoding: string): Decode {
  return (bytes) => new TextDecoder(encoding).decode(bytes);
}

/** The likeliest first, since it wins a tie. */
const LEGACY_DECODERS = [
  decoder('windows-1250'),
  decoder('iso-8859-2'),
  ...OLD_CODE_PAGES.map(oldDecoder),
];

/** A wrong code page gives stray signs, and capitals inside words. */
function plausibility(text: string): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return (
    count(new RegExp(`[${CZECH_LETTERS}–—„“”’…\u00a0]`, 'g')) - 2 * count(/\p{Ll}(?![A-Z])\p{Lu}/gu)
  );
}

function utf16Encoding(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 200);
  const zerosAt = (parity: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zerosAt(1) > start.length / 4) return 'utf-16le';
  return zerosAt(0) > start.length / 4 ? 'utf-16be' : undefined;
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Text in UTF-8, UTF-16 or a Czech code page, whichever the bytes are. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Encoding(bytes);
  if (utf16) return decoder(utf16)(bytes);
  const utf8 = decoder('utf-8')(bytes);
  const lost = utf8.match(/\ufffd/g)?.length ?? 0;
  // UTF-8 with a few bad bytes stays UTF-8, so that only the damaged cells are refused.
  if (isUtf8(bytes) || lost <= (utf8.match(/[\u0080-\u017f]/g)?.length ?? 0)) return utf8;
  const ratings = LEGACY_DECODERS.map((decode) =>
    plausibility(decode(bytes.subarray(0, SAMPLE_BYTES))),
  );
  return LEGACY_DECODERS[ratings.indexOf(Math.max(...ratings))]?.(bytes) ?? utf8;
}
