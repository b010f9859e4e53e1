ALTER TABLE channel
  ADD COLUMN reader_changes integer NOT NULL DEFAULT 0,
  ADD COLUMN exposure_told boolean NOT NULL DEFAULT false;

-- The fields of each type that outsiders may search. This is what stored items were indexed under:
-- start-up replaces it whenever the application's policy differs (src/search/shared-fields.ts).
CREATE FUNCTION shared_fields() RETURNS jsonb LANGUAGE sql STABLE AS $$
  SELECT '{
    "question": ["title", "description", "response"],
    "risk": ["title", "description"],
    "issue": ["title", "description", "response"]
  }'::jsonb
$$;

-- A title counts three times. Each lookup is by key, so that an import stays linear whatever the
-- planner believes about tables that are still being filled.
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
        notes.shared
      )) AS words OFFSET 0
    ) AS shared,
    concat_ws(' ',
      i.source_ref,
      CASE WHEN NOT seen.fields ? 'description' THEN i.description END,
      CASE WHEN NOT seen.fields ? 'response' THEN i.response END,
      notes.inside
    ) AS inside (text)
  ON CONFLICT (item_id) DO UPDATE SET words = excluded.words, shared_words = excluded.shared_words;
END
$$;
