import { css } from 'lit';

/** The figures stand under the map, or beside it where the box is wide. */
export const villageOutcomeStyles = css`
  :host {
    min-width: 0;
    container-type: size;
  }

  section {
    display: grid;
    grid-template: 'name' auto 'map' minmax(0, max-content) 'facts' auto / minmax(0, 1fr);
    align-content: start;
    gap: var(--space-1) var(--space-5);
    max-height: 100%;
    padding: var(--space-2) var(--space-4);
    border-top: 0.3rem solid var(--village);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--line);
    color: var(--ink);
    font-size: clamp(var(--text-small), min(7cqh, 7cqw), var(--text-lead));
    line-height: 1.2;
  }

  h3 {
    grid-area: name;
    overflow: hidden;
    color: var(--ink);
    font-size: var(--text-largest);
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  :host(:not([large], [stormy])) h3 {
    padding-inline-end: var(--space-7);
  }

  :host([stormy]) section {
    border: none;
    background: #10202be6;
    box-shadow: none;
  }

  :host([stormy]) h3 {
    padding-inline: var(--space-4);
    border-radius: var(--radius-small);
    background: var(--village-pale);
  }

  :host([stormy]) .facts {
    --ink: white;
    --ink-soft: #c4d6e0;
    --danger: #ffa79c;
    --good: #9fe0a8;
    color: white;
  }

  village-map {
    grid-area: map;
    justify-self: center;
    /* Leaves room for the name and the figures. */
    width: min(100%, (100cqh - 10em) * 4 / 3);
  }

  .facts {
    grid-area: facts;
    min-height: 0;
  }

  .awaited {
    animation: appear 0.3s var(--wait) backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  dl,
  dd,
  ul {
    margin: 0;
    padding: 0;
  }

  dl div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-2);
  }

  dd {
    font-weight: 700;
  }

  .total {
    border-top: 2px solid var(--ink);
    color: var(--danger);
    font: 1.5em / 1.1 var(--font-display);
  }

  .total dd {
    font-weight: 400;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
    margin-top: var(--space-2);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: var(--good);
  }

  .motif,
  li .icon {
    flex: none;
    width: 2.5em;
    height: 1.5em;
  }

  h4 {
    margin: 0.8em 0 0;
    color: var(--good);
    font: var(--text-larger) var(--font-display);
  }

  :host(:not([large])) :is(h4, .so-far) {
    display: none;
  }

  :host([large]) ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .name {
    flex: 1;
    color: var(--ink);
  }

  @container (aspect-ratio > 1.35) {
    section {
      grid-template:
        'map name' auto 'map facts' minmax(0, 1fr) / minmax(0, calc((100cqh - 1rem) * 4 / 3))
        minmax(11em, 1fr);
      max-width: calc(133cqh + 22em);
      height: 100%;
      margin-inline: auto;
    }

    village-map {
      width: 100%;
    }

    .facts {
      overflow: hidden;
    }
  }

  @container (height > 420px) and (width > 700px) {
    section {
      font-size: min(3.6cqh, 1.8cqw);
    }

    .total {
      font-size: 2.2em;
    }

    .motif,
    li .icon {
      width: 3.4em;
      height: 2.04em;
    }
  }

  @container (height < 380px) {
    :host([large]) section {
      font-size: var(--text-small);
    }

    h4 {
      margin-top: var(--space-2);
    }
  }

  @container (height < 260px) {
    :host([large]) :is(h4, .so-far) {
      display: none;
    }

    .name {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }

  @container (height < 185px) {
    :host(:not([large])) ul {
      display: none;
    }
  }

  @container (height < 300px) and (aspect-ratio <= 1.35) {
    :host(:not([large])) ul {
      display: none;
    }
  }

  /* With next to no height, the map and the damage are enough. A closer look has the rest. */
  @container (height < 270px) and (aspect-ratio <= 1.35) {
    section {
      grid-template-rows: auto minmax(0, 1fr) auto;
      height: 100%;
    }

    village-map {
      width: 100%;
    }

    dl div:not(.total),
    .facts p {
      display: none;
    }

    .total {
      border: none;
    }
  }

  @container (height < 260px) and (width > 700px) {
    :host([large]) .facts {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-content: start;
      column-gap: var(--space-6);
    }

    :host([large]) ul {
      grid-area: 1 / 2 / span 2;
      margin: 0;
    }

    section {
      max-width: none;
    }
  }

  @media (width <= 40rem) {
    :host {
      container-type: inline-size;
    }

    section {
      font-size: var(--text-small);
    }
  }
`;
