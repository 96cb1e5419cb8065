/** A restricted key may not read its own account, but Stripe's refusal names it. */
export function accountNamedBy(refusal: Error): string | undefined {
  return /\bacct_\w+/.exec(refusal.message)?.[0];
}
