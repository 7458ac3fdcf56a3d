services:
  riftstory:
    build: .
    # Bounded, because Discord resets a token that signs in 1,000 times in a day.
    restart: on-failure:10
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
