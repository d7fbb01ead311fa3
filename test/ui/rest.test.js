import { expect } from 'chai';
import { html, render } from 'lit';
import { advances, rest } from '../../src/ui/rest.ts';

describe('buttons that advance', () => {
  const NEVER_MS = 3_600_000;
  let box, pressed;

  const button = (name) => box.querySelector(`#${name}`);
  const tap = (name, clientX) =>
    button(name).dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1, clientX }));
  /** Whether the key would press the focused button. */
  const key = (name, repeat = false) =>
    box.dispatchEvent(
      new KeyboardEvent('keydown', { key: name, repeat, bubbles: true, cancelable: true }),
    );

  beforeEach(() => {
    window.inundoRestMs = NEVER_MS;
    pressed = [];
    box = document.body.appendChild(document.createElement('div'));
    const buttons = html`<div @click=${({ target }) => pressed.push(target.id)}>
      <button id="next" ${advances()}></button>
      <button id="undo" ${advances()}></button>
      <button id="off" ${advances(true)}></button>
      <button id="card"></button>
    </div>`;
    render(buttons, box);
  });

  afterEach(() => {
    button('card').click();
    box.remove();
  });

  it('act once, whether tapped or pressed by a key', () => {
    tap('next', 0);
    tap('next', 0);
    tap('undo', 300);
    button('next').click();
    expect(pressed).to.eql(['next']);
  });

  it('keep a double tap from whatever takes their place', () => {
    tap('next', 0);
    tap('card', 10);
    expect(pressed).to.eql(['next']);
  });

  it('leave other controls quick, and wake when one is chosen', () => {
    tap('next', 0);
    tap('card', 300);
    tap('card', 300);
    tap('next', 0);
    expect(pressed).to.eql(['next', 'card', 'card', 'next']);
  });

  it('say that they rest, and stay off if they were', () => {
    const states = () => ['next', 'off'].map((name) => button(name).getAttribute('aria-disabled'));
    rest();
    expect(states()).to.eql(['true', 'true']);
    button('card').click();
    expect(states()).to.eql(['false', 'true']);
  });

  it('let no held or doubled Enter through, but arrow keys', () => {
    expect([key('Enter'), key('Enter', true)]).to.eql([true, true]);
    button('next').click();
    expect(key('Enter')).to.equal(false);
    button('card').click();
    expect(key('Enter', true), 'held beyond the rest').to.equal(false);
    rest();
    expect([key('ArrowRight'), key('ArrowRight', true)]).to.eql([true, true]);
  });
});
