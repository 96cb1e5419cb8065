ALTER TABLE hookledger.attempts ADD COLUMN stack TEXT;

ALTER TABLE hookledger.events ADD COLUMN delivery_span TEXT, ADD COLUMN read_span TEXT;

CREATE TABLE hookledger.metric_totals (
  metric TEXT NOT NULL,
  label TEXT NOT NULL,
  within_ms INTEGER NOT NULL,
  count BIGINT NOT NULL,
  sum_ms DOUBLE PRECISION NOT NULL,
  CONSTRAINT metric_totals_pkey PRIMARY KEY (metric, label, within_ms)
);
