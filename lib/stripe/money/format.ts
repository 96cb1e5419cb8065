/**
 * How many of an amount's digits Stripe means as decimals. `Intl` cannot say: it gives none for ISK, UGX, HUF and
 * others that Stripe sends times 100.
 */
const NO_DECIMALS = new Set("bif clp djf gnf jpy kmf krw mga pyg rwf vnd vuv xaf xof xpf".split(" "));
const THREE_DECIMALS = new Set("bhd jod kwd omr tnd".split(" "));

function decimalsOf(currency: string): number {
  if (NO_DECIMALS.has(currency)) return 0;
  return THREE_DECIMALS.has(currency) ? 3 : 2;
}

/** An amount in Stripe's minor units, as people write it. No digit is rounded away. */
export function formatMoney(amount: number | bigint, currency: string): string {
  const decimals = decimalsOf(currency.toLowerCase());
  const exact = `${amount}e-${decimals}` as `${number}`;
  // `Intl` refuses a code such as `usdc`.
  if (!/^[a-z]{3}$/i.test(currency)) {
    return `${new Intl.NumberFormat("en", { minimumFractionDigits: decimals }).format(exact)} ${currency.toUpperCase()}`;
  }
  const usual = new Intl.NumberFormat("en", { style: "currency", currency }).resolvedOptions().minimumFractionDigits;
  const whole = usual === 0 && BigInt(amount) % 10n ** BigInt(decimals) === 0n;
  const digits = whole ? 0 : decimals;
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return new Intl.NumberFormat("en", { style: "currency", currency, ...options }).format(exact);
}
