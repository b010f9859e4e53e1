-- `member.was_client` ends when a client joins the team, and goes with its project. This never ends.
ALTER TABLE person
  ADD ever_client boolean NOT NULL DEFAULT false,
  ADD reads_all boolean NOT NULL DEFAULT false,
  ADD CONSTRAINT no_client_reads_all CHECK (NOT (ever_client AND reads_all));
UPDATE person SET ever_client = true WHERE id IN (SELECT person_id FROM member WHERE role = 'client' OR was_client);

ALTER TABLE member ADD by_grant boolean NOT NULL DEFAULT false;

CREATE TABLE portfolio_digest (
  target text PRIMARY KEY,
  person_id uuid NOT NULL REFERENCES person,
  place jsonb NOT NULL,
  weekday integer NOT NULL CHECK (weekday BETWEEN 1 AND 7),
  minute integer NOT NULL CHECK (minute BETWEEN 0 AND 1439),
  time_zone text NOT NULL,
  timed_at timestamptz(3) NOT NULL,
  last_day text NOT NULL DEFAULT '',
  covered_to timestamptz(3)
);
