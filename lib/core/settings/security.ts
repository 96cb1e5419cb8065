import { z } from "zod";
import { address, flag, isLoopback, list, whole } from "./values.ts";

export interface OidcSettings {
  issuer: string;
  clientId: string;
  clientSecret: string;
  /** What the sign-in page calls the provider. */
  name: string;
  /** Anyone with a verified address at one of these may sign in. */
  domains: string[];
  /** A member of one of these may sign in, and has at least its role. */
  groups: { support: string[]; engineer: string[]; admin: string[] };
  groupsClaim: string;
}

export interface SecuritySettings {
  signIn: { passwords: boolean; oidc?: OidcSettings };
  /** What one API token may ask for in a minute: requests in all, and those that read Stripe. */
  apiLimits: { requests: number; reads: number };
}

const domain = z
  .string()
  .transform((text) => text.toLowerCase().replace(/^@/, ""))
  .refine((text) => z.regexes.domain.test(text), "use domains such as example.com, with commas between");

/** Only commas divide them, because a group's name can hold spaces. */
const groups = z
  .string()
  .transform((text) => text.split(",").flatMap((name) => name.trim() || []))
  .optional();

const schema = z.object({
  HOOKLEDGER_OIDC_ISSUER: address("https://accounts.google.com")
    .transform((url) => url.replace(/\/(\.well-known\/openid-configuration)?$/, ""))
    .optional(),
  HOOKLEDGER_OIDC_CLIENT_ID: z.string().optional(),
  HOOKLEDGER_OIDC_CLIENT_SECRET: z.string().optional(),
  HOOKLEDGER_OIDC_NAME: z.string().max(40, "use at most 40 characters").optional(),
  HOOKLEDGER_OIDC_DOMAINS: list(domain).optional(),
  HOOKLEDGER_OIDC_SUPPORT_GROUPS: groups,
  HOOKLEDGER_OIDC_ENGINEER_GROUPS: groups,
  HOOKLEDGER_OIDC_ADMIN_GROUPS: groups,
  HOOKLEDGER_OIDC_GROUPS_CLAIM: z.string().optional(),
  HOOKLEDGER_PASSWORDS: flag.default(true),

  HOOKLEDGER_API_REQUESTS_PER_MINUTE: whole(1, 100_000_000).default(30_000),
  HOOKLEDGER_API_READS_PER_MINUTE: whole(1, 100_000_000).default(300),
});

export const SECURITY_VARIABLES = schema.shape;
type SecurityVariables = z.output<typeof schema>;

const NEEDED = ["HOOKLEDGER_OIDC_ISSUER", "HOOKLEDGER_OIDC_CLIENT_ID", "HOOKLEDGER_OIDC_CLIENT_SECRET"] as const;

/** Values that are each valid but wrong together. */
export function* securityConflicts(env: SecurityVariables): Generator<string> {
  const given = Object.entries(env).find(([name, value]) => name.startsWith("HOOKLEDGER_OIDC_") && value)?.[0];
  for (const name of NEEDED) if (given && !env[name]) yield `${name}: set it too, or remove ${given}`;
  const issuer = env.HOOKLEDGER_OIDC_ISSUER;
  if (issuer?.startsWith("http:") && !isLoopback(issuer)) yield "HOOKLEDGER_OIDC_ISSUER: use an https address";
  if (!env.HOOKLEDGER_PASSWORDS && !given) {
    yield "HOOKLEDGER_PASSWORDS: nobody could sign in; set up single sign-on with HOOKLEDGER_OIDC_ISSUER first";
  }
}

function oidcFrom(env: SecurityVariables): OidcSettings | undefined {
  const [issuer, clientId, clientSecret] = NEEDED.map((name) => env[name]);
  if (!issuer || !clientId || !clientSecret) return undefined;
  return {
    issuer,
    clientId,
    clientSecret,
    name: env.HOOKLEDGER_OIDC_NAME ?? "single sign-on",
    domains: env.HOOKLEDGER_OIDC_DOMAINS ?? [],
    groups: {
      support: env.HOOKLEDGER_OIDC_SUPPORT_GROUPS ?? [],
      engineer: env.HOOKLEDGER_OIDC_ENGINEER_GROUPS ?? [],
      admin: env.HOOKLEDGER_OIDC_ADMIN_GROUPS ?? [],
    },
    groupsClaim: env.HOOKLEDGER_OIDC_GROUPS_CLAIM ?? "groups",
  };
}

export function securityFrom(env: SecurityVariables): SecuritySettings {
  return {
    signIn: { passwords: env.HOOKLEDGER_PASSWORDS, oidc: oidcFrom(env) },
    apiLimits: { requests: env.HOOKLEDGER_API_REQUESTS_PER_MINUTE, reads: env.HOOKLEDGER_API_READS_PER_MINUTE },
  };
}
