CREATE TABLE hookledger."customers" (
    "customer_id" TEXT NOT NULL,
    "account" TEXT NOT NULL,
    "customer_account" TEXT,
    "coverage" TEXT NOT NULL,
    "awaits_handlers" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "customers_pkey" PRIMARY KEY ("customer_id"),
    CONSTRAINT customers_coverage CHECK (coverage IN ('importing', 'partial', 'whole'))
);

ALTER TABLE hookledger."subscription_statuses"
  ADD COLUMN "created" TIMESTAMPTZ(3) NOT NULL DEFAULT 'epoch',
  ADD COLUMN "overdue_since" TIMESTAMPTZ(3),
  ADD COLUMN "caveat" TEXT,
  ADD COLUMN "in_grace" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "price_ids" TEXT[] DEFAULT '{}',
  ADD COLUMN "product_ids" TEXT[] DEFAULT '{}';

-- What the mirror holds already

UPDATE hookledger.subscription_statuses s
SET created = coalesce(to_timestamp((data ->> 'created')::float8), since),
  overdue_since = CASE WHEN s.status = 'past_due' THEN since END,
  in_grace = s.status = 'past_due' AND since + (SELECT past_due_grace_seconds FROM hookledger.installation) * interval '1 second' > now(),
  caveat = CASE WHEN s.status IN ('active', 'trialing') AND data ->> 'pause_collection' IS NOT NULL THEN 'collection_paused' END,
  price_ids = ARRAY(SELECT jsonb_path_query(data, '$.items.data[*].price.id') #>> '{}'),
  product_ids = ARRAY(SELECT jsonb_path_query(data, '$.items.data[*].price.product') #>> '{}')
FROM hookledger.objects o WHERE o.key = s.subscription_id || '|subscription|' || s.account;

INSERT INTO hookledger.customers (customer_id, account, customer_account, coverage)
SELECT customer_id, min(account), max(data ->> 'customer_account'), CASE
  WHEN EXISTS (SELECT FROM hookledger.runs WHERE kind = 'backfill' AND state = 'completed' AND request ->> 'types' IS NULL)
  THEN 'whole' ELSE 'partial' END
FROM hookledger.objects
WHERE type IN ('customer', 'subscription', 'entitlements.active_entitlement_summary') AND customer_id IS NOT NULL
GROUP BY customer_id;

-- These take their grace period and their reason from their invoices when they are next read.
INSERT INTO hookledger.syncs (object_key, cause, background)
SELECT subscription_id || '|subscription|' || account, 'check', true FROM hookledger.subscription_statuses
WHERE status IN ('past_due', 'incomplete');

-- Partial indexes

CREATE INDEX customers_by_account_id ON hookledger.customers (customer_account) WHERE customer_account IS NOT NULL;

CREATE INDEX customers_awaiting_handlers ON hookledger.customers (customer_id) WHERE awaits_handlers;

CREATE INDEX subscription_statuses_past_due ON hookledger.subscription_statuses (subscription_id) WHERE status = 'past_due';

-- Views

CREATE OR REPLACE VIEW hookledger.subscription_access AS
SELECT s.subscription_id, s.account, s.customer_id, s.status, s.since,
  CASE WHEN s.status = 'past_due' THEN grace.ends_at END AS grace_ends_at,
  s.status IN ('active', 'trialing') OR s.status = 'past_due' AND grace.is_running AS has_access,
  CASE s.status
    WHEN 'active' THEN 'The subscription is active'
    WHEN 'trialing' THEN 'The subscription is in its trial'
    WHEN 'past_due' THEN CASE WHEN grace.is_running
      THEN 'A payment is overdue, within the grace period'
      ELSE 'A payment is overdue, and the grace period has ended' END
    WHEN 'unpaid' THEN 'Stripe stopped retrying an overdue payment'
    WHEN 'canceled' THEN 'The subscription was canceled'
    WHEN 'paused' THEN 'The subscription is paused'
    WHEN 'incomplete' THEN 'The first payment has not gone through'
    WHEN 'incomplete_expired' THEN 'The first payment never went through'
    ELSE 'The subscription is ' || s.status
  END || CASE s.caveat
    WHEN 'collection_paused' THEN ', but payment collection is paused'
    WHEN 'first_payment_failed' THEN ', but its first payment failed'
    WHEN 'needs_confirmation' THEN '. The customer must confirm a payment'
    ELSE ''
  END AS reason,
  CASE
    WHEN s.status IN ('active', 'trialing', 'incomplete', 'incomplete_expired') THEN NULL
    WHEN s.status = 'past_due' THEN CASE WHEN NOT grace.is_running THEN grace.ends_at END
    ELSE least(grace.ends_at, coalesce(s.access_until, s.since))
  END AS access_ended_at,
  s.caveat, s.created, s.price_ids, s.product_ids
FROM hookledger.subscription_statuses s
CROSS JOIN hookledger.installation i
CROSS JOIN LATERAL (
  SELECT ends_at, coalesce(ends_at > now(), false) AS is_running
  FROM (SELECT s.overdue_since + i.past_due_grace_seconds * interval '1 second' AS ends_at) period
) grace;

-- The one rule for which subscription decides: one in good standing, else the longest grace period, else the one that
-- gave access last. Among equals it is the newest. A customer whom a backfill is still importing is left out until they
-- have access or the import is done, because their other subscriptions may be on a later page.
CREATE VIEW hookledger.customer_access AS
SELECT c.customer_id, coalesce(a.has_access, false) AS has_access, a.subscription_id,
  coalesce(a.reason, CASE c.coverage WHEN 'whole' THEN 'The customer has no subscription'
    ELSE 'No subscription of the customer has been seen' END) AS reason,
  c.customer_account, c.account
FROM hookledger.customers c
LEFT JOIN LATERAL (
  SELECT subscription_id, has_access, reason FROM hookledger.subscription_access WHERE customer_id = c.customer_id
  ORDER BY has_access DESC, CASE WHEN has_access THEN grace_ends_at END DESC NULLS FIRST, access_ended_at DESC NULLS LAST,
    created DESC, subscription_id
  LIMIT 1
) a ON true
WHERE c.coverage <> 'importing' OR a.has_access;
