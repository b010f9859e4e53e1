-- The two enums are replaced, not added to: a value from ADD VALUE cannot be used until its transaction
-- ends, and a restore builds the schema and fills it in one.
ALTER TYPE item_type RENAME TO three_item_types;
ALTER TYPE status RENAME TO statuses_of_three_types;
CREATE TYPE item_type AS ENUM ('question', 'risk', 'issue', 'action', 'decision', 'assumption', 'dependency');
CREATE TYPE status AS ENUM (
  'open', 'proposed', 'mitigating', 'in_progress', 'answered', 'resolved', 'occurred', 'done', 'decided',
  'superseded', 'confirmed', 'disproved', 'met', 'missed', 'closed', 'void'
);

ALTER TABLE item DROP CONSTRAINT status_fits_type, DROP CONSTRAINT only_risks_are_scored;
ALTER TABLE item
  ALTER type TYPE item_type USING type::text::item_type,
  ALTER status TYPE status USING status::text::status,
  ADD party text,
  ADD decider_id uuid,
  ADD decided_on date;
ALTER TABLE ref_counter ALTER type TYPE item_type USING type::text::item_type;
DROP TYPE three_item_types, statuses_of_three_types;

ALTER TABLE item
  ADD FOREIGN KEY (project_id, decider_id) REFERENCES member,
  ADD CONSTRAINT status_fits_type CHECK (
    status IN ('closed', 'void')
    OR (type = 'question' AND status IN ('open', 'answered'))
    OR (type = 'risk' AND status IN ('open', 'mitigating', 'occurred'))
    OR (type = 'issue' AND status IN ('open', 'in_progress', 'resolved'))
    OR (type = 'action' AND status IN ('open', 'in_progress', 'done'))
    OR (type = 'decision' AND status IN ('proposed', 'decided', 'superseded'))
    OR (type = 'assumption' AND status IN ('open', 'confirmed', 'disproved'))
    OR (type = 'dependency' AND status IN ('open', 'met', 'missed'))
  ),
  ADD CONSTRAINT only_risks_are_scored CHECK (
    type = 'risk' OR (likelihood IS NULL AND impact IS NULL AND strategy IS NULL)
  ),
  ADD CONSTRAINT only_decisions_are_decided CHECK (type = 'decision' OR (decider_id IS NULL AND decided_on IS NULL)),
  ADD CONSTRAINT only_dependencies_have_a_party CHECK (type = 'dependency' OR party IS NULL);

-- Search finds a dependency by its party.
CREATE OR REPLACE FUNCTION index_words(items item[]) RETURNS void LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
  INSERT INTO item_words (item_id, words, shared_words)
  SELECT i.id, shared.words || search_words(inside.text),
    CASE WHEN i.visibility = 'shared' AND seen.fields ? 'title' THEN shared.words END
  FROM unnest(items) AS i,
    coalesce(shared_fields() -> i.type::text, '[]') AS seen (fields),
    LATERAL (
      SELECT string_agg(text, ' ' ORDER BY seq DESC) FILTER (WHERE visibility = 'shared') AS shared,
        string_agg(text, ' ' ORDER BY seq DESC) FILTER (WHERE visibility = 'internal') AS inside
      FROM note WHERE item_id = i.id
    ) AS notes,
    search_words(i.title) AS heading,
    LATERAL (
      SELECT heading || heading || heading || search_words(concat_ws(' ',
        CASE WHEN seen.fields ? 'description' THEN i.description END,
        CASE WHEN seen.fields ? 'response' THEN i.response END,
        CASE WHEN seen.fields ? 'party' THEN i.party END,
        notes.shared
      )) AS words OFFSET 0
    ) AS shared,
    concat_ws(' ',
      i.source_ref,
      CASE WHEN NOT seen.fields ? 'description' THEN i.description END,
      CASE WHEN NOT seen.fields ? 'response' THEN i.response END,
      CASE WHEN NOT seen.fields ? 'party' THEN i.party END,
      notes.inside
    ) AS inside (text)
  ON CONFLICT (item_id) DO UPDATE SET words = excluded.words, shared_words = excluded.shared_words;
END
$$;

DROP TRIGGER index_changed_item ON item;
CREATE TRIGGER index_changed_item AFTER UPDATE ON item FOR EACH ROW
  WHEN (
    (NEW.title, NEW.description, NEW.response, NEW.party, NEW.source_ref, NEW.visibility)
    IS DISTINCT FROM (OLD.title, OLD.description, OLD.response, OLD.party, OLD.source_ref, OLD.visibility)
  )
  EXECUTE FUNCTION index_changed_item();
