CREATE TABLE imported_row (
  project_id uuid NOT NULL,
  item_id uuid NOT NULL,
  fingerprint text NOT NULL,
  row_id text NOT NULL,
  title text NOT NULL,
  file text NOT NULL,
  version integer NOT NULL,
  PRIMARY KEY (project_id, item_id),
  FOREIGN KEY (project_id, item_id) REFERENCES item (project_id, id)
);

CREATE TABLE upload (
  id uuid PRIMARY KEY,
  project_id uuid NOT NULL REFERENCES project,
  name text NOT NULL,
  bytes bytea NOT NULL,
  expires_at timestamptz(3) NOT NULL
);
