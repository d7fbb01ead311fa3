import { html, nothing, type TemplateResult } from 'lit';
import type { Scene, StageGame } from '../../classroom/play/contract.ts';
import { links } from '../../common/links.ts';
import { localize } from '../../ui/localize.ts';
import { refusalMessages } from './rules/messages.ts';
import { takebackOf } from './rules/turns.ts';
import { corrections } from './screens/play/corrections.ts';
import { playMessages } from './screens/play/messages.ts';
import { REFERENCES } from './screens/play/references.ts';
import './screens/play/river-stage.ts';
import { planningMessages } from './screens/planning.ts';
import type { River } from './types.ts';

function waysOn({ lesson, table }: Scene<River>['session']): TemplateResult {
  const text = localize(playMessages).ending;
  const handIn = html`<a class="button primary" href=${links.handIn(lesson.id, table.id)}
    >${text.handIn}</a
  >`;
  return html`<div class="row">
    ${lesson.joined ? handIn : nothing}
    <a class="button primary" href=${links.debrief(lesson.id, table.id)}>${text.debrief}</a>
  </div>`;
}

export const stagePart: StageGame<River> = {
  heading({ phase, round, rounds }) {
    const text = localize(playMessages);
    return phase === 'election' || phase === 'over'
      ? text.phases[phase]
      : text.round(round, rounds);
  },
  stage: ({ session, view, turns, gameKey }) =>
    html`<river-stage
      isTable
      .gameKey=${gameKey}
      .view=${view}
      .turns=${turns.flatMap(({ seat }) => seat ?? [])}
      .intent=${session.intent}
      .undone=${session.undone}
    >
      ${view.phase === 'over' ? waysOn(session) : nothing}
    </river-stage>`,
  recap: (view) => html`<river-valley style="height: 12rem" .table=${view}></river-valley>`,
  moment: ({ phase, round }) => ({
    phase: phase === 'election' || phase === 'over' ? phase : 'round',
    round,
  }),
  // They choose in secret, and give their reasons at the reveal.
  hasQuickComputers: true,
  references: REFERENCES,
  corrections,
  switches: ({ realDice }) => [
    {
      label: localize(planningMessages).realDice.label,
      isOn: realDice,
      change: { realDice: !realDice },
    },
  ],
  keys: () => localize(playMessages).keys,
  describeRefusal: ({ code }) => localize(refusalMessages)[code],
  undoQuestion: (undo) => takebackOf(undo) && localize(playMessages).undo,
  describeUndone: ({ type }) =>
    type === 'give' || type === 'offer' ? localize(playMessages).undone : null,
};
