import { expect } from 'chai';
import '../../src/ui/charts/chart-figure.ts';
import { setLanguage } from '../../src/ui/localize.ts';

const SPEC = {
  type: 'bars',
  title: 'Rain',
  categoryLabel: 'Month',
  valueLabel: 'Millimetres',
  behindLabel: 'Usual',
  categories: ['May', 'Late\nJune'],
  series: [{ label: 'Hill', color: '#2563b0', texture: 'circle', values: [1.5], behind: [3, 4] }],
};

async function show(properties) {
  const figure = Object.assign(document.createElement('chart-figure'), properties);
  document.body.replaceChildren(figure);
  await figure.updateComplete;
  return figure;
}

const plotted = ({ chart }) => chart.data.datasets.map(({ data }) => [...data]);

describe('<chart-figure>', () => {
  afterEach(() => document.body.replaceChildren());

  it('plots its data, and lists it in the reader’s language', async () => {
    setLanguage('cs');
    const figure = await show({ spec: SPEC });
    const rows = [...figure.shadowRoot.querySelectorAll('tr')];
    expect(plotted(figure)).to.eql([[1.5], [3, 4]]);
    expect(rows.map(({ cells }) => [...cells].map(({ textContent }) => textContent))).to.eql([
      ['Month', 'Hill', 'Hill: Usual'],
      ['May', '1,5', '3'],
      ['Late June', '–', '4'],
    ]);
  });

  it('draws again only when the data has changed', async () => {
    const figure = await show({ spec: SPEC });
    const { chart } = figure;
    figure.spec = structuredClone(SPEC);
    await figure.updateComplete;
    expect(figure.chart).to.equal(chart);
    figure.spec = { ...SPEC, series: [{ ...SPEC.series[0], values: [2, 5] }] };
    await figure.updateComplete;
    expect(plotted(figure)[0]).to.eql([2, 5]);
  });

  it('frees its chart on leaving the page, and draws again on return', async () => {
    const figure = await show({ spec: SPEC });
    const { instances } = figure.chart.constructor;
    figure.remove();
    expect(instances).to.eql({});
    document.body.append(figure);
    await figure.updateComplete;
    expect(plotted(figure)[0]).to.eql([1.5]);
  });

  it('keeps to its height, and fits the paper at once for printing', async () => {
    const figure = await show({ spec: SPEC });
    figure.style.cssText = 'width: 400px; --chart-height: 250px';
    dispatchEvent(new Event('beforeprint'));
    expect([figure.chart.width, figure.chart.height]).to.eql([400, 250]);
  });

  it('is a picture with no live chart when still', async () => {
    const figure = await show({ spec: SPEC, still: true });
    const image = figure.shadowRoot.querySelector('img');
    if (!image.complete) await new Promise((resolve) => image.addEventListener('load', resolve));
    expect(image.naturalWidth).to.be.above(1000);
    expect(figure.chart).to.equal(undefined);
  });
});
