// A serverless function loads a route at its first request.
export default {
  agentRules: false,
  typescript: { ignoreBuildErrors: true },
  experimental: { preloadEntriesOnStart: false },
};
