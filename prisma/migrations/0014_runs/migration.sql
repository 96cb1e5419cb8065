ALTER TABLE hookledger.findings ADD COLUMN changed_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP;
UPDATE hookledger.findings SET changed_at = last_seen_at WHERE closed_at IS NULL;

-- 0.1.0 counted an item as replayed when it was queued. Only a replay that completed is known to have got them all through.
UPDATE hookledger.runs
SET counts = CASE WHEN state = 'completed' THEN counts ELSE counts - 'replayed' END || jsonb_build_object('queued', counts -> 'replayed')
WHERE kind = 'replay' AND counts ? 'replayed';

CREATE TABLE hookledger.owed_events (event_id text PRIMARY KEY);
