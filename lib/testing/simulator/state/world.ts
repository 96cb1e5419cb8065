import type { StripeObject } from "../shapes/fields.ts";
import { Account } from "./account.ts";
import { Clock } from "./clock.ts";
import type { Entry } from "./collection.ts";
import { EventLog } from "./event-log.ts";
import { Random } from "./random.ts";

export interface Stored extends Entry<StripeObject> {
  readonly account: Account;
  /** Oldest first; the last is `value`. */
  readonly versions: StripeObject[];
  deleted: boolean;
}

/** All that the simulated Stripe knows: a platform account, its connected accounts, their objects and events. */
export class World {
  readonly clock = new Clock();
  readonly log = new EventLog(this);
  readonly objects = new Map<string, Stored>();
  readonly accounts = new Map<string, Account>();
  /** Prices made for one purchase, which no list shows. */
  readonly inlinePrices = new Set<string>();
  readonly random: Random;
  readonly livemode: boolean;
  /** The account's default API version. */
  readonly apiVersion: string;
  readonly platform: Account;
  private sequence = 0;

  constructor(seed: string, livemode: boolean, apiVersion: string, accountId?: string) {
    this.random = new Random(seed);
    this.livemode = livemode;
    this.apiVersion = apiVersion;
    this.platform = this.openAccount(accountId);
    this.platform.create("account", { id: this.platform.id });
  }

  get mode(): "live" | "test" {
    return this.livemode ? "live" : "test";
  }

  openAccount(id = this.random.id("acct", 16)): Account {
    const account = new Account(this, id);
    this.accounts.set(account.id, account);
    return account;
  }

  nextSequence(): number {
    return this.sequence++;
  }
}
