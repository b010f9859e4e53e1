CREATE TABLE teams_address (
  account text PRIMARY KEY,
  address text NOT NULL
);

ALTER TABLE channel
  DROP CONSTRAINT channel_gone_check,
  ADD CHECK (gone IN ('removed', 'archived', 'deleted', 'blocked'));
