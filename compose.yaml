# `docker compose up -d --build` runs the bot on SQLite. For PostgreSQL, see the end of .env.example.
name: bivouac

services:
  bot:
    build: .
    env_file: .env
    volumes:
      - data:/app/data
    init: true
    restart: unless-stopped
    # Time to answer the commands under way.
    stop_grace_period: 45s
    depends_on:
      postgres:
        condition: service_healthy
        required: false
    logging: &logging
      driver: local
      options:
        max-size: 10m
        max-file: "3"

  postgres:
    profiles: [postgres]
    image: postgres:15
    environment:
      POSTGRES_USER: bivouac
      POSTGRES_DB: bivouac
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=bivouac]
      interval: 5s
      retries: 12
    logging: *logging

volumes:
  data:
  postgres:
