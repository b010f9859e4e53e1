CREATE TYPE link_meaning AS ENUM (
  'belongs_to', 'includes', 'blocked_by', 'blocks', 'came_from', 'led_to', 'duplicates', 'duplicated_by', 'relates_to'
);
ALTER TABLE link ADD meaning link_meaning NOT NULL DEFAULT 'relates_to';
ALTER TABLE item_event ADD links jsonb NOT NULL DEFAULT '[]';
