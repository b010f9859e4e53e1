-- Who runs a review. One that is already under way has nobody, and is run by the whole team.
ALTER TABLE review ADD runners uuid[] NOT NULL DEFAULT '{}';

-- Set if the change added a note: shared if any of its notes was.
ALTER TABLE item_event ADD noted visibility;
