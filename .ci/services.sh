# PostgreSQL with pgvector, and Redis, from conda-forge, on loopback; and the Node.js of the Dockerfile.
# Each function takes a scratch folder.

install_services() {
  micromamba create --yes --quiet --prefix "$1/env" --channel conda-forge postgresql pgvector redis-server
  local major
  major=$(sed -n 's/^FROM node:\([0-9]*\).*/\1/p' Dockerfile | tail -1)
  micromamba create --yes --quiet --prefix "$1/node" --channel conda-forge "nodejs=$major"
}

# Only Debian has PgBouncer. It is unpacked, since installing it would also set up a service.
unpack_pgbouncer() (
  install -d -m 777 "$1/bouncer" && cd "$1/bouncer"
  apt-get update -qq
  apt-get download -qq pgbouncer $(apt-get install --simulate --no-install-recommends pgbouncer | awk '/^Inst lib/ { print $2 }')
  for package in *.deb; do dpkg --extract "$package" .; done
  printf '#!/bin/sh\nLD_LIBRARY_PATH=%s exec %s "$@"\n' "$PWD/usr/lib/$(uname -m)-linux-gnu" "$PWD/usr/sbin/pgbouncer" >pgbouncer
  chmod +x pgbouncer
)

# PostgreSQL refuses to run as root.
unprivileged() {
  if [ "$(id -u)" = 0 ]; then runuser -u nobody -- "$@"; else "$@"; fi
}

free_port() {
  node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })'
}

start_services() {
  local bin=$1/env/bin data=$1/data port redis_port
  port=$(free_port)
  redis_port=$(free_port)
  install -d -m 777 "$data"
  (
    cd "$data"
    unprivileged "$bin/initdb" -D postgres -U qri -A trust -E UTF8 --locale=C.UTF-8 >/dev/null
    unprivileged "$bin/pg_ctl" -D postgres -l postgres.log -w start \
      -o "-p $port -k $data -c listen_addresses=127.0.0.1 -c max_connections=300"
    "$bin/redis-server" --port "$redis_port" --bind 127.0.0.1 --save '' --daemonize yes --pidfile "$data/redis.pid"
  )
  services_database_url=postgres://qri@127.0.0.1:$port/postgres
  services_redis_url=redis://127.0.0.1:$redis_port
}

stop_services() {
  local data=$1/data
  if [ -f "$data/redis.pid" ]; then kill "$(cat "$data/redis.pid")"; fi
  if [ -f "$data/postgres/postmaster.pid" ]; then
    (cd "$data" && unprivileged "$1/env/bin/pg_ctl" -D postgres -m fast -w stop)
  fi
}
