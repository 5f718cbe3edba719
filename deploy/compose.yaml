# Dilim and PostgreSQL, for a proxy on the host. The values come from .env beside this file.
name: dilim

services:
  dilim:
    build: ..
    command: [serve, --host, 0.0.0.0, --workers, "${WORKERS:-2}"]
    environment:
      DILIM_URL: ${DILIM_URL:?such as https://quiz.example.org}
      # Without it, a generated password would be shown in the container's log.
      DILIM_ADMIN_PASSWORD: ${DILIM_ADMIN_PASSWORD:?the first password of admin}
      # The host reaches the container from one of Docker's own networks.
      DILIM_TRUSTED_PROXIES: 172.16.0.0/12,192.168.0.0/16
      DATABASE_URL: postgres://dilim@database/dilim
      PGPASSWORD: ${POSTGRES_PASSWORD:?any long random text}
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: dilim
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?any long random text}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, dilim]
      interval: 5s
      retries: 20
    restart: unless-stopped

volumes:
  data:
  database:
