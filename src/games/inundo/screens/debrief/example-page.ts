import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { AppElement } from '../../../../ui/app-element.ts';
import { language, localize } from '../../../../ui/localize.ts';
import { EXAMPLE_FIRST_TABLE, exampleLesson } from './example.ts';
import '../../../../classroom/debrief/lesson-debrief.ts';
import { debriefMessages } from './messages.ts';
import { links } from '../../../../common/links.ts';
import { inundoLinks } from '../../links.ts';

/** The debrief of the example lesson, which is not kept in the library. */
@customElement('example-page')
export class ExamplePage extends AppElement {
  @property() tableId?: string;
  @property() view?: string;

  override render(): TemplateResult {
    const text = localize(debriefMessages).example;
    return html`<lesson-debrief
      .address=${inundoLinks.example}
      .lesson=${guard([language()], () => exampleLesson(language()))}
      .tableId=${this.tableId ?? EXAMPLE_FIRST_TABLE}
      .view=${this.view ?? ''}
    >
      <p class="hint screen-only">${text.about} <a href=${links.newGame()}>${text.start}</a></p>
    </lesson-debrief>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'example-page': ExamplePage;
  }
}
