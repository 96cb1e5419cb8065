import { z } from "zod";
import type { OidcSettings } from "../core/settings/security.ts";
import { ROLES, type Role } from "./roles.ts";

export type Claims = Record<string, unknown>;

/** What the provider vouches for. */
export interface Identity {
  /** The issuer and its subject. Unlike an address, it is never given to someone else. */
  accountId: string;
  email: string;
  isInDomain: boolean;
  /** The highest that their groups give. */
  groupRole: Role | null;
}

/** Why someone whom the provider knows is not let in, by the code that the sign-in page is sent. */
const SSO_REFUSALS = {
  unverified: "The provider did not say that your e-mail address is verified, so it cannot be used here.",
  not_invited: "You have no invitation, and are in no domain or group that may sign in. Ask an admin to invite you.",
  other_account:
    "Your address belongs to a user with another account at the provider. Ask an admin to remove that user.",
  too_many_groups:
    "You are in more groups than the provider will list. Have it send only the groups of this application.",
  unreachable: "The provider could not be reached. Try again, or look in the server's log.",
};
export type SsoRefusal = keyof typeof SSO_REFUSALS;

/** The code comes from the page's address, so one that is not ours is shown only if it is a plain word. */
export function ssoRefusalInWords(code: string): string {
  if (Object.hasOwn(SSO_REFUSALS, code)) return SSO_REFUSALS[code as SsoRefusal];
  if (code === "access_denied") return "The provider did not sign you in to this application.";
  if (code.startsWith("state_")) return "That sign-in took too long, or began in another browser. Try again.";
  const cause = /^[a-z_]{1,40}$/.test(code) ? ` (${code})` : "";
  return `Single sign-on failed${cause}. Try again, or ask an admin to check its settings.`;
}

export function usesGroups({ groups }: OidcSettings): boolean {
  return Object.values(groups).some((names) => names.length > 0);
}

/** Entra never sends `email_verified`. Its `xms_edov` says that the address's domain was verified. */
function verification(claims: Claims): unknown {
  return claims.email_verified ?? claims.xms_edov;
}

/** Okta leaves these out of its ID token, and gives them at its userinfo endpoint. */
export function lacksClaims(oidc: OidcSettings, claims: Claims): boolean {
  return !claims.email || verification(claims) === undefined || (usesGroups(oidc) && !(oidc.groupsClaim in claims));
}

export function identityOf(oidc: OidcSettings, claims: Claims): Identity | SsoRefusal {
  const email = typeof claims.email === "string" ? claims.email.toLowerCase() : "";
  const isVerified = [true, "true", "1"].includes(verification(claims) as string);
  // Lower-casing turns some letters that are not ASCII into ones that are, so the address is checked as it came.
  if (!isVerified || !z.email().safeParse(claims.email).success) return "unverified";
  if (usesGroups(oidc) && oidc.groupsClaim in Object(claims._claim_names)) return "too_many_groups";
  const groups: unknown[] = [claims[oidc.groupsClaim]].flat();
  // Anyone can make a private Google account with a company's address, and keeps it on leaving. Only `hd` tells them apart.
  const isPrivate = String(claims.iss).endsWith("accounts.google.com") && !claims.hd;
  return {
    accountId: `${claims.iss} ${claims.sub}`,
    email,
    isInDomain: !isPrivate && oidc.domains.includes(email.slice(email.lastIndexOf("@") + 1)),
    groupRole: ROLES.findLast((role) => oidc.groups[role].some((name) => groups.includes(name))) ?? null,
  };
}
