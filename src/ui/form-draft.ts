import * as v from 'valibot';
import { readPreference, writePreference } from '../platform/preferences.ts';

/** Erasing removes this mark, which ends the drafts of tabs that were closed or elsewhere too. */
const MARK = 'drafts';

/** A half-filled form, kept in its tab through a reload or a visit to another screen. */
export class FormDraft<Form> {
  private readonly key: string;

  constructor(
    name: string,
    private readonly schema: v.GenericSchema<unknown, Form>,
  ) {
    this.key = `inundo:draft:${name}`;
  }

  read(): Form | undefined {
    const mark = v.literal(readPreference(MARK) ?? '');
    const stored = v.pipe(v.string(), v.parseJson(), v.object({ mark, form: this.schema }));
    const parsed = v.safeParse(
      stored,
      inSession((storage) => storage.getItem(this.key)),
    );
    if (!parsed.success) this.forget();
    return parsed.success ? parsed.output.form : undefined;
  }

  write(form: Form): void {
    if (!readPreference(MARK)) writePreference(MARK, String(Date.now()));
    const mark = readPreference(MARK);
    if (mark) inSession((storage) => storage.setItem(this.key, JSON.stringify({ mark, form })));
  }

  forget(): void {
    inSession((storage) => storage.removeItem(this.key));
  }
}

/** Blocked storage only means that the form is not kept. */
function inSession<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
