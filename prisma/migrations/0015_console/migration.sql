ALTER TABLE hookledger."installation" ADD COLUMN "has_alert_channel" BOOLEAN, ADD COLUMN "tick_minutes" INTEGER;

CREATE TABLE hookledger."submissions" (
    "id" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "submissions_pkey" PRIMARY KEY ("id")
);

-- Partial indexes

CREATE INDEX deliveries_duplicates_by_event ON hookledger.deliveries (event_id) INCLUDE (received_at) WHERE duplicate;
