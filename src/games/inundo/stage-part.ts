import { html, nothing, type TemplateResult } from 'lit';
import type { Scene, StageGame } from '../../classroom/play/contract.ts';
import { at } from '../../common/lists.ts';
import { wayOf } from '../../lesson/way.ts';
import { localize } from '../../ui/localize.ts';
import { electionObstacle } from './rules/election.ts';
import type { Move } from './rules/moves.ts';
import { isUnderWay } from './rules/remarks.ts';
import { roundCount, yearOfRound } from './rules/setup.ts';
import { isRetyped, takebackOf } from './rules/undo.ts';
import './screens/play/game-stage.ts';
import { correctionsOf } from './screens/play/page/corrections.ts';
import { pageMessages } from './screens/play/page/messages.ts';
import { REFERENCES } from './screens/play/page/references.ts';
import { describeRefusal, nameOfSeat } from './screens/play/wording.ts';
import type { Inundo } from './types.ts';

function footnotes({ lesson, table }: Scene<Inundo>['session']): TemplateResult {
  void import('./screens/play/ending/game-footnotes.ts');
  return html`<game-footnotes .lesson=${lesson} .table=${table}></game-footnotes>`;
}

export const stagePart: StageGame<Inundo> = {
  heading(view) {
    const text = localize(pageMessages);
    if (!isUnderWay(view)) return view.phase === 'election' ? text.election : text.results;
    return text.round(yearOfRound(view.pack, view.round), view.round, view.lastRound);
  },

  stage: ({ session, view, turns, gameKey }) =>
    html`<game-stage
      isTable
      .isProjected=${!!session.lesson.plan && wayOf(session.lesson) === 'screen'}
      .gameKey=${gameKey}
      .view=${view}
      .turns=${turns}
      .settings=${session.lesson.settings}
      .intent=${session.intent}
      .undone=${session.undone}
    >
      ${view.phase === 'over' ? footnotes(session) : nothing}
    </game-stage>`,

  recap(view) {
    void import('./screens/play/page/game-recap.ts');
    return html`<game-recap .state=${view}></game-recap>`;
  },

  moment(state) {
    const { phase, round } = state;
    if (phase === 'election' || phase === 'over') return { phase, round };
    if (round >= roundCount(state.pack, state.short)) return { phase: 'round', round };
    const isCalled = round === state.lastRound;
    const move: Move = { type: 'callElection', isCalled: !isCalled };
    const hasElection = !electionObstacle(state);
    return { phase: 'round', round, earlyEnd: { isCalled, hasElection, move } };
  },

  references: REFERENCES,

  corrections: {
    render({ view, session }, edits) {
      void import('./screens/play/page/teacher-corrections.ts');
      return html`<teacher-corrections
        .state=${view}
        .edits=${edits}
        .undone=${session.undone}
      ></teacher-corrections>`;
    },
    movesOf: correctionsOf,
  },

  switches: (settings) =>
    (['autoPlace', 'realDice'] as const).map((name) => ({
      label: localize(pageMessages).switches[name],
      isOn: settings[name],
      change: { [name]: !settings[name] },
    })),

  keys: () => localize(pageMessages).keys,

  describeRefusal,

  undoQuestion(undo, settings) {
    const { undoPast } = localize(pageMessages);
    const takeback = takebackOf(undo);
    const text = isRetyped(at(undo.undone, 0), settings) ? undoPast.realDie : undoPast.text;
    return takeback && { heading: undoPast[takeback.revealed], text };
  },

  describeUndone(move, state) {
    const names: Partial<Record<Move['type'], string>> = localize(pageMessages).undone;
    const village = 'seat' in move ? ` (${nameOfSeat(state, move.seat)})` : '';
    return names[move.type] ? `${names[move.type]}${village}.` : null;
  },
};
