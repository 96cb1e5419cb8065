import { readdirSync } from "node:fs";

/** The rows of docs/architecture.md. A folder imports only from rows above its own. */
const LAYERS = [
  ["core"],
  ["auth"],
  ["stripe"],
  ["pipeline"],
  ["runs"],
  ["inspect"],
  ["operations"],
  ["api", "runner"],
  ["instance"],
  ["testing"],
];

const CONSOLE_LIBRARIES =
  "node_modules/(@asteasolutions|better-auth|csv-stringify|d3-scale|geist|hono|lucide-react|next|prom-client|react|react-dom|uqr)/";

const folders = readdirSync(new URL("lib", import.meta.url), { withFileTypes: true }).filter((it) => it.isDirectory());
const unlisted = folders.find(({ name }) => !LAYERS.flat().includes(name));
if (unlisted) throw new Error(`lib/${unlisted.name} is in no layer. Move it into one.`);

const layerRules = LAYERS.flatMap((row, index) =>
  row.map((folder) => ({
    name: `${folder}-imports-only-from-above`,
    severity: "error",
    from: { path: `^lib/${folder}/` },
    // The last two rows give a team's config the package's own entry point.
    to: {
      path: "^lib/",
      pathNot: [
        `^lib/(${[...LAYERS.slice(0, index).flat(), folder].join("|")})/`,
        ...(index >= LAYERS.length - 2 ? ["^lib/index[.]ts$"] : []),
      ],
    },
  })),
);

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    ...layerRules,
    {
      name: "no-cycles-between-subfolders",
      scope: "folder",
      severity: "error",
      from: { path: "^lib/[^/]+/." },
      to: { circular: true },
    },
    {
      name: "no-cycles-between-files",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    {
      name: "lib-knows-no-adapter",
      comment: "lib/ is the product. The adapters call it, never the reverse. Its index lists the whole package.",
      severity: "error",
      from: { path: "^lib/", pathNot: "^lib/index[.]ts$" },
      to: { path: "^(app|cli|inngest|sdk)/" },
    },
    {
      name: "lib-knows-no-framework",
      severity: "error",
      from: { path: "^lib/" },
      to: { path: "node_modules/(next|inngest|react|react-dom|commander)/" },
    },
    {
      name: "simulator-stays-out-of-production",
      comment: "Only `demo`, `dev`, `trigger` and `hookledger/testing` use the simulator.",
      severity: "error",
      from: { pathNot: "^(lib/testing/|cli/(demo|dev|trigger))" },
      to: { path: "^lib/testing/" },
    },
    {
      name: "product-ships-without-tooling",
      comment: "An installed package has no tests, scripts or development dependencies.",
      severity: "error",
      from: {},
      to: { path: "^(tests|scripts)/" },
    },
    {
      name: "sdk-needs-no-console",
      comment: "A team's app imports the engine, and nothing of the console or its sign-in.",
      severity: "error",
      from: { path: "^lib/index[.]ts$" },
      to: { path: CONSOLE_LIBRARIES, reachable: true },
    },
    {
      name: "product-ships-without-dev-dependencies",
      comment: "The console's libraries are the exception, because they are built into it.",
      severity: "error",
      from: {},
      to: {
        dependencyTypes: ["npm-dev"],
        dependencyTypesNot: ["type-only"],
        pathNot: ["node_modules/@types/", CONSOLE_LIBRARIES],
      },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules|^lib/core/db/generated/|^(tests|scripts)/" },
    exclude: { path: "^lib/core/db/generated/" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "require", "node", "default"] },
  },
};
