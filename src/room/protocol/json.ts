import * as v from 'valibot';

/** Null for text that is not JSON of this shape. */
export function parseJson<Value>(
  schema: v.GenericSchema<unknown, Value>,
  text: string | null,
): Value | null {
  try {
    return v.parse(schema, JSON.parse(text ?? ''));
  } catch {
    return null;
  }
}
