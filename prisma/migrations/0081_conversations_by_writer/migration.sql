-- By time alone, each new thread reads every recent conversation to find its writer's latest one.
CREATE INDEX conversation_by_writer ON conversation ((memory -> 'exchanges' -> -1 ->> 'personId'), touched_at)
  WHERE memory -> 'exchanges' -> -1 ->> 'personId' IS NOT NULL;
