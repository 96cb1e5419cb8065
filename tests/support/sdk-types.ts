import ts from "typescript";
import { fieldOf, membersOf, type Operation, readSdk } from "../../scripts/generate/sdk.ts";

export const sdk = readSdk();
const { checker } = sdk;

function fitsScalar(value: unknown, type: ts.Type): boolean {
  if (value === null) return Boolean(type.flags & ts.TypeFlags.Null);
  if (type.isLiteral()) return type.value === value;
  if (typeof value === "boolean") return checker.typeToString(type) === String(value);
  if (typeof value === "number") return Boolean(type.flags & ts.TypeFlags.Number);
  // The SDK makes a Decimal of what Stripe sends as a string.
  return checker.typeToString(type) === "Decimal" || checker.isTypeAssignableTo(type, checker.getStringType());
}

function againstMember(value: unknown, type: ts.Type, path: string): string[] | undefined {
  if (type.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown)) return [];
  if (typeof value !== "object" || value === null) return fitsScalar(value, type) ? [] : undefined;
  if (!(type.flags & ts.TypeFlags.Object) || checker.isArrayType(type) !== Array.isArray(value)) return undefined;
  if (Array.isArray(value)) return value.flatMap((item) => mismatches(item, type.getNumberIndexType(), `${path}[]`));
  const lacking = type
    .getProperties()
    .filter(({ name, flags }) => !(flags & ts.SymbolFlags.Optional) && !(name in value));
  const fields = Object.entries(value).flatMap(([name, child]) => {
    const symbol = type.getProperty(name);
    const declared = symbol ? checker.getTypeOfSymbol(symbol) : type.getStringIndexType();
    return declared ? mismatches(child, declared, `${path}.${name}`) : `${path}.${name} is not declared`;
  });
  return [...lacking.map(({ name }) => `${path}.${name} is missing`), ...fields];
}

/** Each way in which JSON is not of a type of the SDK. Of a union, the closest member counts. */
export function mismatches(value: unknown, type: ts.Type, path: string): string[] {
  const results = membersOf(type).map((member) => againstMember(value, member, path));
  const [closest] = results.filter(Boolean).sort((a, b) => a.length - b.length);
  return closest ?? [`${path} cannot be ${JSON.stringify(value)?.slice(0, 40)}`];
}

/** The SDK's method for a request, whose path has either ids or `:id` in it. */
export function operationFor(method: string, path: string): Operation | undefined {
  const fits = (one: Operation) => new RegExp(`^${one.path.replace(/\{\w+\}/g, "[^/]+")}$`).test(path);
  return sdk.operations.find((one) => one.method === method && fits(one));
}

/** Whether a method has the parameter at a dotted path, such as `created.gte`. */
export function takesParameter({ params }: Operation, path: string): boolean {
  const step = (types: ts.Type[], name: string) =>
    types.flatMap(membersOf).flatMap((type) => fieldOf(checker, type, name) ?? []);
  return path.split(".").reduce(step, params ? [params] : []).length > 0;
}
