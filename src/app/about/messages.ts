import { defineMessages } from '../../common/language.ts';

export const aboutMessages = defineMessages('app.about', {
  en: {
    title: 'About',
    version: (version: string) => `Inundo Classroom, version ${version}`,
    game: 'The game',
    credit:
      'Inundo is an educational board game by Michal Pravec, with graphics by Jan Dřevíkovský.',
    unofficial:
      'This adaptation is unofficial: the game’s authors have neither made nor endorsed it. It follows their rules and their table of floods. Its cards, map, pictures and wording are its own, so they differ from those in the box.',
    babinsky:
      'The bonus game follows the rules of Babinského memoriál, just as unofficially. Its board and card counts are our own.',
    phones: 'Phones',
    privacy: 'Your data',
    kept: 'There are no accounts, adverts or analytics. Lessons stay in this browser until you export them or hand them in. When groups play from their phones, the game passes through the relay that you chose, which stores none of it.',
    library: 'Back up or erase them in the library.',
    offline: 'Without the internet',
    offlineHow:
      'After one visit, the app opens at the same address with no connection. To give it an icon, choose Install in the browser’s menu; on an iPad or iPhone, choose Share, then Add to Home Screen. Back up the library first: there, the installed app starts empty.',
    licences: 'Licences',
    own: 'The app’s own code, texts and pictures are free to use under the MIT licence. The type is Bree Serif by TypeTogether and Open Sans (both under the SIL Open Font License 1.1), and the icons are from Lucide (ISC).',
    libraries:
      'It is built with Lit (BSD), idb (ISC), and Chart.js, Workbox, Socket.IO, Papa Parse, Valibot and other libraries under the MIT licence.',
    texts: 'Every library and its licence in full',
    textsInFile:
      'Every licence stands in full at the end of this file, as a text editor will show.',
  },
  cs: {
    title: 'O aplikaci',
    version: (version) => `Inundo Classroom, verze ${version}`,
    game: 'Hra',
    credit:
      'Inundo je vzdělávací desková hra, kterou vytvořil Michal Pravec a graficky zpracoval Jan Dřevíkovský.',
    unofficial:
      'Tato adaptace je neoficiální: autoři hry ji nevytvořili ani neschválili. Řídí se jejich pravidly a tabulkou povodní. Karty, mapu, obrázky i texty má vlastní, takže se od těch v krabici liší.',
    babinsky:
      'Hra navíc se stejně neoficiálně řídí pravidly hry Babinského memoriál. Herní plán a počty karet jsou naše vlastní.',
    phones: 'Telefony',
    privacy: 'Vaše data',
    kept: 'Nejsou tu účty, reklamy ani měření návštěvnosti. Hodiny zůstávají v tomto prohlížeči, dokud je neexportujete nebo neodevzdáte. Když skupiny hrají z telefonů, prochází hra serverem, který jste zvolili, a ten z ní nic neukládá.',
    library: 'Zálohovat nebo vymazat je můžete v knihovně.',
    offline: 'Bez internetu',
    offlineHow:
      'Po první návštěvě se aplikace na stejné adrese otevře i bez připojení. Chcete-li pro ni ikonu, zvolte v nabídce prohlížeče Nainstalovat; na iPadu a iPhonu Sdílet a potom Přidat na plochu. Nejdřív si zálohujte knihovnu: tam totiž nainstalovaná aplikace začíná prázdná.',
    licences: 'Licence',
    own: 'Vlastní kód, texty a obrázky aplikace lze volně používat pod licencí MIT. Písma jsou Bree Serif od TypeTogether a Open Sans (obě pod SIL Open Font License 1.1) a ikony pocházejí ze sady Lucide (ISC).',
    libraries:
      'Stojí na knihovnách Lit (BSD), idb (ISC) a dále Chart.js, Workbox, Socket.IO, Papa Parse, Valibot a jiných pod licencí MIT.',
    texts: 'Všechny knihovny a úplná znění licencí',
    textsInFile: 'Úplná znění licencí jsou na konci tohoto souboru; uvidíte je v textovém editoru.',
  },
});
