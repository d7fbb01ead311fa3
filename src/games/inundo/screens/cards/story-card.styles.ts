import { css } from 'lit';

export const storyCardStyles = css`
  .card {
    --type: clamp(10px, 7cqw, 1.05rem);
  }

  .event {
    --color: var(--ink);
    --pale: #f4efe1;
  }

  .advantage {
    --color: #0f6b62;
    --pale: #e2f4ea;
  }

  .hardTime {
    --color: #43345c;
    --pale: #e6e1ee;
  }

  .deck {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.6em;
    padding: 0.3em 0.6em;
    background: var(--card-head, var(--color));
    color: var(--card-head-text, white);
  }

  .deck b {
    font: var(--text-larger) var(--font-display);
  }

  .deck span {
    font-size: var(--text-smaller);
  }

  /* A newspaper's masthead. */
  .event .deck {
    border-bottom: 4px double var(--ink);
    background: var(--pale);
    color: var(--ink);
  }

  .card > .art {
    position: relative;
    flex: 1 0 4.5em;
    background: var(--pale);
  }

  .art svg {
    position: absolute;
    width: 100%;
    height: 100%;
    padding: 0.25em;
  }

  .news {
    display: grid;
    gap: 0.25em;
    padding: 0.5em 0.6em;
  }

  .name {
    font-size: var(--text-largest);
  }

  .story {
    color: var(--ink-soft);
    font-size: var(--text-smaller);
    font-style: italic;
  }

  .rules {
    margin-inline: 0.6em;
    padding-block: 0.45em 0.6em;
    border-top: 1px solid var(--line-strong);
  }

  :host([banner]) .card {
    --type: 0.95rem;
    flex-direction: row;
    align-items: center;
    background: var(--pale);
  }

  :host([banner]) .art {
    display: none;
  }

  :host([banner]) .deck {
    padding-block: 0.1em;
    border: none;
    background: var(--color);
    color: white;
  }

  :host([banner]) .news {
    flex: 1 1 16em;
    gap: 0.1em;
    padding-block: 0.25em;
  }

  :host([banner]) .name {
    font-size: var(--text-larger);
  }

  :host([banner]) .rules {
    display: block;
    flex: 1 1 18em;
    padding-block: 0.25em;
    border: none;
  }

  :host([banner]) .rules p {
    display: inline;
  }

  /* With little width, the deck's name becomes a tab beside the headline. */
  @container (width < 40rem) {
    :host([banner]) .card {
      display: block;
    }

    :host([banner]) .deck {
      float: right;
      border-end-start-radius: 0.5em;
      font-size: var(--text-smaller);
    }

    :host([banner]) .event .deck b {
      display: none;
    }

    :host([banner]) .news {
      display: block;
      padding-bottom: 0;
    }
  }

  @container (width >= 40rem) {
    :host([banner]) .deck {
      flex: 0 0 6.6em;
      align-self: stretch;
      place-content: center;
      line-height: 1;
      text-align: center;
      justify-content: center;
    }

    :host([banner]) .deck b {
      font-size: 1em;
      line-height: 1.1;
    }
  }
`;
