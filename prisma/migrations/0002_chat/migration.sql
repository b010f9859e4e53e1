CREATE TYPE audience AS ENUM ('internal', 'external');
CREATE TYPE work_status AS ENUM ('pending', 'done', 'failed');
CREATE TYPE proposal_status AS ENUM
  ('pending', 'approved', 'applied', 'refused', 'cancelled', 'replaced', 'expired');

CREATE TABLE conversation (
  key text PRIMARY KEY,
  turn_fence integer NOT NULL DEFAULT 0,
  turn_until timestamptz(3),
  send_fence integer NOT NULL DEFAULT 0,
  send_until timestamptz(3),
  memory jsonb,
  touched_at timestamptz(3) NOT NULL DEFAULT now()
);

CREATE TABLE inbox (
  seq bigserial PRIMARY KEY,
  event_id text NOT NULL UNIQUE,
  conversation text NOT NULL,
  actor text NOT NULL,
  event jsonb NOT NULL,
  sent_at timestamptz(3) NOT NULL,
  status work_status NOT NULL DEFAULT 'pending',
  attempts integer NOT NULL DEFAULT 0,
  error text,
  created_at timestamptz(3) NOT NULL DEFAULT now()
);
CREATE INDEX inbox_waiting ON inbox (conversation, sent_at, seq) WHERE status = 'pending';
CREATE INDEX inbox_by_actor ON inbox (actor, created_at);

CREATE TABLE outbox (
  seq bigserial PRIMARY KEY,
  conversation text NOT NULL,
  letter jsonb NOT NULL,
  status work_status NOT NULL DEFAULT 'pending',
  attempts integer NOT NULL DEFAULT 0,
  not_before timestamptz(3),
  error text,
  created_at timestamptz(3) NOT NULL DEFAULT now()
);
CREATE INDEX outbox_waiting ON outbox (conversation, seq) WHERE status = 'pending';

CREATE TABLE card (
  id text PRIMARY KEY,
  place jsonb NOT NULL,
  project_key text,
  actions jsonb NOT NULL,
  message text,
  created_at timestamptz(3) NOT NULL DEFAULT now()
);

CREATE TABLE proposal (
  id uuid PRIMARY KEY,
  seq bigserial NOT NULL,
  project_id uuid NOT NULL,
  person_id uuid NOT NULL,
  actor jsonb NOT NULL,
  place jsonb NOT NULL,
  conversation text NOT NULL,
  audience audience NOT NULL,
  card_id text NOT NULL,
  draft jsonb NOT NULL,
  status proposal_status NOT NULL DEFAULT 'pending',
  outcome jsonb,
  attempts integer NOT NULL DEFAULT 0,
  created_at timestamptz(3) NOT NULL,
  expires_at timestamptz(3) NOT NULL,
  decided_at timestamptz(3),
  FOREIGN KEY (project_id, person_id) REFERENCES member
);
CREATE INDEX proposal_unsettled ON proposal (conversation, person_id) WHERE status IN ('pending', 'approved');

CREATE TABLE kept_file (
  id text PRIMARY KEY,
  account text NOT NULL,
  file jsonb NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now()
);
