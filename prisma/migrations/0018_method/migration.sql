-- An empty method is the default one: 5×5, no currency and no fields of the team's own.
ALTER TABLE project ADD method jsonb NOT NULL DEFAULT '{}';

ALTER TABLE item
  DROP CONSTRAINT item_likelihood_check,
  DROP CONSTRAINT item_impact_check,
  ADD CONSTRAINT item_likelihood_check CHECK (likelihood BETWEEN 1 AND 10),
  ADD CONSTRAINT item_impact_check CHECK (impact BETWEEN 1 AND 10),
  ADD residual_likelihood integer CHECK (residual_likelihood BETWEEN 1 AND 10),
  ADD residual_impact integer CHECK (residual_impact BETWEEN 1 AND 10),
  ADD cost double precision CHECK (cost >= 0),
  ADD fields jsonb NOT NULL DEFAULT '{}',
  ADD CONSTRAINT only_risks_are_costed CHECK (
    type = 'risk' OR (residual_likelihood IS NULL AND residual_impact IS NULL AND cost IS NULL)
  );

ALTER TABLE item_event
  DROP CONSTRAINT item_event_kind_check,
  ADD CONSTRAINT item_event_kind_check CHECK (kind IN ('created', 'updated', 'reviewed', 'rescaled')),
  ADD scale integer NOT NULL DEFAULT 0,
  ADD fields jsonb NOT NULL DEFAULT '[]';

-- Search finds an item by the team's own fields, and outsiders by the shared ones alone.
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
    LATERAL (
      SELECT string_agg(entry.value, ' ') FILTER (WHERE field.shared) AS shared,
        string_agg(entry.value, ' ') FILTER (WHERE field.shared IS NOT TRUE) AS inside
      FROM jsonb_each_text(i.fields) AS entry, LATERAL (
        SELECT method -> 'fields' @> jsonb_build_array(jsonb_build_object('name', entry.key, 'shared', true))
        FROM project WHERE id = i.project_id
      ) AS field (shared)
    ) AS own,
    search_words(i.title) AS heading,
    LATERAL (
      SELECT heading || heading || heading || search_words(concat_ws(' ',
        CASE WHEN seen.fields ? 'description' THEN i.description END,
        CASE WHEN seen.fields ? 'response' THEN i.response END,
        CASE WHEN seen.fields ? 'party' THEN i.party END,
        own.shared,
        notes.shared
      )) AS words OFFSET 0
    ) AS shared,
    concat_ws(' ',
      i.source_ref,
      CASE WHEN NOT seen.fields ? 'description' THEN i.description END,
      CASE WHEN NOT seen.fields ? 'response' THEN i.response END,
      CASE WHEN NOT seen.fields ? 'party' THEN i.party END,
      own.inside,
      notes.inside
    ) AS inside (text)
  ON CONFLICT (item_id) DO UPDATE SET words = excluded.words, shared_words = excluded.shared_words;
END
$$;

DROP TRIGGER index_changed_item ON item;
CREATE TRIGGER index_changed_item AFTER UPDATE ON item FOR EACH ROW
  WHEN (
    (NEW.title, NEW.description, NEW.response, NEW.party, NEW.fields, NEW.source_ref, NEW.visibility)
    IS DISTINCT FROM (OLD.title, OLD.description, OLD.response, OLD.party, OLD.fields, OLD.source_ref, OLD.visibility)
  )
  EXECUTE FUNCTION index_changed_item();
