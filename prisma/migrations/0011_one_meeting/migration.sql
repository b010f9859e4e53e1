-- A channel has one running review for each audience. Where there are several, the newest goes on.
UPDATE review SET ended = true
WHERE NOT ended AND EXISTS (
  SELECT FROM review AS newer
  WHERE NOT newer.ended AND (newer.created_at, newer.id) > (review.created_at, review.id)
    AND (newer.project_id, newer.channel, newer.audience) = (review.project_id, review.channel, review.audience)
);

DROP INDEX review_running;
CREATE UNIQUE INDEX review_running ON review (project_id, channel, audience) WHERE NOT ended;
