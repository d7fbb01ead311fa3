import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

export const LICENCES_FILE = 'licences.txt';

// Vite lists only the packages that the scripts import.
const OTHER_LICENCES = {
  'Inundo Classroom': 'LICENSE',
  'Bree Serif': 'node_modules/@fontsource/bree-serif/LICENSE',
  'Open Sans': 'node_modules/@fontsource-variable/open-sans/LICENSE',
};

/** Ships the licence of everything in the build as one text file. */
export function licences(): Plugin {
  return {
    name: 'licences',
    enforce: 'post',
    config: () => ({ build: { license: { fileName: LICENCES_FILE } } }),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const file = bundle[LICENCES_FILE];
        if (file?.type !== 'asset') throw new Error(`The build has no ${LICENCES_FILE}`);
        const others = Object.entries(OTHER_LICENCES).map(
          ([name, path]) => `## ${name}\n\n${readFileSync(path, 'utf8')}`,
        );
        // The byte order mark tells browsers the encoding on hosts that do not.
        file.source = `\uFEFF${[file.source, ...others].join('\n')}`;
      },
    },
  };
}
