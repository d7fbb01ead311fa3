import { expect } from 'chai';
import { askToConfirm } from '../../src/ui/confirm-dialog.ts';

describe('a question', () => {
  it('is declined when its screen is left', async () => {
    const answer = askToConfirm({ heading: 'Undo?', text: 'The flood was seen.', confirm: 'Undo' });
    dispatchEvent(new HashChangeEvent('hashchange'));
    expect(await answer).to.equal(false);
    expect(document.querySelector('confirm-dialog')).to.equal(null);
  });
});
