import { expect } from 'chai';
import { succeed } from '../../src/common/result.ts';
import { forgetChange, noteChange, recoverChange } from '../../src/storage/journal.ts';

const kind = { version: 1, read: succeed };
const stored = {
  stamp: 'a',
  data: { id: 'x', pack: 'large', name: 'old', moves: 1, plan: 'some' },
};
const writing = { stamp: 'b', data: { ...stored.data, name: 'new', moves: 2 } };
// It takes back one field of the write under way, and drops another.
const latest = { stamp: 'z', data: { id: 'x', pack: 'large', name: 'old', moves: 3 } };

describe('the journal', () => {
  beforeEach(() => noteChange(kind, latest, [stored, writing]));

  it('gives the latest data, whether or not the write under way ended', () => {
    expect(recoverChange(kind, stored)).to.eql(latest);
    expect(recoverChange(kind, writing)).to.eql(latest);
  });

  it('leaves out what has not changed', () => {
    expect(localStorage.getItem('inundo:journal:x')).not.to.contain('large');
  });

  it('never overwrites another tab’s copy, or another format', () => {
    expect(recoverChange(kind, { ...stored, stamp: 'c' })).to.equal(undefined);
    expect(recoverChange({ ...kind, version: 2 }, stored)).to.equal(undefined);
  });

  it('keeps a later change when an earlier one has been saved', () => {
    forgetChange('x', writing.stamp);
    expect(recoverChange(kind, writing)).to.eql(latest);
  });

  it('takes nothing for a record that was never stored', () => {
    forgetChange('x');
    noteChange(kind, latest, [{}, writing]);
    expect(localStorage.getItem('inundo:journal:x')).to.equal(null);
  });

  it('gives nothing once it is forgotten or damaged', () => {
    forgetChange('x');
    expect(recoverChange(kind, stored)).to.equal(undefined);
    localStorage.setItem('inundo:journal:x', '{"version":1');
    expect(recoverChange(kind, stored)).to.equal(undefined);
  });
});
