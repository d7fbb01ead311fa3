import {
  defineMessages,
  formatNumber,
  inBothLanguages,
  inLanguage,
  type Text,
} from '../../common/language.ts';
import { fail, type Result } from '../../common/result.ts';
import { TOWN_LIMITS } from '../model/town-schema.ts';

export const SURVEY_LIMITS = {
  /** In metres: a town's side, and that of all the ground given. */
  leastSide: 200,
  townSide: 3000,
  groundSide: 12_000,
  points: 4_000_000,
  featureBytes: 50e6,
  /** Of all the files together, once unpacked. */
  bytes: 200e6,
} as const;

const { groundSide, leastSide, points, featureBytes, bytes } = SURVEY_LIMITS;

export const surveyMessages = defineMessages('town.survey', {
  en: {
    noGround:
      'There is no terrain yet. Add a GeoTIFF, an ASCII grid, an XYZ file or a ZIP of them.',
    laz: 'LAZ and LAS point clouds cannot be read. Download DMR 4G as TIFF instead.',
    pbf: 'PBF cannot be read. Export the place as OSM XML or GeoJSON.',
    zip: 'The ZIP is damaged or cut short. Download it again.',
    bytes: `The files are too large; the most is ${bytes / 1e6} MB in all.`,
    featureBytes: `The map export is too large; the most is ${featureBytes / 1e6} MB. Export a smaller area.`,
    damagedFeatures: 'The map export is damaged or cut short. Download it again.',
    noFeatures: 'The map export holds no buildings, streets or watercourses.',
    xyzLine: (line: number) => `Line ${line} should hold three numbers: x, y and height.`,
    points: `There are too many points; the most is ${formatNumber('en', points)}.`,
    tooWide: `The terrain is more than ${groundSide / 1000} km across. Use only the sheets around the town.`,
    tooSmall: `The terrain is less than ${leastSide} m across. Add the sheets around it.`,
    swapped:
      'The coordinates look like S-JTSK, but swapped or without their minus signs. Export them as EPSG:5514.',
    swappedDegrees:
      'Latitude and longitude are swapped in the map export. Longitude must come first.',
    unknownSystem: (epsg: number) =>
      `EPSG:${epsg} is not known here. Use S-JTSK (5514), UTM or degrees (4326).`,
    unplaced:
      'The terrain does not say which coordinates it uses, so the map cannot be laid on it. Give its EPSG code.',
    mixed: 'The terrain files use different coordinates. Use files of one kind.',
    feet: 'The terrain is in feet. Export it in metres.',
    apart: (km: string) =>
      `The map export and the terrain do not overlap; they lie ${km} km apart. Check that both show the same place.`,
    holes: 'More than half of this area has no heights. Move the frame, or add the missing sheets.',
    buildings: `There are more than ${formatNumber('en', TOWN_LIMITS.buildings)} buildings. Use a smaller area.`,
    noRiver:
      'No valley with a river was found; the ground is too flat. Draw the river’s course, or use another area.',
  },
  cs: {
    noGround: 'Zatím chybí terén. Přidejte GeoTIFF, rastr ASCII, soubor XYZ nebo jejich ZIP.',
    laz: 'Mračna bodů LAZ a LAS číst neumíme. Stáhněte místo nich DMR 4G ve formátu TIFF.',
    pbf: 'Formát PBF číst neumíme. Exportujte místo jako OSM XML nebo GeoJSON.',
    zip: 'Soubor ZIP je poškozený nebo neúplný. Stáhněte ho znovu.',
    bytes: `Soubory jsou příliš velké; dohromady smějí mít ${bytes / 1e6} MB.`,
    featureBytes: `Export mapy je příliš velký; smí mít ${featureBytes / 1e6} MB. Exportujte menší území.`,
    damagedFeatures: 'Export mapy je poškozený nebo neúplný. Stáhněte ho znovu.',
    noFeatures: 'V exportu mapy nejsou žádné budovy, ulice ani toky.',
    xyzLine: (line) => `Na řádku ${line} mají být tři čísla: x, y a výška.`,
    points: `Bodů je příliš mnoho; smí jich být ${formatNumber('cs', points)}.`,
    tooWide: `Terén měří víc než ${groundSide / 1000} km. Použijte jen listy kolem města.`,
    tooSmall: `Terén měří méně než ${leastSide} m. Přidejte okolní listy.`,
    swapped:
      'Souřadnice vypadají jako S-JTSK, ale prohozené nebo bez minusů. Exportujte je jako EPSG:5514.',
    swappedDegrees: 'V exportu mapy je prohozená zeměpisná šířka a délka. První má být délka.',
    unknownSystem: (epsg) =>
      `Systém EPSG:${epsg} neznáme. Použijte S-JTSK (5514), UTM nebo stupně (4326).`,
    unplaced:
      'Terén neuvádí své souřadnice, a tak na něj nejde položit mapu. Zadejte jeho kód EPSG.',
    mixed: 'Soubory s terénem mají různé souřadnice. Použijte soubory jednoho druhu.',
    feet: 'Terén je ve stopách. Exportujte ho v metrech.',
    apart: (km) =>
      `Export mapy a terén se nepřekrývají; leží ${km} km od sebe. Zkontrolujte, že ukazují totéž místo.`,
    holes: 'Víc než polovina území nemá výšky. Posuňte rámeček, nebo přidejte chybějící listy.',
    buildings: `Budov je víc než ${formatNumber('cs', TOWN_LIMITS.buildings)}. Použijte menší území.`,
    noRiver:
      'Údolí s řekou se nenašlo, terén je příliš plochý. Nakreslete tok ručně, nebo použijte jiné území.',
  },
});

export function refuseSurvey(
  word: (messages: typeof surveyMessages.en) => string,
): Result<never, Text> {
  return fail(inBothLanguages((language) => word(inLanguage(surveyMessages, language))));
}
