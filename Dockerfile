FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts && find .next -mindepth 1 -maxdepth 1 ! -name standalone -exec rm -rf {} +

FROM node:22-bookworm-slim
WORKDIR /app
# The whole checkout, so that a hookledger.config.ts in it finds the files and packages that it imports.
COPY --from=build /app .
RUN ln -s /app/bin/hookledger.js /usr/local/bin/hookledger && install -d -o node /data
ENV NODE_ENV=production HOOKLEDGER_HOST=0.0.0.0 HOOKLEDGER_DATA_DIR=/data PORT=3000
USER node
EXPOSE 3000
HEALTHCHECK --start-period=30s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["hookledger"]
CMD ["start"]
