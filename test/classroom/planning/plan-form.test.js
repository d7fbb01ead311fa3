import { expect } from 'chai';
import * as v from 'valibot';
import { standardPack } from '../../../src/games/inundo/pack/shipped-packs.ts';
import { loadPart } from '../../../src/engine/games.ts';
import {
  BLANK_FORM,
  planOf,
  withAnswers,
  withMinutes,
  withOwn,
} from '../../../src/classroom/planning/plan-form.ts';
import { usualKit } from '../../../src/classroom/planning/proposal.ts';
import { FormDraft } from '../../../src/ui/form-draft.ts';
import { writePreference } from '../../../src/platform/preferences.ts';
import '../../support/games.js';

await loadPart('inundo', 'planning');

const own = { short: false, brisk: false, settings: { guided: false } };
const choices = { game: 'inundo', pack: standardPack(), own };
const pasting = (form, count) => ({ ...form, pasted: 'Max\n'.repeat(count), countsNames: true });

describe('the planner', () => {
  const devices = withAnswers(BLANK_FORM, usualKit('devices'));
  const chosen = withOwn(devices, { tables: 6 });
  const { plan } = planOf(chosen, choices);
  const form = withMinutes(chosen, { ...plan.activities[2], minutes: 13 });
  const later = {
    'pasted names': pasting(form, 31),
    'another class size': withAnswers(form, { students: 17 }),
    'a double lesson': withAnswers(form, { sessions: [90] }),
    'a class that has played': withAnswers(form, { isFirstTime: false }),
    'a look at one screen': withAnswers(withAnswers(form, usualKit('screen')), usualKit('devices')),
  };
  for (const [answer, changed] of Object.entries(later)) {
    it(`keeps the teacher’s choices after ${answer}`, () => {
      const { options, tables, plan } = planOf(changed, choices);
      expect([options.short, options.brisk, options.settings.guided]).to.eql([false, false, false]);
      expect(tables).to.have.length(6);
      expect(plan.activities[2]).to.eql({ kind: 'round', round: 2, minutes: 13 });
    });
  }

  it('proposes the rest anew', () => {
    expect(planOf(pasting(devices, 16), choices).tables).to.eql([4, 4]);
    expect(planOf(withAnswers(form, { sets: 3 }), choices).tables).to.have.length(3);
  });

  it('counts the students by the list, unless it is empty or a number is typed after it', () => {
    const students = (changed) => planOf(changed, choices).plan.students;
    expect(students(pasting(form, 31))).to.equal(31);
    expect(students(pasting(form, 0))).to.equal(28);
    expect(students(withAnswers(pasting(form, 31), { students: 33 }))).to.equal(33);
  });
});

describe('a form’s draft', () => {
  it('is dropped by a tab that missed the erasing', () => {
    const draft = new FormDraft('test', v.string());
    draft.write('Irma');
    expect(draft.read()).to.equal('Irma');
    writePreference('drafts', null);
    expect(draft.read()).to.equal(undefined);
    expect(JSON.stringify(sessionStorage)).to.not.include('Irma');
  });
});
