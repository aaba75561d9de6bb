# The full image has the compiler that better-sqlite3 needs when it finds no prebuilt binary.
FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/migrations migrations
COPY --from=build /app/forces forces
RUN chmod +x dist/src/main.js \
  && ln -s /app/dist/src/main.js /usr/local/bin/voidwarden \
  && install -d -o node -g node -m 0700 /data

USER node
# The database is data/voidwarden.db below this.
WORKDIR /data
VOLUME /data
CMD ["voidwarden"]
