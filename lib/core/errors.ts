/** An error that we raise on purpose. Its message is written for the person who will read it. */
export class HookledgerError extends Error {
  override readonly name = "HookledgerError";
  readonly code: string;
  /** Trying again cannot help. */
  readonly permanent: boolean;

  constructor(code: string, message: string, options: { cause?: unknown; permanent?: boolean } = {}) {
    super(message, { cause: options.cause });
    this.code = code;
    this.permanent = options.permanent ?? false;
  }
}

/** Matches by name, because a module can load several times in one process. */
export function isHookledgerError(error: unknown, ...codes: string[]): error is HookledgerError {
  if (!(error instanceof Error) || error.name !== "HookledgerError") return false;
  return codes.length === 0 || codes.includes((error as HookledgerError).code);
}

export const HIDDEN_SECRET = "[secret]";

const MAX_MESSAGE_LENGTH = 2000;
const SECRETS =
  /\b(?:(?:sk|rk)_(?:live|test|org)|whsec|[a-z]+_\w{1,200}?_secret)_[\w*+/=-]+|(?<=:\/\/[^\s:/@]{0,200}:)[^\s@/]+(?=@)/g;

/** The whole text, with whatever looks like a key, a signing secret, a client secret or a password hidden. */
export function hideSecrets(text: string): string {
  return text.replace(SECRETS, HIDDEN_SECRET);
}

/** Text that is fit to store, log or show: bounded, and without keys, signing secrets, client secrets or passwords. */
export function withoutSecrets(text: string): string {
  return hideSecrets(text.slice(0, 2 * MAX_MESSAGE_LENGTH)).slice(0, MAX_MESSAGE_LENGTH);
}

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return withoutSecrets(String(error));
  const cause = error.cause instanceof Error && !isHookledgerError(error) ? `: ${error.cause.message}` : "";
  return withoutSecrets(`${error.message.trim() || error.name}${cause}`);
}

const MAX_CAUSES = 4;
const MAX_FRAMES = 30;

function chainOf(error: Error, headingOf: (error: Error) => string, depth = 0): string {
  const frames = String(error.stack)
    .replace(error.message, "")
    .split("\n")
    .filter((line) => line.startsWith("    at "));
  const own = [headingOf(error), ...frames.slice(0, MAX_FRAMES)].map(withoutSecrets).join("\n");
  const cause: unknown = error.cause ?? (error instanceof AggregateError ? error.errors[0] : undefined);
  return cause instanceof Error && depth < MAX_CAUSES
    ? `${own}\nCaused by ${chainOf(cause, headingOf, depth + 1)}`
    : own;
}

/** The stack of an error and of its causes, without secrets. A long message is cut, and never the frames after it. */
export function stackOf(error: unknown): string {
  return error instanceof Error ? chainOf(error, ({ name, message }) => `${name}: ${message}`) : messageOf(error);
}

/** The same without messages, which can name a person. */
export function framesOf(error: unknown): string | undefined {
  return error instanceof Error ? chainOf(error, ({ name }) => name) : undefined;
}

export function codeOf(error: unknown): string {
  return isHookledgerError(error) ? error.code : "error";
}
