import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { LICENCES_FILE } from './licences.ts';

export const SINGLE_FILE = 'inundo.html';

/** Finishes the inlined page: it takes in its icon and licences, and a name beside the site's. */
export function singleFile(): Plugin {
  const icon = `data:image/svg+xml;base64,${readFileSync('public/icon.svg', 'base64')}`;
  return {
    name: 'single-file',
    enforce: 'post',
    transformIndexHtml: {
      order: 'pre',
      handler: (html) => html.replace('/icon.svg', icon).replace(/<link rel="apple-[^>]*>/, ''),
    },
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const { 'index.html': page, [LICENCES_FILE]: notices, ...others } = bundle;
        if (page?.type !== 'asset' || notices?.type !== 'asset' || Object.keys(others).length > 0) {
          throw new Error(`The build does not fit one file: ${Object.keys(bundle).join(', ')}`);
        }
        const comment = `<!--\n${String(notices.source).replace(/-{2,}/g, '–')}\n-->\n`;
        for (const name of Object.keys(bundle)) Reflect.deleteProperty(bundle, name);
        this.emitFile({ type: 'asset', fileName: SINGLE_FILE, source: page.source + comment });
      },
    },
  };
}

/** An HTML parser rewrites these two characters, which would change the script and its hash. */
export function escapeForHtml(): Plugin {
  return {
    name: 'escape-for-html',
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk')
          file.code = file.code.replaceAll('\0', '\\x00').replaceAll('\r', '\\r');
      }
    },
  };
}
