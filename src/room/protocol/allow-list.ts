type Plain = string | number | boolean | null | undefined;
/** What a field holds, through any lists around it. */
type Held<Value> = Value extends Plain
  ? Value
  : Value extends Iterable<infer Item>
    ? Held<Item>
    : Value;
type Names<Value> = Value extends object ? keyof Value & string : never;
type Field<Value, Name> = Value extends unknown ? Held<Value[Name & keyof Value]> : never;
type PlainNames<Value> = {
  [Name in Names<Value>]: Field<Value, Name> extends Plain ? Name : never;
}[Names<Value>];

/** The names of plain fields, and for each field that holds objects a list of its own. */
export type Allowed<Value> = readonly (
  PlainNames<Value> | { [Name in Names<Value>]?: Allowed<Field<Value, Name>> }
)[];

type Fields = readonly (string | { readonly [name: string]: Fields })[];

function copy(value: unknown, fields: Fields): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Symbol.iterator in value) {
    return Array.from(value as Iterable<unknown>, (item) => copy(item, fields));
  }
  const source = value as Record<string, unknown>;
  const result: Record<string, unknown> = {};
  for (const field of fields) {
    if (typeof field === 'string') result[field] = copy(source[field], []);
    else
      for (const [name, inner] of Object.entries(field)) result[name] = copy(source[name], inner);
  }
  return result;
}

/**
 * Gives a function that copies only the named fields, at every depth, so a new field stays behind
 * until somebody lists it. The same value gives the same copy.
 */
export function allowList<Value extends object>(
  allowed: Allowed<Held<Value>>,
): (value: Value) => Value extends Iterable<unknown> ? object[] : object {
  const copies = new WeakMap<Value, unknown>();
  return (value) => {
    if (!copies.has(value)) copies.set(value, copy(value, allowed as Fields));
    return copies.get(value) as object[];
  };
}
