import { defineMessages } from '../../../../common/language.ts';
import { housesCs, housesEn } from '../../pack/amounts.ts';

export const planningMessages = defineMessages('inundo.planning', {
  en: {
    motto: 'The water is coming. Whose village will stay driest?',
    short: 'Short game',
    full: 'Full game',
    switches: {
      guided: { label: 'Guided first round', hint: 'Teaches the game by playing it.' },
      brisk: {
        label: 'Brisk mode',
        hint: 'One shared thinking minute, then each group picks and builds in one go.',
      },
      autoPlace: {
        label: 'Offer “Place them for me”',
        hint: 'The app can mark the houses most at risk.',
      },
      predictions: {
        label: 'Predictions',
        hint: 'Once a year, groups note what they expect and why.',
      },
      playOn: {
        label: 'Play on after a defenestration',
        hint: 'A mayor thrown out for too many flooded houses stays in, but is ranked last.',
      },
      realDice: { label: 'Real dice', hint: 'You roll, and type in the result.' },
    },
    houses: housesEn,
  },
  cs: {
    motto: 'Voda se blíží. Čí obec ji ustojí nejlépe?',
    short: 'Krátká hra',
    full: 'Celá hra',
    switches: {
      guided: { label: 'První kolo s průvodcem', hint: 'Pravidla se naučíte přímo při hře.' },
      brisk: {
        label: 'Svižná hra',
        hint: 'Společná minuta na rozmyšlenou, pak každá skupina vybírá a staví naráz.',
      },
      autoPlace: {
        label: 'Nabízet „Rozmístit za nás“',
        hint: 'Aplikace umí označit nejohroženější domy.',
      },
      predictions: {
        label: 'Odhady',
        hint: 'Jednou za rok si skupiny zapíšou, co čekají a proč.',
      },
      playOn: {
        label: 'Hrát dál i po defenestraci',
        hint: 'Starosta vyhozený z okna za příliš mnoho zaplavených domů hraje dál, ale skončí poslední.',
      },
      realDice: { label: 'Skutečná kostka', hint: 'Házíte sami a výsledek zadáte.' },
    },
    houses: housesCs,
  },
});
