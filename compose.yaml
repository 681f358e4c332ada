# Bleep with PostgreSQL and Redis. Fill in .env first: Discord's four settings, SECRET_KEY and POSTGRES_PASSWORD.
# This file has not been run: the project is tested on machines without a Docker engine.
services:
  bleep:
    # Set BLEEP_IMAGE to a published image, or build one with --build.
    image: ${BLEEP_IMAGE:-bleep}
    build:
      context: .
      args:
        - BLEEP_COMMIT
    init: true
    env_file: .env
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Set DISCORD_TOKEN in .env, or try the sandbox with npm start}
      DATABASE_URL: postgres://bleep:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres:5432/bleep
      REDIS_URL: redis://redis:6379
      DATA_DIR: /data
      HOST: 0.0.0.0
      PORT: "3000"
    volumes:
      # The spool, and the key if SECRET_KEY is not set.
      - data:/data
    ports:
      # For a proxy on this machine, which adds HTTPS.
      - 127.0.0.1:3000:3000
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_started
    restart: unless-stopped
    stop_grace_period: 40s

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: bleep
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, bleep]
      interval: 5s
      retries: 12
    restart: unless-stopped

  redis:
    image: redis:7
    # It only passes events along, so it keeps nothing.
    command: [redis-server, --save, ""]
    restart: unless-stopped

volumes:
  data:
  postgres:
