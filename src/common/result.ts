/** The outcome of something that may be refused. Errors are codes or data that a screen words. */
export type Result<Value, Error> = { ok: true; value: Value } | { ok: false; error: Error };

export function succeed<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function fail<const Error>(error: Error): Result<never, Error> {
  return { ok: false, error };
}

/** For results that only a bug can make fail. */
export function unwrap<Value>(result: Result<Value, unknown>): Value {
  if (!result.ok) throw new Error(`Unexpected refusal: ${JSON.stringify(result.error)}`);
  return result.value;
}
