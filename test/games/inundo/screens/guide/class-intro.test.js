import { expect } from 'chai';
import '../../../../../src/games/inundo/screens/guide/class-intro.ts';
import { setLanguage } from '../../../../../src/ui/localize.ts';
import { classLesson } from '../../../../lesson/support/class-lesson.js';
import { all, mount } from '../board/mount.js';

describe('the introduction’s last slide', () => {
  before(() => setLanguage('en'));

  const cases = [
    [[4, 3], 'Three things decide', 3, false],
    [[3, 2], 'Three things decide', 3, true],
    [[2], 'Two things decide', 2, false],
  ];
  for (const [groups, title, rankings, hasProviso] of cases) {
    it(`promises tables of ${groups} only the election that they can hold`, async () => {
      const intro = await mount('class-intro', { lesson: classLesson(groups), index: 4 });
      const text = all(intro, '.words p')[0].textContent;
      expect([all(intro, 'h1')[0].textContent, all(intro, '.ranking').length]).to.eql([
        title,
        rankings,
      ]);
      expect(text.includes('election')).to.equal(rankings === 3);
      expect(text.includes('at least 3 villages')).to.equal(hasProviso);
    });
  }
});
