import { css, unsafeCSS } from 'lit';
import { landscape } from './art/landscape.ts';
import { stillImage } from './art/still-image.ts';
import { BUILT_UP, MAP_HEIGHT, MAP_WIDTH, VIEW_BOX } from './layout.ts';

export const villageMapStyles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 0;
    min-height: 0;
    container-type: inline-size;
  }

  /* The room that the map is given. With no set height, its width decides. */
  .room {
    --left: 0;
    --across: ${MAP_WIDTH};
    display: grid;
    place-items: var(--map-align, center) center;
    width: 100%;
    height: 100%;
    aspect-ratio: var(--across) / ${MAP_HEIGHT};
    container-type: size;
  }

  @container (max-width: 430px) {
    .room.selectable {
      --left: ${BUILT_UP.left};
      --across: ${BUILT_UP.width};
    }
  }

  .frame {
    --unit: min(100cqw / var(--across), 100cqh / ${MAP_HEIGHT});
    position: relative;
    width: calc(var(--across) * var(--unit));
    height: calc(${MAP_HEIGHT} * var(--unit));
    overflow: hidden;
    overflow: clip;
    border-radius: calc(20 * var(--unit));
    box-shadow:
      0 0 0 1px var(--line-strong),
      var(--shadow);
    -webkit-user-select: none;
    user-select: none;
  }

  .layer {
    position: absolute;
    top: 0;
    left: calc(-1 * var(--left) * var(--unit));
    width: calc(${MAP_WIDTH} * var(--unit));
    height: 100%;
    /* Otherwise each size of map needs its own size of every font. */
    text-rendering: geometricPrecision;
  }

  /* Here its long address is read once, and in an image's attribute it would be for every map. */
  .ground {
    content: url('${unsafeCSS(stillImage(landscape, VIEW_BOX))}');
  }

  /* Paper asks for a paler ground, which saves ink and takes a pencil. */
  .landscape {
    opacity: var(--map-landscape-opacity, 1);
  }

  /* On layers of their own, these repaint without the landscape under them. */
  .lamplight,
  .selectable .houses,
  :host([spreading]) :is(.water, .houses, .savers) {
    will-change: transform;
  }

  /* A scene may dull the land under its rain, so that the water and the houses stand out. */
  .overcast {
    background: var(--map-overcast, none);
    transition: opacity 1s;
  }

  .cleared {
    opacity: 0;
  }

  .water,
  .mud {
    fill-opacity: 0.86;
  }

  .place,
  .letter {
    font-family: var(--font-display);
    text-anchor: middle;
  }

  .place {
    fill: var(--ink);
    stroke: var(--surface);
    stroke-width: 6;
    stroke-linejoin: round;
    paint-order: stroke;
  }

  .sign {
    fill: #4a3d2a;
    stroke: var(--surface);
    stroke-width: 2.5;
  }

  .letter {
    fill: white;
    font-size: 29px;
    font-variant-ligatures: none;
  }

  .expired {
    opacity: 0.35;
  }
`;
