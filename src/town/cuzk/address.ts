import { readPreference } from '../../platform/preferences.ts';

/** A school may put a mirror in the setting `inundo:cuzk`, or a build in `INUNDO_CUZK`. */
export function serviceAddress(): string {
  return (
    readPreference('cuzk') ?? ((import.meta.env.INUNDO_CUZK as string) || 'https://ags.cuzk.gov.cz')
  );
}
