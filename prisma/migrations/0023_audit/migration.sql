ALTER TABLE project ADD archived_at timestamptz(3);

CREATE TABLE audit_entry (
  seq bigserial PRIMARY KEY,
  project_id uuid REFERENCES project,
  at timestamptz(3) NOT NULL,
  by_id uuid REFERENCES person,
  by_account text,
  venue jsonb,
  kind text NOT NULL,
  person_id uuid REFERENCES person,
  subject text,
  field text NOT NULL,
  before text,
  after text
);
CREATE INDEX audit_entry_by_project ON audit_entry (project_id, seq);

CREATE TABLE approval (
  proposal_id uuid PRIMARY KEY,
  project_id uuid NOT NULL REFERENCES project,
  at timestamptz(3) NOT NULL,
  venue jsonb NOT NULL
);

-- Proposals expire, and history must still say when and where each was approved.
-- A direct message's channel is the person's account, which is left out.
CREATE FUNCTION venue_of(place jsonb) RETURNS jsonb LANGUAGE sql IMMUTABLE AS $$
  SELECT jsonb_build_object('platform', place -> 'platform', 'kind', place -> 'kind',
    'channel', CASE WHEN place ->> 'kind' <> 'dm' THEN place -> 'channel' END)
$$;
INSERT INTO approval
SELECT id, project_id, coalesce(decided_at, created_at), venue_of(place) FROM proposal WHERE status = 'applied';

CREATE FUNCTION record_approval() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO approval VALUES (NEW.id, NEW.project_id, coalesce(OLD.decided_at, NEW.decided_at, now()), venue_of(NEW.place))
  ON CONFLICT DO NOTHING;
  RETURN NULL;
END
$$;
CREATE TRIGGER approval_is_recorded AFTER UPDATE OF status ON proposal
  FOR EACH ROW WHEN (NEW.status = 'applied') EXECUTE FUNCTION record_approval();

-- Only an erasure changes history, and it says so for the length of its transaction.
CREATE OR REPLACE FUNCTION refuse_history_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF current_setting('qri.erasing', true) = 'on' THEN RETURN NULL; END IF;
  RAISE EXCEPTION 'history is append-only';
END
$$;
CREATE TRIGGER history_is_append_only BEFORE UPDATE OR DELETE ON audit_entry
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_history_change();
CREATE TRIGGER history_is_append_only BEFORE UPDATE OR DELETE ON approval
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_history_change();
