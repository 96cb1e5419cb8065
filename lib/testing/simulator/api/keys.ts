import type { Account } from "../state/account.ts";
import { resourceOf } from "../state/resources.ts";
import type { World } from "../state/world.ts";
import { ApiError } from "./answers.ts";

/** Who may read what. */
export class Keys {
  readonly secret: string;
  readonly revoked = new Set<string>();
  private readonly world: World;
  private readonly deniedTypes = new Map<string, readonly string[]>();

  constructor(world: World) {
    this.world = world;
    this.secret = this.issue("sk", []);
  }

  issue(prefix: "sk" | "rk", deny: readonly string[]): string {
    const key = this.world.random.id(`${prefix}_${this.world.mode}`, 48);
    this.deniedTypes.set(key, deny);
    return key;
  }

  authenticate(key: string, accountId: string): Account {
    if (!key) throw new ApiError(401, "You did not provide an API key.");
    if (!this.deniedTypes.has(key)) throw new ApiError(401, `Invalid API Key provided: ${masked(key)}`);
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
    if (!this.deniedTypes.get(key)?.includes(type)) return;
    const permission = `rak_${resourceOf(type).permission ?? type.replaceAll(".", "_")}_${access}`;
    throw new ApiError(
      403,
      `The provided key '${masked(key)}' does not have the required permissions for this endpoint on account '${account.id}'. Having the '${permission}' permission would allow this request to continue.`,
    );
  }
}

function masked(key: string): string {
  return `${key.slice(0, 8)}${"*".repeat(Math.max(key.length - 12, 4))}${key.slice(-4)}`;
}
