import { css } from 'lit';

export const printPageStyles = css`
  @media screen {
    :host {
      display: flex;
      flex-wrap: wrap;
      align-items: start;
      justify-content: center;
      gap: var(--space-6) var(--space-7);
      padding: var(--space-6);
    }

    .preview {
      flex: 0 1 auto;
      min-width: 0;
      padding: var(--space-2);
      overflow-x: auto;
    }

    .preview .paper {
      box-sizing: content-box;
      margin-bottom: var(--space-6);
      padding: 10mm;
      box-shadow: var(--shadow);
    }
  }

  /* A phone shows each page whole, by scale, since zoom could refit the cards' type. */
  @media screen and (width <= 30rem) {
    .preview .paper {
      margin: 0 -126mm -173mm 0;
      transform-origin: 0 0;
      scale: 0.4;
    }
  }

  .chooser {
    flex: 1 1 20rem;
    min-width: 0;
    max-width: 28rem;
  }

  select {
    width: 100%;
    min-width: 0;
    text-overflow: ellipsis;
  }

  fieldset {
    padding-block: var(--space-2) var(--space-4);
  }

  legend {
    padding-inline: var(--space-3);
    margin-inline-start: calc(-1 * var(--space-3));
    font-weight: 700;
  }

  .check .hint {
    margin-inline-start: auto;
    white-space: nowrap;
  }
`;
