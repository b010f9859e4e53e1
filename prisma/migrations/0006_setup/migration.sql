CREATE TABLE access_request (
  id uuid PRIMARY KEY,
  project_id uuid NOT NULL REFERENCES project,
  platform platform_name NOT NULL,
  workspace text NOT NULL,
  account text NOT NULL,
  name text NOT NULL,
  outsider boolean NOT NULL,
  asked_at timestamptz(3) NOT NULL,
  settled boolean NOT NULL DEFAULT false,
  UNIQUE (project_id, platform, workspace, account)
);
