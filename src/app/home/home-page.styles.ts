import { css } from 'lit';

export const homePageStyles = css`
  .page {
    max-width: 80rem;
    gap: clamp(var(--space-5), 3.5vh, var(--space-7));
    padding-block: var(--space-2) var(--space-6);
  }

  h1 {
    color: var(--ink);
    font: 600 var(--text-fluid-heading) / 1.15 var(--font-body);
  }

  .doors {
    display: grid;
    gap: var(--space-5);
  }

  .door {
    display: grid;
    grid-template-columns: 2fr 3fr;
    overflow: hidden;
    border-radius: 1.25rem;
    background: var(--brand);
    box-shadow: 0 0.35rem 0 #0b3548;
    color: white;
    text-decoration: none;
  }

  .door:hover {
    background: var(--water);
  }

  .door img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }

  .door span {
    padding: var(--space-5);
    line-height: 1.25;
  }

  .door b {
    display: block;
    font: var(--text-fluid-heading) var(--font-display);
  }

  .actions .button {
    flex: 1 1 14rem;
    min-width: 0;
    min-height: 3.5rem;
    font-size: var(--text-lead);
  }

  .actions .plan {
    border-color: var(--ink);
    background: var(--gold);
    color: var(--ink);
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

  footer.row {
    gap: 0 var(--space-6);
    font-size: var(--text-small);
  }

  footer a {
    padding-block: var(--space-3);
  }

  offline-status {
    margin-inline-end: auto;
  }

  /* A phone is most likely a pupil's, so joining comes first. */
  @media (width < 40rem) {
    .join {
      order: -1;
    }
  }

  @media (width >= 56rem) {
    .doors {
      grid-template-columns: repeat(3, 1fr);
      gap: var(--space-6);
    }

    .door {
      grid-template: clamp(7rem, 100vh - 24rem, 15rem) auto / 100%;
    }

    .door span {
      padding: var(--space-5) var(--space-6) var(--space-6);
    }
  }
`;
