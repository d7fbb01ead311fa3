import { expect } from 'chai';
import '../../../../../src/games/inundo/screens/help/inundo-rules.ts';
import { standardPack } from '../../../../../src/games/inundo/pack/shipped-packs.ts';
import { setLanguage } from '../../../../../src/ui/localize.ts';

async function rulesText(language, rules) {
  setLanguage(language);
  const element = document.createElement('inundo-rules');
  element.pack = { ...standardPack(), rules: { ...standardPack().rules, ...rules } };
  document.body.append(element);
  await element.updateComplete;
  element.remove();
  return element.shadowRoot.textContent;
}

describe('inundo-rules', () => {
  const rules = { firstSubsidy: 3, subsidy: 7, years: 5, limit: 90, shortLimit: 40 };

  it('takes its numbers from the pack', async () => {
    expect(await rulesText('en', rules))
      .to.include('3 gold in round 1 and 7 in each later one')
      .and.include('5 years (10 rounds)')
      .and.include('At 90 (40 in the short game)');
  });

  it('declines them in Czech', async () => {
    expect(await rulesText('cs', rules))
      .to.include('3 zlaťáky')
      .and.include('5 let (10 kol)');
  });
});
