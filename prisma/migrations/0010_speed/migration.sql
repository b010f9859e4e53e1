-- The order of a list that names no other, so that its first rows are read without sorting every match.
CREATE INDEX item_in_list_order ON item (project_id, due, priority DESC NULLS LAST, type, number);
