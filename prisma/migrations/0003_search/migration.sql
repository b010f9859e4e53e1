-- Everything here is derived from items, notes and sections, and can be made again from them.

CREATE EXTENSION IF NOT EXISTS vector;

CREATE FUNCTION search_words(source text) RETURNS tsvector LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE AS $$
DECLARE
  plain text := coalesce(source, '');
BEGIN
  IF octet_length(plain) > length(plain) THEN
    -- Drop accents and symbols. Chinese and Japanese have no spaces, so each character becomes a word.
    plain := regexp_replace(normalize(plain, NFKD), '[\u0300-\u036f\u3099\u309a\ufe0f]', '', 'g');
    plain := regexp_replace(plain, '[\u00a1-\u00bf\u2000-\u2bff\u3000-\u303f\U0001f000-\U0001faff]', ' ', 'g');
    plain := regexp_replace(plain, '[\u3040-\u30ff\u3400-\u9fff]', ' \& ', 'g');
  END IF;
  -- A tsvector holds a megabyte at most, and no write may fail for that.
  plain := left(plain, 80000);
  -- "PayPal" is found as "paypal" and as "pay pal".
  IF plain ~ '[a-z][A-Z]' THEN
    plain := plain || ' ' || (
      SELECT regexp_replace(string_agg(name[1], ' '), '([a-z])([A-Z])', '\1 \2', 'g')
      FROM regexp_matches(plain, '[A-Za-z]*[a-z][A-Z][A-Za-z]*', 'g') AS name
    );
  END IF;
  -- The parser would drop a <tag>, and keep a path or a host whole. A number such as 4.2 stays whole.
  RETURN to_tsvector('english', regexp_replace(plain, '[/<@_~&:+-]|\.(?![0-9])', ' ', 'g'));
END
$$;

-- Rows stay whole and uncompressed up to a page, because every search reads them all.
CREATE TABLE item_words (
  item_id uuid PRIMARY KEY REFERENCES item ON DELETE CASCADE,
  words tsvector NOT NULL,
  shared_words tsvector
) WITH (toast_tuple_target = 8160);

CREATE TABLE item_embedding (
  item_id uuid PRIMARY KEY,
  project_id uuid NOT NULL,
  revision integer NOT NULL DEFAULT 1,
  model text NOT NULL DEFAULT '',
  UNIQUE (project_id, item_id),
  FOREIGN KEY (project_id, item_id) REFERENCES item (project_id, id) ON DELETE CASCADE
);
CREATE INDEX item_embedding_by_model ON item_embedding (project_id, model);

CREATE TABLE item_vector (
  item_id uuid NOT NULL,
  source text NOT NULL,
  chunk integer NOT NULL,
  project_id uuid NOT NULL,
  shared boolean NOT NULL,
  model text NOT NULL,
  embedding vector NOT NULL,
  PRIMARY KEY (item_id, source, chunk),
  FOREIGN KEY (project_id, item_id) REFERENCES item_embedding (project_id, item_id) ON DELETE CASCADE
);
ALTER TABLE item_vector ALTER embedding SET STORAGE MAIN;

CREATE TABLE section_vector (
  section_id uuid PRIMARY KEY,
  project_id uuid NOT NULL,
  name text NOT NULL,
  model text NOT NULL,
  embedding vector NOT NULL,
  FOREIGN KEY (project_id, section_id) REFERENCES section (project_id, id) ON DELETE CASCADE
);

-- A title counts three times. Each lookup is by key, so that an import stays linear whatever the
-- planner believes about tables that are still being filled.
CREATE FUNCTION index_words(items item[]) RETURNS void LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
  INSERT INTO item_words (item_id, words, shared_words)
  SELECT i.id, shared.words || search_words(inside.text), CASE WHEN i.visibility = 'shared' THEN shared.words END
  FROM unnest(items) AS i,
    LATERAL (
      SELECT string_agg(text, ' ' ORDER BY seq DESC) FILTER (WHERE visibility = 'shared') AS shared,
        string_agg(text, ' ' ORDER BY seq DESC) FILTER (WHERE visibility = 'internal') AS inside
      FROM note WHERE item_id = i.id
    ) AS notes,
    search_words(i.title) AS heading,
    LATERAL (
      SELECT heading || heading || heading || search_words(
        concat_ws(' ', i.description, CASE WHEN i.type <> 'risk' THEN i.response END, notes.shared)
      ) AS words OFFSET 0
    ) AS shared,
    concat_ws(' ', i.source_ref, CASE WHEN i.type = 'risk' THEN i.response END, notes.inside) AS inside (text)
  ON CONFLICT (item_id) DO UPDATE SET words = excluded.words, shared_words = excluded.shared_words;
END
$$;

-- The vectors of a changed text go at once: it may have been changed to take something out before sharing.
CREATE FUNCTION forget_vectors(changed uuid, sources text[]) RETURNS void LANGUAGE plpgsql
SET enable_seqscan = off AS $$
BEGIN
  UPDATE item_embedding SET revision = revision + 1, model = '' WHERE item_id = changed;
  DELETE FROM item_vector WHERE item_id = changed AND source = ANY (sources);
END
$$;

CREATE FUNCTION index_new_items() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
  INSERT INTO item_embedding (item_id, project_id) SELECT id, project_id FROM added;
  PERFORM index_words(ARRAY(SELECT added::item FROM added));
  RETURN NULL;
END
$$;
CREATE TRIGGER index_new_items AFTER INSERT ON item REFERENCING NEW TABLE AS added
  FOR EACH STATEMENT EXECUTE FUNCTION index_new_items();

CREATE FUNCTION index_changed_item() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM forget_vectors(NEW.id, ARRAY[
    CASE WHEN NEW.title <> OLD.title OR NEW.description IS DISTINCT FROM OLD.description THEN 'title' END,
    CASE WHEN NEW.title <> OLD.title OR NEW.description IS DISTINCT FROM OLD.description THEN 'body' END,
    CASE WHEN NEW.response IS DISTINCT FROM OLD.response THEN 'response' END
  ]);
  PERFORM index_words(ARRAY[NEW]);
  RETURN NULL;
END
$$;
CREATE TRIGGER index_changed_item AFTER UPDATE ON item FOR EACH ROW
  WHEN (
    (NEW.title, NEW.description, NEW.response, NEW.source_ref, NEW.visibility)
    IS DISTINCT FROM (OLD.title, OLD.description, OLD.response, OLD.source_ref, OLD.visibility)
  )
  EXECUTE FUNCTION index_changed_item();

-- Serves new, changed and removed notes. A note's vectors have its id as their source.
CREATE FUNCTION index_notes() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
  PERFORM forget_vectors(item_id, array_agg(id::text)) FROM changed GROUP BY item_id;
  PERFORM index_words(ARRAY(SELECT item FROM item WHERE id = ANY (ARRAY(SELECT item_id FROM changed))));
  RETURN NULL;
END
$$;
CREATE TRIGGER index_new_notes AFTER INSERT ON note REFERENCING NEW TABLE AS changed
  FOR EACH STATEMENT EXECUTE FUNCTION index_notes();
CREATE TRIGGER index_changed_notes AFTER UPDATE ON note REFERENCING NEW TABLE AS changed
  FOR EACH STATEMENT EXECUTE FUNCTION index_notes();
CREATE TRIGGER index_removed_notes AFTER DELETE ON note REFERENCING OLD TABLE AS changed
  FOR EACH STATEMENT EXECUTE FUNCTION index_notes();
