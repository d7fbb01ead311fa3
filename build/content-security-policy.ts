import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

const CHARSET = '<meta charset="utf-8" />';
// One pass, so that a tag's name inside a script's text is not taken for a tag.
const INLINE_ELEMENT = /<(script|style)\b[^>]*>([^]*?)<\/\1>/g;

/** The hashes of the page's inline elements of this kind, or else the page's own origin. */
function sourcesOf(html: string, tag: 'script' | 'style'): string {
  const hashes = [...html.matchAll(INLINE_ELEMENT)].flatMap(([, name, text]) =>
    name === tag && text ? [`'sha256-${createHash('sha256').update(text).digest('base64')}'`] : [],
  );
  return hashes.join(' ') || "'self'";
}

function policyFor(html: string): string {
  return [
    "default-src 'none'",
    // The flood solver is WebAssembly. This allows no `eval` of scripts.
    `script-src ${sourcesOf(html, 'script')} 'wasm-unsafe-eval'`,
    `style-src ${sourcesOf(html, 'style')}`,
    "style-src-attr 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "manifest-src 'self'",
    // The QR scanner and the simulations start their workers from blobs.
    "worker-src 'self' blob:",
    // A teacher may type in any relay or map service, and a school's own is often on plain http.
    "connect-src 'self' https: wss: http: ws:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Puts the policy in the page itself, since static hosts and `file:` send no headers for it. */
export function contentSecurityPolicy(): Plugin {
  return {
    name: 'content-security-policy',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const page = bundle['index.html'];
        if (page?.type !== 'asset') throw new Error('The build has no index.html');
        const html = String(page.source);
        if (!html.includes(CHARSET)) throw new Error(`index.html lacks ${CHARSET}`);
        const meta = `<meta http-equiv="Content-Security-Policy" content="${policyFor(html)}" />`;
        page.source = html.replace(CHARSET, `${CHARSET}\n    ${meta}`);
      },
    },
  };
}
