import { defineMessages } from '../../common/language.ts';

export const homeMessages = defineMessages('app.home', {
  en: {
    tagline: 'The water is rising, and you are the mayor.',
    doors: {
      inundo: [
        'Inundo',
        'The board game: protect your village, and win the election. For 1–4 groups.',
      ],
      river: [
        'One River',
        'The whole class at once. What you build floods your neighbours, or saves them.',
      ],
      lab: ['Laboratory', 'Let it rain on a town, even your own. Build, and watch the water.'],
    },
    resume: 'Continue',
    plan: 'Plan a lesson',
    join: 'Join with a code',
    packs: 'Packs',
    about: 'About',
  },
  cs: {
    tagline: 'Voda stoupá a starostou jste vy.',
    doors: {
      inundo: ['Inundo', 'Desková hra: ochraňte svou obec a vyhrajte volby. Pro 1–4 skupiny.'],
      river: [
        'Na jedné řece',
        'Celá třída naráz. Co postavíte, to sousedy vyplaví, nebo zachrání.',
      ],
      lab: ['Laboratoř', 'Pusťte déšť na město, třeba na to své. Stavte a sledujte vodu.'],
    },
    resume: 'Pokračovat',
    plan: 'Naplánovat hodinu',
    join: 'Připojit se kódem',
    packs: 'Scénáře',
    about: 'O aplikaci',
  },
});
