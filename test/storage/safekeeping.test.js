import { expect } from 'chai';
import { isBackupDue, noteBackup, postponeBackup } from '../../src/storage/safekeeping.ts';

const inDays = (days) => Date.now() + days * 86_400_000;
const changed = (days, count = 1) => Array(count).fill({ updatedAt: inDays(days) });

describe('the backup reminder', () => {
  beforeEach(() => {
    for (const key of ['backedUpAt', 'backupPostponedAt']) localStorage.removeItem(`inundo:${key}`);
  });

  it('waits until work is some days old, or there is much of it', () => {
    expect(isBackupDue([])).to.equal(false);
    expect(isBackupDue(changed(-1, 4))).to.equal(false);
    expect(isBackupDue(changed(-1, 5))).to.equal(true);
    expect(isBackupDue(changed(-4))).to.equal(true);
  });

  it('stays quiet for two weeks after "not now"', () => {
    postponeBackup();
    expect(isBackupDue(changed(-9, 9), inDays(13))).to.equal(false);
    expect(isBackupDue(changed(-9, 9), inDays(15))).to.equal(true);
  });

  it('counts only work done since the last backup', () => {
    noteBackup();
    expect(isBackupDue(changed(-1, 9), inDays(99))).to.equal(false);
    expect(isBackupDue(changed(1), inDays(99))).to.equal(true);
  });
});
