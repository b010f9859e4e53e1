-- What older files call a section that was renamed, or a person whose contact was linked to them.
ALTER TABLE section ADD other_names text[] NOT NULL DEFAULT '{}';
ALTER TABLE member ADD other_names text[] NOT NULL DEFAULT '{}';

-- An import that was undone can be made again, but an item that someone voided stays void.
ALTER TABLE item_event ADD undoes boolean NOT NULL DEFAULT false;
ALTER TABLE item_event DISABLE TRIGGER history_is_append_only;
UPDATE item_event SET undoes = true FROM proposal
WHERE proposal.id = item_event.proposal_id AND proposal.draft @> '{"changes": [{"undoes": true}]}';
ALTER TABLE item_event ENABLE TRIGGER history_is_append_only;

CREATE TABLE import_layout (
  project_id uuid NOT NULL REFERENCES project,
  key text NOT NULL,
  headers jsonb NOT NULL,
  options jsonb NOT NULL,
  used_at timestamptz(3) NOT NULL,
  PRIMARY KEY (project_id, key)
);
