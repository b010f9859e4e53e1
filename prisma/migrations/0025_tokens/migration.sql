CREATE TABLE token (
  id uuid PRIMARY KEY,
  hash text NOT NULL UNIQUE,
  platform platform_name NOT NULL,
  workspace text NOT NULL,
  account text NOT NULL,
  installation text NOT NULL,
  name text NOT NULL,
  power text NOT NULL CHECK (power IN ('read', 'propose', 'feed')),
  project_id uuid REFERENCES project ON DELETE CASCADE,
  created_at timestamptz(3) NOT NULL,
  expires_at timestamptz(3),
  used_at timestamptz(3),
  spent integer NOT NULL DEFAULT 0,
  FOREIGN KEY (platform, workspace, account) REFERENCES identity ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE INDEX token_by_account ON token (account);

CREATE TABLE submission (
  id text PRIMARY KEY,
  token_id uuid NOT NULL REFERENCES token ON DELETE CASCADE,
  proposal_id uuid NOT NULL UNIQUE REFERENCES proposal ON DELETE CASCADE,
  key_hash text,
  request_hash text,
  UNIQUE (token_id, key_hash)
);
