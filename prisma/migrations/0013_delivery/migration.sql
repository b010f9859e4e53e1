CREATE TABLE hold (
  method text PRIMARY KEY,
  until timestamptz(3) NOT NULL
);

ALTER TABLE outbox
  ADD COLUMN method text,
  ADD COLUMN unasked boolean NOT NULL DEFAULT false,
  ADD COLUMN failing_since timestamptz(3);

ALTER TABLE digest ADD COLUMN tried_at timestamptz(3);
