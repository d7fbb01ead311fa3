// Writes src/ui/fonts: the letters of Czech and English as small files, and the rules that load
// them. Any other letter comes from the whole font, when a page shows it. Run after a font changes.
import { readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';

const FOLDER = 'src/ui/fonts';
const ASCII = String.fromCharCode(...between(0x20, 0x7e));
const PARTS = {
  latin: {
    codes: [...between(0x20, 0xff), ...between(0x2000, 0x206f), 0x20ac, 0x2122, 0x2212],
    common: `${ASCII}áéíóúýÁÉÍÓÚÝ\u00a0©±·×–—‘’‚“”„•…−`,
  },
  'latin-ext': { codes: between(0x100, 0x24f), common: 'čďěňřšťůžČĎĚŇŘŠŤŮŽ' },
};
/** The first screen sets only these words in the display font. */
const DOORS = 'Inundo One River Laboratory Na jedné řece Laboratoř';
const FONTS = [
  { family: 'Bree Serif Doors', id: 'bree-serif', source: '@fontsource', axis: '400', only: DOORS },
  { family: 'Bree Serif', id: 'bree-serif', source: '@fontsource', axis: '400' },
  {
    family: 'Open Sans',
    id: 'open-sans',
    source: '@fontsource-variable',
    axis: 'wght',
    weights: { min: 400, max: 700 },
  },
];

function between(first, last) {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function face({ family, weights }, url, codes) {
  const hex = (code) => code.toString(16).toUpperCase();
  const firsts = codes.filter((code) => !codes.includes(code - 1));
  const lasts = codes.filter((code) => !codes.includes(code + 1));
  const ranges = firsts.map((first, index) =>
    [...new Set([first, lasts[index]])].map(hex).join('-'),
  );
  return `@font-face {
  font-family: '${family}';
  font-display: swap;
  font-weight: ${weights ? `${weights.min} ${weights.max}` : 400};
  src: url('${url}') format('woff2');
  unicode-range: ${ranges.map((range) => `U+${range}`).join(', ')};
}
`;
}

const rules = ['/* Written by scripts/subset-fonts.js. */'];
for (const font of FONTS) {
  for (const [part, { codes, common: letters }] of Object.entries(PARTS)) {
    const common = [...letters].filter((letter) => font.only?.includes(letter) ?? true).join('');
    const whole = `${font.source}/${font.id}/files/${font.id}-${part}-${font.axis}-normal.woff2`;
    const small = `${font.id}-${part}-${font.only ? 'doors' : 'common'}.woff2`;
    const subset = await subsetFont(readFileSync(`node_modules/${whole}`), common, {
      targetFormat: 'woff2',
      noHinting: true,
      keepFeatures: ['tnum'],
      variationAxes: font.weights && { wght: font.weights },
    });
    writeFileSync(`${FOLDER}/${small}`, subset);
    const isCommon = (code) => common.includes(String.fromCharCode(code));
    rules.push(face(font, `./${small}`, codes.filter(isCommon)));
    const rare = codes.filter((code) => !isCommon(code));
    if (!font.only) rules.push(face(font, whole, rare));
  }
}
writeFileSync(`${FOLDER}/faces.css`, rules.join('\n'));
