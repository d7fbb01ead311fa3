import { css } from 'lit';

export const printPageStyles = css`
  @media screen {
    :host {
      display: flex;
      flex-wrap: wrap;
      align-items: start;
      justify-content: center;
      gap: 1rem 1.5rem;
      padding: 1rem;
    }

    .preview {
      flex: 0 1 auto;
      min-width: 0;
      padding: 0.25rem;
      overflow-x: auto;
    }

    .preview .paper {
      box-sizing: content-box;
      margin-bottom: 1rem;
      padding: 10mm;
      box-shadow: var(--shadow);
    }
  }

  /* A phone shows each page whole, by scale, since zoom could refit the cards' type. */
  @media screen and (max-width: 30rem) {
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
    padding-block: 0.25rem 0.5rem;
  }

  legend {
    padding-inline: 0.4rem;
    margin-inline-start: -0.4rem;
    font-weight: 700;
  }

  .check .hint {
    margin-inline-start: auto;
    white-space: nowrap;
  }
`;
