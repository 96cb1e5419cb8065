/** `past_due` and `checkout.session` as words. */
export function inWords(name: string): string {
  return name.replace(/[_.]/g, " ");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentenceCase(name: string): string {
  return capitalised(inWords(name));
}

export function formatCount(count: number): string {
  return count.toLocaleString("en-US", { maximumFractionDigits: 1 });
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

export function howOften(count: number): string {
  return [undefined, "once", "twice"][count] ?? plural(count, "time");
}

/** Ends a text that someone else wrote with exactly one stop. */
export function withStop(text: string): string {
  return /[.!?…]$/.test(text.trimEnd()) ? text.trimEnd() : `${text.trimEnd()}.`;
}

export function shortened(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength - 1).toWellFormed()}…` : text;
}
