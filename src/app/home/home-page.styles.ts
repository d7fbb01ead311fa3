import { css } from 'lit';

export const homePageStyles = css`
  .page {
    max-width: 80rem;
    padding-block: var(--space-2) var(--space-6);
    gap: var(--space-6);
  }

  /* The lid of the game's box. */
  .box {
    display: grid;
    overflow: hidden;
    border-radius: 1.25rem;
    background: var(--brand);
    box-shadow:
      0 0.4rem 0 #0b3548,
      var(--shadow-raised);
    color: white;
  }

  .box :focus-visible {
    outline-color: white;
  }

  .picture {
    display: block;
    width: 100%;
    max-height: 20vh;
    aspect-ratio: 2;
    object-fit: cover;
    background: var(--water-pale);
  }

  .lid {
    align-content: center;
    padding: clamp(var(--space-6), 3vw, var(--space-8));
  }

  h1 {
    color: white;
    font-size: var(--text-fluid-poster);
    line-height: 0.95;
  }

  h1 small {
    display: block;
    color: var(--gold);
    font-size: 0.36em;
  }

  .tagline {
    font: var(--text-heading)/1.2 var(--font-display);
  }

  .actions {
    align-items: stretch;
    margin-block: var(--space-4);
  }

  .actions .button {
    flex: 1 1 auto;
    min-height: 3.25rem;
    border-color: var(--surface);
  }

  .actions .play {
    flex-basis: 100%;
    border-color: var(--gold);
    background: var(--gold);
    color: var(--ink);
    font: var(--text-title) var(--font-display);
  }

  .actions .play:hover {
    background: #ffd166;
  }

  .actions .resume {
    flex-basis: 10rem;
    min-width: 0;
    text-align: start;
  }

  .resume span {
    min-width: 0;
  }

  .resume small {
    display: block;
    overflow: hidden;
    font-weight: 400;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .facts {
    gap: var(--space-2) var(--space-6);
    margin: 0;
    padding: 0;
    font-size: var(--text-small);
    list-style: none;
  }

  nav {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-4);
    margin-top: var(--space-4);
  }

  nav .button {
    justify-content: start;
    min-height: 3.5rem;
    padding-inline: 0.7em;
    border: 1px solid var(--line);
    box-shadow: var(--shadow);
  }

  nav .icon {
    color: var(--water);
    font-size: var(--text-lead);
  }

  footer.row {
    column-gap: var(--space-6);
    font-size: var(--text-small);
  }

  footer a {
    padding-block: var(--space-3);
  }

  offline-status {
    margin-inline-end: auto;
  }

  /* A phone is most likely a student's, so joining moves up beside playing. */
  @media (width < 40rem) {
    nav [href$='/join'] {
      display: none;
    }
  }

  @media (width >= 40rem) {
    .actions .join {
      display: none;
    }

    nav {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }

  @media (width >= 56rem) {
    .box {
      grid-template-columns: 30rem minmax(0, 1fr);
      min-height: clamp(26rem, 100vh - 13.5rem, 36rem);
    }

    .picture {
      order: 1;
      height: 0;
      min-height: 100%;
      aspect-ratio: auto;
    }
  }

  @media (width >= 56rem) {
    nav {
      grid-template-columns: repeat(6, auto);
    }
  }
`;
