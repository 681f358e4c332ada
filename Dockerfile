# This file has not been run: the project is tested on machines without a Docker engine.
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
# For `bleep --version`, since the history is not copied.
ARG BLEEP_COMMIT
RUN npm ci --ignore-scripts && npm run build && npm ci --omit=dev --workspaces=false --ignore-scripts

FROM node:22-bookworm-slim
ENV NODE_ENV=production HOST=0.0.0.0 DATA_DIR=/data
WORKDIR /app
COPY --from=build /source/package.json /source/LICENSE /source/packages/filter-engine/NOTICES.md ./
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/dist dist
RUN install -d -o node -g node -m 700 /data && ln -s /app/dist/cli/bleep.js /usr/local/bin/bleep
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.BOT_PORT || process.env.PORT || 3000}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["bleep"]
CMD ["start"]
