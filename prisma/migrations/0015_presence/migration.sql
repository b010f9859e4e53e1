ALTER TABLE channel
  ADD COLUMN name text,
  ADD COLUMN gone text CHECK (gone IN ('removed', 'archived', 'deleted'));

ALTER TABLE identity
  ADD COLUMN deactivated boolean NOT NULL DEFAULT false,
  ADD COLUMN asked_at timestamptz(3);

CREATE TABLE profile (
  platform platform_name NOT NULL,
  account text NOT NULL,
  workspace text NOT NULL,
  name text NOT NULL,
  time_zone text,
  outsider boolean NOT NULL,
  bot boolean NOT NULL,
  deactivated boolean NOT NULL,
  checked_at timestamptz(3) NOT NULL,
  PRIMARY KEY (platform, workspace, account)
);
