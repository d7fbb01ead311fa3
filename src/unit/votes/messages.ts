import { defineMessages } from '../../common/language.ts';

export const voteMessages = defineMessages('unit.votes', {
  en: {
    title: 'Vote',
    code: 'The code on the screen',
    join: 'Join',
    problems: {
      unknownCode: 'No class has this code. Check it against the screen.',
      tooManyGuesses: 'Too many wrong codes. Wait a minute, and try again.',
      noRelay: 'The school’s server does not answer. Check the Wi-Fi.',
    },
    connecting: 'Looking for the teacher’s computer…',
    waiting: 'Look at the screen. The next question will come here.',
    sending: 'Sending…',
    counted: 'Your vote is counted. You can still change it.',
    advises: 'Your village sees these votes, and your mayor decides.',
    village: 'Your village',
    otherVillage: 'Another village',
    phones: (count: number) => `Phones: ${count}`,
    scan: 'Scan the picture, or open this address and type the code.',
    noRelay:
      'Phones need a relay, and none that they can reach answers. Give its address under About, or count hands: the fields for them are beside each answer.',
  },
  cs: {
    title: 'Hlasování',
    code: 'Kód z plátna',
    join: 'Připojit se',
    problems: {
      unknownCode: 'Tento kód žádná třída nemá. Porovnejte ho s plátnem.',
      tooManyGuesses: 'Příliš mnoho chybných kódů. Minutu počkejte a zkuste to znovu.',
      noRelay: 'Školní server neodpovídá. Zkontrolujte Wi-Fi.',
    },
    connecting: 'Hledá se učitelův počítač…',
    waiting: 'Sledujte plátno. Další otázka se objeví tady.',
    sending: 'Odesílá se…',
    counted: 'Váš hlas je započtený. Ještě ho můžete změnit.',
    advises: 'Hlasy vidí vaše obec a rozhodne váš starosta.',
    village: 'Vaše obec',
    otherVillage: 'Jiná obec',
    phones: (count) => `Telefony: ${count}`,
    scan: 'Načtěte obrázek, nebo otevřete tuto adresu a opište kód.',
    noRelay:
      'Telefony potřebují server a žádný, na který dosáhnou, neodpovídá. Zadejte jeho adresu na stránce O aplikaci, nebo počítejte ruce: políčka jsou u každé odpovědi.',
  },
});
