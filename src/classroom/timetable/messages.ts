import { defineMessages } from '../../common/language.ts';

export const timetableMessages = defineMessages('classroom.timetable', {
  en: {
    timetable: 'Timetable',
    slots: {
      intro: 'Introduction and groups',
      election: 'Speeches and election',
      handIn: 'Collecting results',
      spare: 'In reserve',
      recap: 'Recap',
      debrief: 'Debrief',
    },
    minutes: (count: number) => `${count} min`,
    minutesFor: (slot: string) => `${slot}: minutes`,
    session: (number: number) => `Lesson ${number}`,
    shortDebrief: (minutes: number, least: number) =>
      `This leaves ${minutes} min for the debrief. Keep at least ${least}: that is where the learning happens.`,
    fewerRounds: (round: number) =>
      `Not all rounds fit, so the timetable ends the game after round ${round}.`,
    noElection: 'There is no time for the election. Skip it, and two rankings decide.',
    timer: {
      start: { step: 'Start the timer (T)', speech: 'Time a speech (T)' },
      pause: 'Pause the timer (T)',
      extend: (seconds: number) => `Add ${seconds} seconds`,
      reset: 'Reset the timer',
      up: 'Time is up',
    },
    behind: (minutes: number) => `${minutes} min behind`,
    behindNote: (minutes: number) =>
      `The game is ${minutes} min behind the timetable. Better to end it early than to lose the debrief.`,
    bell: 'The bell rings at',
    endEarly: 'End the game early',
    endEarlyNote: 'Only if time is running out: the remaining rounds will not be played.',
    callElection: 'Hold the election after this round',
    endGame: 'End the game after this round',
    electionCalled: 'This is the last round.',
    takeBack: 'Play all rounds after all',
    round: (round: number) => `Round ${round}`,
  },
  cs: {
    timetable: 'Časový plán',
    slots: {
      intro: 'Úvod a skupiny',
      election: 'Projevy a volby',
      handIn: 'Sběr výsledků',
      spare: 'Rezerva',
      recap: 'Připomenutí',
      debrief: 'Reflexe',
    },
    minutes: (count) => `${count} min`,
    minutesFor: (slot) => `${slot}: počet minut`,
    session: (number) => `${number}. hodina`,
    shortDebrief: (minutes, least) =>
      `Na reflexi zbývá ${minutes} min. Nechte jí aspoň ${least} min, právě při ní se žáci nejvíc naučí.`,
    fewerRounds: (round) =>
      `Všechna kola se nevejdou, a tak hra podle plánu končí po ${round}. kole.`,
    noElection: 'Na volby nezbývá čas. Přeskočte je a rozhodnou dva žebříčky.',
    timer: {
      start: { step: 'Spustit odpočet (T)', speech: 'Měřit projev (T)' },
      pause: 'Pozastavit odpočet (T)',
      extend: (seconds) => `Přidat ${seconds} sekund`,
      reset: 'Vrátit odpočet na začátek',
      up: 'Čas vypršel',
    },
    behind: (minutes) => `Skluz ${minutes} min`,
    behindNote: (minutes) =>
      `Hra má proti plánu skluz ${minutes} min. Raději ji zkraťte, než abyste přišli o reflexi.`,
    bell: 'Zvoní v',
    endEarly: 'Zkrátit hru',
    endEarlyNote: 'Jen když dochází čas: zbývající kola se už hrát nebudou.',
    callElection: 'Po tomto kole vyhlásit volby',
    endGame: 'Po tomto kole ukončit hru',
    electionCalled: 'Toto kolo je poslední.',
    takeBack: 'Přece jen dohrát všechna kola',
    round: (round) => `${round}. kolo`,
  },
});
