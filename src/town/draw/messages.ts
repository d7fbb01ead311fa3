import { defineMessages } from '../../common/language.ts';

export const mapMessages = defineMessages('town.map', {
  en: {
    map: (town: string) => `Map: ${town}`,
    keys: 'Arrows move the cross, with Shift in small steps. Enter chooses the place. Plus and minus zoom.',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    position: (east: number, south: number) => `${east} m east, ${south} m south`,
    notOfficial: 'A teaching model, not an official flood map.',
    officialCzech: 'The official one is at dppcr.cz.',
    officialAbroad: 'Ask your water authority for the official one.',
    data: (credits: string) => `Data: ${credits}`,
    depth: 'Depth',
    zones: {
      q5: 'Q5',
      q20: 'Q20',
      q100: 'Q100',
      better: 'Less water',
      worse: 'More water',
      official: 'Official zone',
    },
  },
  cs: {
    map: (town) => `Mapa: ${town}`,
    keys: 'Šipky posouvají křížek, se Shiftem po malých krocích. Enter vybere místo. Plus a minus mění přiblížení.',
    zoomIn: 'Přiblížit',
    zoomOut: 'Oddálit',
    position: (east, south) => `${east} m na východ, ${south} m na jih`,
    notOfficial: 'Výukový model, ne úřední povodňová mapa.',
    officialCzech: 'Úřední najdete na dppcr.cz.',
    officialAbroad: 'Úřední má místní vodoprávní úřad.',
    data: (credits) => `Data: ${credits}`,
    depth: 'Hloubka',
    zones: {
      q5: 'Q5',
      q20: 'Q20',
      q100: 'Q100',
      better: 'Méně vody',
      worse: 'Více vody',
      official: 'Úřední záplavové území',
    },
  },
});
