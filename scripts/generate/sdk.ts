import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

/** One method of the SDK that sends a request. */
export interface Operation {
  method: string;
  /** With `{name}` for each id. */
  path: string;
  isList: boolean;
  /** The `object` values that it returns, or lists. */
  returns: string[];
  params: ts.Type | undefined;
}

/** What the pinned SDK's declarations say of Stripe's API. */
export interface Sdk {
  checker: ts.TypeChecker;
  /** The type of each `object` value. */
  objects: Map<string, ts.Type>;
  /** The `object` values for which the SDK has a deleted form. */
  deletable: Set<string>;
  /** The `object` values that each event carries or, if it is thin, points to. */
  events: Map<string, string[]>;
  operations: Operation[];
}

const ENTRY = join(dirname(fileURLToPath(import.meta.resolve("stripe"))), "stripe.esm.node.d.ts");
const METHOD = /^ {4}(\w+)\(.*\) \{\n((?: {8}.*\n)+)/gm;
const REQUEST = /_makeRequest\('(\w+)', ['`](.+?)['`]/g;

export function membersOf(type: ts.Type): readonly ts.Type[] {
  return type.isUnion() ? type.types : [type];
}

/** The type of a field, without null and undefined. */
export function fieldOf(checker: ts.TypeChecker, type: ts.Type | undefined, name: string): ts.Type | undefined {
  const symbol = type?.getProperty(name);
  return symbol && checker.getNonNullableType(checker.getTypeOfSymbol(symbol));
}

function literalOf(checker: ts.TypeChecker, type: ts.Type, name: string): string | undefined {
  const field = fieldOf(checker, type, name);
  return field?.isStringLiteral() ? field.value : undefined;
}

/** The `object` values among the members of a union. */
export function objectNamesOf(checker: ts.TypeChecker, type: ts.Type | undefined): string[] {
  return [...new Set((type ? membersOf(type) : []).flatMap((member) => literalOf(checker, member, "object") ?? []))];
}

function resultOf(checker: ts.TypeChecker, method: ts.Type | undefined): ts.Type | undefined {
  const promise = method?.getCallSignatures()[0]?.getReturnType();
  return promise && checker.getAwaitedType(promise);
}

/** The declarations give a method's types, and the code beside them its address. */
function operationsOf(checker: ts.TypeChecker, resource: ts.ClassDeclaration): Operation[] {
  const code = readFileSync(resource.getSourceFile().fileName.replace(/\.d\.ts$/, ".js"), "utf8");
  const requests = [...code.matchAll(METHOD)].flatMap(([, name = "", body = ""]) =>
    [...body.matchAll(REQUEST)].map(([, method = "", path = ""]) => ({ name, method, path })),
  );
  return requests.map(({ name, method, path }) => {
    const type = fieldOf(checker, checker.getTypeAtLocation(resource), name);
    const result = resultOf(checker, type);
    const item = name.startsWith("list") ? fieldOf(checker, result, "data")?.getNumberIndexType() : undefined;
    const params = type?.getCallSignatures()[0]?.parameters.find((parameter) => parameter.name === "params");
    return {
      method,
      path: path.replace(/\$\{encodeURIComponent\((\w+)\)\}/g, "{$1}"),
      isList: item !== undefined,
      returns: objectNamesOf(checker, item ?? result),
      params: params && checker.getNonNullableType(checker.getTypeOfSymbol(params)),
    };
  });
}

export function readSdk(): Sdk {
  const program = ts.createProgram([ENTRY], { strict: true, types: [], lib: ["lib.es2022.d.ts"] });
  const checker = program.getTypeChecker();
  const sdk: Sdk = { checker, objects: new Map(), deletable: new Set(), events: new Map(), operations: [] };

  function readInterface(node: ts.InterfaceDeclaration, isEvent: boolean): void {
    const type = checker.getTypeAtLocation(node);
    const event = isEvent && literalOf(checker, type, "type");
    if (event && /^v[12]\./.test(event)) {
      sdk.events.set(event, objectNamesOf(checker, resultOf(checker, fieldOf(checker, type, "fetchRelatedObject"))));
    } else if (event) {
      sdk.events.set(event, objectNamesOf(checker, fieldOf(checker, fieldOf(checker, type, "data"), "object")));
    } else {
      const name = literalOf(checker, type, "object");
      if (name && node.name.text.startsWith("Deleted")) sdk.deletable.add(name);
      else if (name && !sdk.objects.has(name)) sdk.objects.set(name, type);
    }
  }

  for (const file of program.getSourceFiles().filter(({ fileName }) => fileName.includes("/esm/resources/"))) {
    for (const node of file.statements) {
      if (ts.isClassDeclaration(node) && node.heritageClauses) sdk.operations.push(...operationsOf(checker, node));
      if (ts.isInterfaceDeclaration(node)) readInterface(node, file.fileName.endsWith("/Events.d.ts"));
    }
  }
  return sdk;
}
