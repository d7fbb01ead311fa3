import type { Plugin } from 'vite';

/** IIS serves no `.webmanifest` until it is told to. */
export const MANIFEST = 'manifest.json';

/** Apps that were installed from version 1.0 know the manifest by this name. Nothing else asks. */
export function formerManifest(): Plugin {
  return {
    name: 'former-manifest',
    generateBundle: {
      order: 'post',
      handler(_, { [MANIFEST]: file }) {
        if (file?.type !== 'asset') throw new Error(`The build has no ${MANIFEST}`);
        this.emitFile({ type: 'asset', fileName: 'manifest.webmanifest', source: file.source });
      },
    },
  };
}
