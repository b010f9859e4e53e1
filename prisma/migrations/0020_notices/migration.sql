CREATE TYPE following AS ENUM ('watching', 'unwatched', 'imported');

CREATE TABLE follow (
  project_id uuid NOT NULL,
  item_id uuid NOT NULL,
  person_id uuid NOT NULL,
  how following NOT NULL,
  PRIMARY KEY (item_id, person_id),
  FOREIGN KEY (project_id, item_id) REFERENCES item (project_id, id),
  FOREIGN KEY (project_id, person_id) REFERENCES member
);

CREATE TABLE escalation (
  id uuid PRIMARY KEY,
  seq bigserial NOT NULL,
  project_id uuid NOT NULL,
  item_id uuid NOT NULL,
  by_id uuid NOT NULL,
  to_id uuid NOT NULL,
  request text NOT NULL,
  asked_at timestamptz(3) NOT NULL,
  answer text,
  settled_at timestamptz(3),
  FOREIGN KEY (project_id, item_id) REFERENCES item (project_id, id),
  FOREIGN KEY (project_id, by_id) REFERENCES member,
  FOREIGN KEY (project_id, to_id) REFERENCES member
);
CREATE INDEX escalation_by_project ON escalation (project_id, seq);

CREATE TABLE notice (
  id uuid PRIMARY KEY,
  seq bigserial NOT NULL,
  project_id uuid NOT NULL REFERENCES project,
  person_id uuid,
  place jsonb NOT NULL,
  channel text NOT NULL,
  news jsonb NOT NULL,
  card_ids text[] NOT NULL,
  created_at timestamptz(3) NOT NULL,
  FOREIGN KEY (project_id, person_id) REFERENCES member
);
CREATE INDEX notice_by_reader ON notice (project_id, person_id, seq);
CREATE INDEX notice_by_channel ON notice (channel);

CREATE TABLE notice_setting (
  project_id uuid PRIMARY KEY REFERENCES project,
  alert_place jsonb,
  reminders boolean NOT NULL DEFAULT false
);

CREATE TABLE reminder (
  project_id uuid NOT NULL,
  item_id uuid NOT NULL,
  person_id uuid NOT NULL,
  due date NOT NULL,
  late boolean NOT NULL,
  PRIMARY KEY (item_id, person_id, due, late),
  FOREIGN KEY (project_id, item_id) REFERENCES item (project_id, id),
  FOREIGN KEY (project_id, person_id) REFERENCES member
);

ALTER TABLE identity ADD COLUMN time_zone text;

ALTER TABLE digest
  DROP CONSTRAINT digest_weekday_check,
  ADD CONSTRAINT digest_weekday_check CHECK (weekday BETWEEN 0 AND 8);
