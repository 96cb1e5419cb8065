import { existsSync } from "node:fs";
import type { NextConfig } from "next";

process.env.NEXT_TELEMETRY_DISABLED = "1";

const project = "./hookledger.config.ts";

const config: NextConfig = {
  // Stripe counts a redirect as a failure, and people do end the endpoint's address with a slash.
  skipTrailingSlashRedirect: true,
  // It costs a fifth of each delivery's time in Next. The proxy that ends TLS compresses better.
  compress: false,
  poweredByHeader: false,
  agentRules: false,
  images: { unoptimized: true },
  // `tsc` checks the source by itself. Checking here too would double every build.
  typescript: { ignoreBuildErrors: true },
  // PGlite finds files beside its own source.
  serverExternalPackages: ["@electric-sql/pglite", "@electric-sql/pglite-socket"],
  // What the package ships. Set only by the build, since `next start` objects to it.
  output: process.env.HOOKLEDGER_STANDALONE ? "standalone" : undefined,
  turbopack: {
    root: process.cwd(),
    resolveAlias: existsSync(project) ? { "#project": project } : {},
  },
  experimental: { agentUpgrade: false, authInterrupts: true },
};

export default config;
