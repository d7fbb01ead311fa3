import { defineMessages } from '../../common/language.ts';

export const homeMessages = defineMessages('app.home', {
  en: {
    tagline: 'The water is rising, and you are the mayor.',
    pitch: 'Protect your village from floods, keep it worth living in, and win the election.',
    play: 'Play',
    resume: 'Continue',
    facts: { groups: '1–4 groups', age: 'Age 15+', time: '45 or 90 minutes' },
    more: 'More',
    plan: 'Plan a lesson',
    join: 'Join with a code',
    lab: 'Laboratory',
    packs: 'Packs',
    about: 'About',
  },
  cs: {
    tagline: 'Voda stoupá a starostou jste vy.',
    pitch: 'Ochraňte obec před povodněmi, udělejte z ní dobré místo k životu a vyhrajte volby.',
    play: 'Hrát',
    resume: 'Pokračovat',
    facts: { groups: '1–4 skupiny', age: 'Od 15 let', time: '45 nebo 90 minut' },
    more: 'Další možnosti',
    plan: 'Naplánovat hodinu',
    join: 'Připojit se kódem',
    lab: 'Laboratoř',
    packs: 'Scénáře',
    about: 'O aplikaci',
  },
});
