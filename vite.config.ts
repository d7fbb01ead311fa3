import { defineConfig, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const site: UserConfig = {
  base: './',
  server: { host: '127.0.0.1' },
  worker: { format: 'es' },
  build: { target: 'es2022', modulePreload: { polyfill: false } },
  plugins: [
    VitePWA({
      injectRegister: false,
      registerType: 'prompt',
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
        globPatterns: ['**/*.{html,js,css,svg,png,woff2}'],
        // Only the first version claims open pages; later ones wait until they are accepted.
        clientsClaim: true,
      },
    }),
  ],
};

const cli: UserConfig = {
  publicDir: false,
  build: {
    ssr: 'src/cli/inundo.ts',
    target: 'node20',
    outDir: 'lib',
    rolldownOptions: {
      output: { banner: (chunk) => (chunk.isEntry ? '#!/usr/bin/env node' : '') },
    },
  },
};

export default defineConfig(({ mode }) => (mode === 'cli' ? cli : site));
