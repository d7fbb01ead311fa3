import type { Drawing } from '../../../../../art/paint.ts';

const images = new Map<Drawing, HTMLImageElement>();

function imageOf(drawing: Drawing, viewBox: string): HTMLImageElement {
  const markup = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${drawing}</svg>`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
  return image;
}

/**
 * The address of a drawing that never changes and needs no styles from the page. As an image it
 * is built once, and as elements it would be laid out for every copy. Holding on to one image
 * keeps it in the browser's cache, so later copies show in their first frame.
 */
export function stillImage(drawing: Drawing, viewBox: string): string {
  const image = images.get(drawing) ?? imageOf(drawing, viewBox);
  images.set(drawing, image);
  return image.src;
}
