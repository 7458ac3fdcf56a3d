services:
  riftstory:
    build: .
    # Discord resets a token that starts 1,000 sessions in a day. A bad token starts none, and
    # the bot waits before it takes the day's last ones, so restarting without end is safe.
    restart: unless-stopped
    stop_grace_period: 30s
    env_file:
      - path: .env
        required: false
    environment:
      RIFTSTORY_DATA_DIR: /data
    volumes:
      - data:/data

volumes:
  data:
