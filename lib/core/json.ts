type Plain = string | number | boolean | null | undefined;
type Dropped = symbol | ((...args: never[]) => unknown);

/** The SDK hangs `lastResponse` on what it returns, where JSON does not see it. A client secret is never stored. */
type Fields<T> = {
  [Key in keyof T as Key extends "lastResponse" | "client_secret" | symbol
    ? never
    : T[Key] extends Dropped
      ? never
      : Key]: Json<T[Key]>;
};

/** What is left of a `T` that was stored as JSON. A `Date` or a `Decimal` becomes a string, and methods are gone. */
export type Json<T> = unknown extends T
  ? T
  : T extends Plain
    ? T
    : T extends { toJSON(): infer Encoded }
      ? Json<Encoded>
      : T extends Dropped | bigint
        ? undefined
        : T extends readonly (infer Item)[]
          ? number extends T["length"]
            ? Json<Item>[]
            : { [Index in keyof T]: Json<T[Index]> }
          : T extends ReadonlyMap<unknown, unknown> | ReadonlySet<unknown>
            ? Record<never, never>
            : T extends object
              ? Fields<T>
              : T;
