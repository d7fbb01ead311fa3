import { expect } from 'chai';
import { encode } from 'uqr';
import '../../../src/classroom/tables/qr-camera.ts';

const MODULE_PX = 8;
const frame = () => new Promise(requestAnimationFrame);

async function until(isReached) {
  while (!isReached()) await frame();
}

/** A camera that is pointed at a QR code. */
function filmCode(text) {
  const { data, size } = encode(text, { border: 4 });
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = size * MODULE_PX;
  const context = canvas.getContext('2d');
  context.scale(MODULE_PX, MODULE_PX);
  const stream = canvas.captureStream();
  const [track] = stream.getTracks();
  const draw = () => {
    data.forEach((row, y) =>
      row.forEach((isDark, x) => {
        context.fillStyle = isDark ? 'black' : 'white';
        context.fillRect(x, y, 1, 1);
      }),
    );
    if (track.readyState === 'live') requestAnimationFrame(draw);
  };
  draw();
  return stream;
}

describe('the camera', () => {
  let camera;
  let tracks;
  const find = (selector) => camera.shadowRoot.querySelector(selector);
  const scanned = () =>
    new Promise((done) => camera.addEventListener('scanned', ({ detail }) => done(detail)));
  const allEnded = () => tracks.every(({ readyState }) => readyState === 'ended');

  beforeEach(async () => {
    tracks = [];
    navigator.mediaDevices.getUserMedia = async () => {
      const stream = filmCode('ABC234');
      tracks.push(...stream.getTracks());
      return stream;
    };
    camera = document.body.appendChild(document.createElement('qr-camera'));
    await camera.updateComplete;
  });

  afterEach(() => {
    camera.remove();
    delete navigator.mediaDevices.getUserMedia;
    expect(document.querySelector('video')).to.equal(null);
  });

  it('shows what it sees and reads it, each time that it is turned on', async () => {
    for (const turnOff of [() => find('button').click(), () => camera.remove()]) {
      find('button').click();
      expect(await scanned()).to.equal('ABC234');
      expect(find('video').offsetHeight).to.be.above(100);
      expect(getComputedStyle(find('video')).opacity).to.equal('1');
      turnOff();
      await until(allEnded);
      expect(find('video')).to.equal(null);
    }
  });

  it('says so when it is not allowed', async () => {
    navigator.mediaDevices.getUserMedia = () =>
      Promise.reject(new DOMException('', 'NotAllowedError'));
    find('button').click();
    await until(() => find('[role=alert]'));
    expect(find('[role=alert]').textContent).to.contain('Allow it in the browser');
    expect(find('video')).to.equal(null);
  });
});
