import { css, type CSSResultGroup } from 'lit';
import { property } from 'lit/decorators.js';
import { AppElement } from '../ui/app-element.ts';
import { fieldStyles } from '../ui/fields.ts';
import type { Unit } from './model/unit.ts';
import type { Change } from './unit-page-base.ts';

export const panelStyles = css`
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    align-items: start;
    gap: var(--space-6);
  }

  .stack {
    grid-template-columns: minmax(0, 1fr);
  }

  h2 {
    font-size: var(--text-lead);
  }

  select {
    max-width: 100%;
    text-overflow: ellipsis;
  }

  p,
  summary,
  th {
    overflow-wrap: anywhere;
  }

  table {
    width: 100%;
  }

  th,
  td {
    padding: var(--space-1) var(--space-3);
  }

  [aria-pressed='true'] {
    background: var(--brand);
    color: white;
  }
`;

/** One tab of a unit's page. */
export abstract class UnitPanel extends AppElement {
  static override styles: CSSResultGroup = [fieldStyles, panelStyles];

  @property({ attribute: false }) unit!: Unit;
  @property({ attribute: false }) change!: Change;
}
