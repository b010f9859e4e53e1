-- A search by keywords reads only the items that hold one of its words. BM25 also needs the number and the mean
-- length of all of a project's texts, which `item_words_sizes` gives without reading them.
ALTER TABLE item_words ADD project_id uuid, ADD size integer, ADD shared_size integer;

CREATE FUNCTION measure_words() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
  NEW.project_id := (SELECT project_id FROM item WHERE id = NEW.item_id);
  NEW.size := length(NEW.words);
  NEW.shared_size := length(NEW.shared_words);
  RETURN NEW;
END
$$;
CREATE TRIGGER measure_words BEFORE INSERT OR UPDATE ON item_words FOR EACH ROW EXECUTE FUNCTION measure_words();
UPDATE item_words SET words = words;
ALTER TABLE item_words ALTER project_id SET NOT NULL, ALTER size SET NOT NULL;

CREATE INDEX item_words_sizes ON item_words (project_id) INCLUDE (size, shared_size);
CREATE INDEX item_words_by_word ON item_words USING gin (words);
CREATE INDEX item_words_by_shared_word ON item_words USING gin (shared_words) WHERE shared_words IS NOT NULL;
