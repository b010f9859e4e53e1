CREATE TABLE pass (
  hash text PRIMARY KEY,
  kind text NOT NULL CHECK (kind IN ('link', 'session')),
  person_id uuid NOT NULL REFERENCES person,
  expires_at timestamptz(3) NOT NULL
);
