import { parseInput, refuseInput, typedText } from "../../core/input.ts";

/** The query of an address. */
export type Params = Record<string, string | string[] | undefined>;

const MAX_LENGTH = 600;

/** A parameter's text, or undefined when it is absent or blank. */
export function textParam(params: Params, name: string): string | undefined {
  const value = params[name];
  if (Array.isArray(value)) refuseInput(`The address gives “${name}” more than once. Keep one.`);
  return value?.trim() ? parseInput(typedText(`“${name}” filter`, MAX_LENGTH), value) : undefined;
}

export function choiceParam<Choice extends string>(
  params: Params,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const text = textParam(params, name)?.toLowerCase();
  if (text === undefined) return undefined;
  return choices.find((choice) => choice === text) ?? refuseInput(`“${name}” is one of ${choices.join(", ")}.`);
}
