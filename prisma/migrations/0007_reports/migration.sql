CREATE TABLE digest (
  project_id uuid NOT NULL REFERENCES project,
  target text NOT NULL,
  place jsonb,
  weekday integer NOT NULL CHECK (weekday BETWEEN 1 AND 7),
  minute integer NOT NULL CHECK (minute BETWEEN 0 AND 1439),
  timed_at timestamptz(3) NOT NULL,
  last_day text NOT NULL DEFAULT '',
  covered_to timestamptz(3),
  PRIMARY KEY (project_id, target)
);

CREATE TABLE review (
  id uuid PRIMARY KEY,
  project_id uuid NOT NULL REFERENCES project,
  channel text NOT NULL,
  place jsonb NOT NULL,
  audience audience NOT NULL,
  card_id text NOT NULL,
  agenda text[] NOT NULL,
  beyond integer NOT NULL,
  position integer NOT NULL DEFAULT 0,
  saving uuid,
  minutes jsonb NOT NULL DEFAULT '[]',
  ended boolean NOT NULL DEFAULT false,
  created_at timestamptz(3) NOT NULL
);
CREATE INDEX review_running ON review (project_id, channel) WHERE NOT ended;

CREATE TABLE report_mark (
  seq bigserial PRIMARY KEY,
  project_id uuid NOT NULL REFERENCES project,
  audience audience NOT NULL,
  reader_id uuid,
  covered_to timestamptz(3) NOT NULL
);
CREATE INDEX report_mark_latest ON report_mark (project_id, audience, covered_to);
