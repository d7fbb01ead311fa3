import { render, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Drawing } from './paint.ts';

const originals = new Map<string, SVGGElement>();

function originalOf(name: string, draw: () => Drawing): SVGGElement {
  let original = originals.get(name);
  if (!original) {
    original = document.createElementNS('http://www.w3.org/2000/svg', 'g');
    render(draw(), original);
    originals.set(name, original);
  }
  return original;
}

/**
 * A drawing of many shapes that is shown again and again. The browser copies it several times
 * faster than Lit builds it. The name must stand for all that it depends on.
 */
export function copied(name: string, draw: () => Drawing): Drawing {
  return svg`${guard([name], () => originalOf(name, draw).cloneNode(true))}`;
}
