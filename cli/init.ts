import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { HookledgerError } from "../lib/core/errors.ts";
import { findNextProject } from "./next-project.ts";

interface Template {
  /** Without its extension. */
  path: string;
  text: string;
  /** What to do by hand if the file exists. */
  otherwise: string;
  /** Another file that does the same job. */
  twin?: string;
}

const LEDGER: Template = {
  path: "lib/ledger",
  text: `import { createHookledger, onCustomer, onFulfillment } from "hookledger";

export const ledger = createHookledger({
  handlers: [
    // Runs when a purchase is paid, and when it is refunded or disputed.
    onFulfillment("deliver", async ({ fulfillment, once }) => {
      if (fulfillment.state !== "fulfilled") return \`Reversed: \${fulfillment.reason}\`;
      await once(fulfillment.id, fulfillment.email, (email) => console.log(\`Deliver the purchase to \${email}\`));
      return "Delivered";
    }),

    // Runs when anything about a customer's subscriptions changes.
    onCustomer("plan", async ({ customerId, hasAccess, write }) => {
      await write("access", () => console.log(\`Set the access of \${customerId} to \${hasAccess}\`));
      return hasAccess ? "Has access" : "Has no access";
    }),
  ],
});
`,
  otherwise: "It must export `ledger`, made by `createHookledger({ handlers })`.",
};

const ROUTE: Template = {
  path: "app/api/webhooks/stripe/route",
  twin: "pages/api/webhooks/stripe",
  text: `import { ledger } from "../../../../lib/ledger";

export const POST = ledger.webhook;
`,
  otherwise:
    "To have Hookledger take Stripe's deliveries, an App Router route needs: export const POST = ledger.webhook;",
};

const START = `if (process.env.NEXT_RUNTIME === "nodejs") await (await import("./lib/ledger")).ledger.start();`;

const INSTRUMENTATION: Template = {
  path: "instrumentation",
  text: `export async function register() {
  ${START}
}
`,
  otherwise: `Its register() needs: ${START}`,
};

const JOIN_INNGEST =
  "In your Inngest route, serve Hookledger's functions too: functions: [...yours, ...ledger.inngestFunctions(inngest)]";

function findFile(path: string): string | undefined {
  return ["ts", "tsx", "mts", "js", "jsx", "mjs"].map((extension) => `${path}.${extension}`).find(existsSync);
}

/** Returns what is left to do by hand, if anything. */
function write({ path, twin, text, otherwise }: Template, root: string): string[] {
  const existing = findFile(root + path) ?? (twin && findFile(root + twin));
  if (existing) {
    const isWired = /\bcreateHookledger\(|\bledger\.(webhook|start)\b/.test(readFileSync(existing, "utf8"));
    console.log(`Kept     ${existing}`);
    return isWired ? [] : [`${existing} was there already. ${otherwise}`];
  }
  const file = `${root}${path}.${existsSync("tsconfig.json") ? "ts" : "js"}`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, { flag: "wx" });
  console.log(`Created  ${file}`);
  return [];
}

export function init(): void {
  const project = findNextProject();
  if (!project) {
    const message =
      "There is no Next app in this folder: package.json does not name next. Run this in your app's folder. Outside a Next app, write a hookledger.config.ts and run `hookledger dev`.";
    throw new HookledgerError("invalid_project", message);
  }
  // Next reads src/ only if there is no app/ or pages/ beside it.
  const hasRoutes = (root: string): boolean => existsSync(`${root}app`) || existsSync(`${root}pages`);
  const root = !hasRoutes("") && hasRoutes("src/") ? "src/" : "";
  const usesInngest = project.has("inngest");
  const steps = [
    ...(project.has("hookledger") ? [] : ["Install the package: npm install hookledger"]),
    ...[LEDGER, ROUTE, ...(usesInngest ? [] : [INSTRUMENTATION])].flatMap((template) => write(template, root)),
    ...(usesInngest ? [JOIN_INNGEST, "Start Inngest's dev server: npx inngest-cli dev"] : []),
    "Start your app with a simulated Stripe: npx hookledger dev --simulator",
    "In another terminal, make a purchase: npx hookledger trigger purchase",
    `Write your handlers in ${findFile(root + LEDGER.path)}.`,
  ];
  console.log(`\nNext:\n${steps.map((step, index) => `  ${index + 1}. ${step}`).join("\n")}`);
}
