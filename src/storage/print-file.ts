import type { Envelope } from './record.ts';

export const APP = 'inundo-classroom';
export const BACKUP_VERSION = 1;

export function printFile({ type, version, data }: Envelope): string {
  return JSON.stringify({ app: APP, type, version, data });
}

export function printBackup(stored: readonly Envelope[]): string {
  const records = stored.map(({ type, version, data }) => ({ type, version, data }));
  return printFile({ type: 'backup', version: BACKUP_VERSION, data: { records } });
}
