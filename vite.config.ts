import { defineConfig, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { answerKeyApart } from './build/answer-key.ts';
import { assemblyScript } from './build/assembly-script.js';
import { chunkGroups } from './build/chunks.ts';
import { contentSecurityPolicy } from './build/content-security-policy.ts';
import { formerManifest, MANIFEST } from './build/former-manifest.ts';
import { leanTemplates } from './build/lean-templates.ts';
import { licences, LICENCES_FILE } from './build/licences.ts';
import { precompress } from './build/precompress.ts';
import { escapeForHtml, SINGLE_FILE, singleFile } from './build/single-file.ts';
import project from './package.json' with { type: 'json' };

const target = project.browserslist.map((browser) => browser.replace(/(_saf)? /, ''));
// Lists of files to preload would add a tenth to what a screen fetches.
const browsers = { target, modulePreload: false };

const relay = process.env.INUNDO_RELAY ?? '';
if (relay && !(/^https?:\/\//.test(relay) && URL.canParse(relay))) {
  throw new Error(`INUNDO_RELAY must be an address such as https://relay.example/, not "${relay}"`);
}

const site: UserConfig = {
  base: './',
  define: {
    'import.meta.env.INUNDO_RELAY': JSON.stringify(relay),
    'import.meta.env.INUNDO_CUZK': JSON.stringify(process.env.INUNDO_CUZK ?? ''),
  },
  server: { host: '127.0.0.1' },
  worker: { format: 'es', plugins: () => [assemblyScript()] },
  // Small fonts would go into the first screen's style sheet.
  build: {
    ...browsers,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups: chunkGroups } } },
  },
  plugins: [
    leanTemplates(),
    assemblyScript(),
    licences(),
    contentSecurityPolicy(),
    precompress(),
    VitePWA({
      injectRegister: false,
      registerType: 'prompt',
      manifestFilename: MANIFEST,
      manifest: {
        name: 'Inundo Classroom',
        short_name: 'Inundo',
        description: 'Hra o ochraně před povodněmi · A game about flood protection',
        display: 'standalone',
        background_color: '#fbf6ea',
        theme_color: '#134a63',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png,woff2,txt}'],
        // Offline, rare letters come from the system's font, and LERC or ZSTD terrain cannot be read.
        globIgnores: [SINGLE_FILE, 'assets/*-normal-*.woff2', 'assets/{lerc,zstd}-*.js'],
        // Routes are hashes, so no other address may be answered with the app's page.
        navigateFallback: null,
        // Links that pass through social networks and mail gain a query.
        ignoreURLParametersMatching: [/./],
        // Only the first version claims open pages; later ones wait until they are accepted.
        clientsClaim: true,
      },
    }),
    formerManifest(),
  ],
};

/** Built after the site, into the same folder. */
const single: UserConfig = {
  ...site,
  publicDir: false,
  // A page on `file:` cannot start a module worker.
  worker: { ...site.worker, format: 'iife' },
  build: { ...browsers, emptyOutDir: false, reportCompressedSize: false },
  plugins: [
    leanTemplates(),
    assemblyScript(),
    answerKeyApart(),
    escapeForHtml(),
    viteSingleFile(),
    licences(),
    contentSecurityPolicy(),
    singleFile(),
    precompress(),
  ],
};

const cli: UserConfig = {
  plugins: [assemblyScript()],
  publicDir: false,
  // Every command needs these, and Node takes a tenth of a second more to load them as packages.
  ssr: { noExternal: ['commander', 'papaparse', 'pure-rand', 'valibot'] },
  build: {
    ssr: 'src/cli/inundo.ts',
    target: 'node20',
    outDir: 'lib',
    license: { fileName: LICENCES_FILE },
    rolldownOptions: {
      output: { banner: (chunk) => (chunk.isEntry ? '#!/usr/bin/env node' : '') },
    },
  },
};

export default defineConfig(({ mode }) => ({ cli, single })[mode] ?? site);
