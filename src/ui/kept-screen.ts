import { css, html, noChange, nothing, type TemplateResult } from 'lit';
import { Directive, directive, type ChildPart } from 'lit/directive.js';
import { findInShadows } from './find-in-shadows.ts';

/** Selects the kept screens that are not on show. */
export const KEPT_AWAY = '[data-away] > *';

class LastShown extends Directive {
  private wasShown = false;

  render(screen?: unknown): unknown {
    return screen;
  }

  override update({ parentNode }: ChildPart, [screen]: [unknown?]): unknown {
    const isLeaving = this.wasShown && !screen;
    this.wasShown = Boolean(screen);
    // A dialog that stayed open out of sight would lock the page.
    if (isLeaving && findInShadows(parentNode as ParentNode, 'dialog[open]')) return nothing;
    return screen ?? noChange;
  }
}

const lastShown = directive(LastShown);

/**
 * A screen that comes back often. Between its showings it stays in the page, out of sight and reach,
 * since an old laptop takes longer to build and lay it out anew than to change it.
 */
export function keptScreen(screen?: unknown): TemplateResult {
  return html`<div ?data-away=${!screen}>${lastShown(screen)}</div>`;
}

/** For screens that share one cell of a grid. */
export const keptScreenStyles = css`
  [data-away] {
    z-index: -1;
    content-visibility: hidden;
  }

  @supports not (content-visibility: hidden) {
    [data-away] {
      display: none;
    }
  }
`;
