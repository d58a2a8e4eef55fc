# Wordled on the internet. Its settings go into a file `.env` beside this one: see docs/hosting.md.
services:
  wordled:
    build: .
    image: wordled
    restart: unless-stopped
    env_file: .env
    environment:
      # Required, since Docker can make a stranger look like a caller from the home network. With
      # a domain, port 80 only sends browsers on to HTTPS.
      WORDLE_DOMAIN: ${WORDLE_DOMAIN:?put WORDLE_DOMAIN=NAME into the file .env}
    ports: ["80:80", "443:443", "2222:2222"]
    volumes: ["state:/data"]
    stop_grace_period: 40s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    sysctls: ["net.ipv4.ip_unprivileged_port_start=0"]

volumes:
  state:
