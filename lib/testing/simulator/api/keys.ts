import type { Account } from "../state/account.ts";
import { resourceOf } from "../state/resources.ts";
import type { World } from "../state/world.ts";
import { ApiError } from "./answers.ts";

/** Types are `object` values, "event" or "webhook_endpoint". */
export interface Restrictions {
  /** It may neither read nor write these. */
  deny?: readonly string[];
  /** It may read these, and do nothing else. */
  readOnly?: readonly string[];
  /** Refusals are in Stripe's newer words, which name the permission as the Dashboard does and have no `rak_`. */
  newerErrors?: boolean;
}

/** Who may read what. */
export class Keys {
  readonly secret: string;
  readonly revoked = new Set<string>();
  private readonly world: World;
  private readonly restrictions = new Map<string, Restrictions>();

  constructor(world: World, secret?: string) {
    this.world = world;
    this.secret = this.issue("sk", {}, secret);
  }

  issue(
    prefix: "sk" | "rk",
    restrictions: Restrictions,
    key = this.world.random.id(`${prefix}_${this.world.mode}`, 48),
  ): string {
    this.restrictions.set(key, restrictions);
    return key;
  }

  authenticate(key: string, accountId: string): Account {
    if (!key) throw new ApiError(401, "You did not provide an API key.");
    if (!this.restrictions.has(key)) throw new ApiError(401, `Invalid API Key provided: ${masked(key)}`);
    if (this.revoked.has(key))
      throw new ApiError(401, `Expired API Key provided: ${masked(key)}`, { code: "api_key_expired" });
    const account = this.world.accounts.get(accountId);
    if (account && !account.disconnected) return account;
    throw new ApiError(
      403,
      `The provided key '${masked(key)}' does not have access to account '${accountId}' (or that account does not exist). Application access may have been revoked.`,
      { code: "account_invalid" },
    );
  }

  authorize(key: string, account: Account, type: string, access: "read" | "write"): void {
    const { deny, readOnly, newerErrors } = this.restrictions.get(key) ?? {};
    if (!deny?.includes(type) && (!readOnly || (access === "read" && readOnly.includes(type)))) return;
    const resource = resourceOf(type).permission ?? type.replaceAll(".", "_");
    const refusal = `The provided key '${masked(key)}' does not have the required permissions for this endpoint on account '${account.id}'.`;
    if (!newerErrors) {
      const permission = `rak_${resource}_${access}`;
      throw new ApiError(403, `${refusal} Having the '${permission}' permission would allow this request to continue.`);
    }
    const label = `${resource}s ${access}`.replaceAll("_", " ").replace(/\b\w/g, (first) => first.toUpperCase());
    throw new ApiError(
      403,
      `Permission denied. ${refusal} Enabling ${label} ('${resource}_${access}') permissions on this key would allow this request to continue.`,
      { code: "more_permissions_required" },
    );
  }
}

function masked(key: string): string {
  return `${key.slice(0, 8)}${"*".repeat(Math.max(key.length - 12, 4))}${key.slice(-4)}`;
}
