CREATE TYPE item_type AS ENUM ('question', 'risk', 'issue');
CREATE TYPE status AS ENUM
  ('open', 'mitigating', 'in_progress', 'answered', 'resolved', 'occurred', 'closed', 'void');
CREATE TYPE priority AS ENUM ('low', 'medium', 'high', 'critical');
CREATE TYPE strategy AS ENUM ('avoid', 'reduce', 'transfer', 'accept');
CREATE TYPE visibility AS ENUM ('internal', 'shared');
CREATE TYPE standing AS ENUM ('manager', 'member', 'viewer', 'client', 'contact', 'former');
CREATE TYPE date_order AS ENUM ('dmy', 'mdy');
CREATE TYPE platform_name AS ENUM ('slack', 'teams');

CREATE TABLE project (
  id uuid PRIMARY KEY,
  key text NOT NULL UNIQUE,
  name text NOT NULL,
  description text NOT NULL DEFAULT '',
  time_zone text NOT NULL,
  date_order date_order NOT NULL DEFAULT 'dmy',
  created_at timestamptz(3) NOT NULL DEFAULT now()
);

CREATE TABLE person (
  id uuid PRIMARY KEY,
  name text NOT NULL,
  email text,
  muted boolean NOT NULL DEFAULT false,
  picked_project_id uuid REFERENCES project
);

CREATE TABLE identity (
  platform platform_name NOT NULL,
  workspace text NOT NULL,
  account text NOT NULL,
  person_id uuid NOT NULL REFERENCES person,
  PRIMARY KEY (platform, workspace, account)
);
CREATE INDEX identity_by_person ON identity (person_id);

CREATE TABLE member (
  project_id uuid NOT NULL REFERENCES project,
  person_id uuid NOT NULL REFERENCES person,
  role standing NOT NULL,
  was_client boolean NOT NULL DEFAULT false,
  PRIMARY KEY (project_id, person_id)
);

-- A client who is removed from the team may still be in its channels, and is no insider there.
CREATE FUNCTION remember_client() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.was_client := NEW.role IN ('former', 'contact') AND (OLD.role = 'client' OR OLD.was_client);
  RETURN NEW;
END
$$;
CREATE TRIGGER client_is_remembered BEFORE UPDATE OF role ON member
  FOR EACH ROW EXECUTE FUNCTION remember_client();
CREATE INDEX member_by_person ON member (person_id);

CREATE TABLE section (
  id uuid PRIMARY KEY,
  project_id uuid NOT NULL REFERENCES project,
  parent_id uuid,
  number text,
  name text NOT NULL,
  UNIQUE (project_id, id),
  UNIQUE (project_id, number),
  FOREIGN KEY (project_id, parent_id) REFERENCES section (project_id, id)
);

CREATE TABLE ref_counter (
  project_id uuid NOT NULL REFERENCES project,
  type item_type NOT NULL,
  last integer NOT NULL,
  PRIMARY KEY (project_id, type)
);

CREATE TABLE item (
  id uuid PRIMARY KEY,
  project_id uuid NOT NULL REFERENCES project,
  type item_type NOT NULL,
  number integer NOT NULL CHECK (number > 0),
  title text NOT NULL CHECK (title <> ''),
  description text,
  status status NOT NULL,
  priority priority,
  owner_id uuid,
  assignee_id uuid,
  raiser_id uuid,
  due date,
  section_id uuid,
  visibility visibility NOT NULL,
  likelihood integer CHECK (likelihood BETWEEN 1 AND 5),
  impact integer CHECK (impact BETWEEN 1 AND 5),
  strategy strategy,
  response text,
  source_ref text,
  source_url text,
  extras jsonb NOT NULL DEFAULT '{}',
  created_at timestamptz(3) NOT NULL,
  reviewed_at timestamptz(3),
  version integer NOT NULL DEFAULT 1,
  changed_at timestamptz(3) NOT NULL,
  shared_version integer NOT NULL DEFAULT 1,
  shared_changed_at timestamptz(3) NOT NULL,
  UNIQUE (project_id, id),
  UNIQUE (project_id, type, number),
  FOREIGN KEY (project_id, owner_id) REFERENCES member,
  FOREIGN KEY (project_id, assignee_id) REFERENCES member,
  FOREIGN KEY (project_id, raiser_id) REFERENCES member,
  FOREIGN KEY (project_id, section_id) REFERENCES section (project_id, id),
  CONSTRAINT status_fits_type CHECK (
    status IN ('open', 'closed', 'void')
    OR (type = 'question' AND status = 'answered')
    OR (type = 'risk' AND status IN ('mitigating', 'occurred'))
    OR (type = 'issue' AND status IN ('in_progress', 'resolved'))
  ),
  CONSTRAINT only_risks_are_scored CHECK (
    type = 'risk' OR (likelihood IS NULL AND impact IS NULL AND strategy IS NULL)
  )
);
CREATE INDEX item_by_owner ON item (project_id, owner_id, status);
CREATE INDEX item_by_assignee ON item (project_id, assignee_id, status) WHERE assignee_id IS NOT NULL;
CREATE INDEX item_by_raiser ON item (project_id, raiser_id) WHERE raiser_id IS NOT NULL;
CREATE INDEX item_by_status ON item (project_id, status, type);

CREATE TABLE note (
  id uuid PRIMARY KEY,
  seq bigserial NOT NULL,
  project_id uuid NOT NULL,
  item_id uuid NOT NULL,
  author_id uuid,
  text text NOT NULL,
  visibility visibility NOT NULL,
  created_at timestamptz(3) NOT NULL,
  FOREIGN KEY (project_id, item_id) REFERENCES item (project_id, id),
  FOREIGN KEY (project_id, author_id) REFERENCES member
);
CREATE INDEX note_by_item ON note (item_id, seq);

CREATE TABLE link (
  project_id uuid NOT NULL,
  item_id uuid NOT NULL,
  other_id uuid NOT NULL CHECK (other_id <> item_id),
  PRIMARY KEY (item_id, other_id),
  FOREIGN KEY (project_id, item_id) REFERENCES item (project_id, id),
  FOREIGN KEY (project_id, other_id) REFERENCES item (project_id, id)
);

CREATE TABLE item_event (
  seq bigserial PRIMARY KEY,
  project_id uuid NOT NULL,
  item_id uuid NOT NULL,
  person_id uuid,
  proposal_id uuid,
  kind text NOT NULL CHECK (kind IN ('created', 'updated', 'reviewed')),
  version integer NOT NULL,
  before jsonb NOT NULL,
  after jsonb NOT NULL,
  visibility visibility NOT NULL,
  at timestamptz(3) NOT NULL,
  FOREIGN KEY (project_id, item_id) REFERENCES item (project_id, id),
  FOREIGN KEY (project_id, person_id) REFERENCES member
);
CREATE INDEX item_event_by_item ON item_event (item_id, seq);
CREATE INDEX item_event_by_time ON item_event (project_id, at);
CREATE INDEX item_event_by_person ON item_event (project_id, person_id, seq) WHERE person_id IS NOT NULL;

CREATE FUNCTION refuse_history_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'item history is append-only';
END
$$;
CREATE TRIGGER history_is_append_only BEFORE UPDATE OR DELETE ON item_event
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_history_change();

CREATE TABLE workspace (
  platform platform_name NOT NULL,
  workspace text NOT NULL,
  default_project_id uuid REFERENCES project,
  route jsonb NOT NULL DEFAULT '{}',
  PRIMARY KEY (platform, workspace)
);

CREATE TABLE channel (
  platform platform_name NOT NULL,
  workspace text NOT NULL,
  channel text NOT NULL,
  project_id uuid REFERENCES project,
  external boolean NOT NULL DEFAULT false,
  kind text NOT NULL DEFAULT 'channel',
  route jsonb NOT NULL DEFAULT '{}',
  outsiders boolean NOT NULL DEFAULT false,
  readers text[] NOT NULL DEFAULT '{}',
  checked_at timestamptz(3),
  PRIMARY KEY (platform, workspace, channel)
);
