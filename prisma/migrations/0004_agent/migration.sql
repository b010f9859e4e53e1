CREATE TABLE interaction (
  seq bigserial PRIMARY KEY,
  project_id uuid NOT NULL REFERENCES project,
  at timestamptz(3) NOT NULL,
  trace jsonb NOT NULL
);

CREATE TABLE token_use (
  project_id uuid NOT NULL REFERENCES project,
  day date NOT NULL,
  shard integer NOT NULL,
  tokens bigint NOT NULL,
  PRIMARY KEY (project_id, day, shard)
);
