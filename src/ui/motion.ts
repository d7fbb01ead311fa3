export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

const LONGEST_FRAME_MS = { hidden: 100, shown: 1000 };

/** Settles once the next frame is on screen, or soon anyway in a hidden tab, which has no frames. */
export function afterNextPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_FRAME_MS[document.hidden ? 'hidden' : 'shown']);
  });
}
