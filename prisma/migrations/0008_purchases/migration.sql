ALTER TABLE hookledger.fulfillments
  ADD COLUMN "cause" TEXT NOT NULL DEFAULT 'paid',
  ADD COLUMN "amount_paid" BIGINT NOT NULL DEFAULT 0,
  ADD COLUMN "amount_from_balance" BIGINT NOT NULL DEFAULT 0,
  ADD COLUMN "amount_refunded" BIGINT NOT NULL DEFAULT 0,
  ADD COLUMN "amount_owed" BIGINT NOT NULL DEFAULT 0,
  ADD COLUMN "released_without_refund" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "inherited" BOOLEAN NOT NULL DEFAULT true;

INSERT INTO hookledger.links (term, kind, object_key)
SELECT data ->> 'invoice', 'purchase', key FROM hookledger.objects WHERE type = 'credit_note' AND data ->> 'invoice' IS NOT NULL
ON CONFLICT DO NOTHING;

-- These figures are for reading, until a purchase's next commit derives them in full. No task is planned from them.
WITH payments AS (
  SELECT DISTINCT f.id, l.term FROM hookledger.fulfillments f
  CROSS JOIN LATERAL (VALUES (f.session_id || '|checkout.session|' || f.account), (f.invoice_id || '|invoice|' || f.account)) k (key)
  JOIN hookledger.links l ON l.object_key = k.key AND l.kind = 'purchase'
), charges AS (
  SELECT coalesce(data ->> 'payment_intent', id) AS term, (data ->> 'amount_refunded')::bigint AS refunded,
    (data ->> 'amount')::bigint - coalesce(nullif(data ->> 'amount_captured', '0'), data ->> 'amount')::bigint AS released
  FROM hookledger.objects WHERE type = 'charge' AND status = 'succeeded'
), charged AS (
  SELECT id, sum(released) AS released, sum(CASE WHEN refunded >= released THEN refunded - released ELSE refunded END) AS refunded
  FROM payments JOIN charges USING (term) GROUP BY id
), figures AS (
  SELECT f.id, coalesce(released, 0) AS released,
    greatest(0, refunded, (i.data ->> 'post_payment_credit_notes_amount')::bigint) AS refunded,
    coalesce(greatest((i.data ->> 'amount_paid')::bigint, (i.data ->> 'amount_due')::bigint), f.amount) AS settled,
    (i.data ->> 'total')::bigint - (i.data ->> 'pre_payment_credit_notes_amount')::bigint AS billed
  FROM hookledger.fulfillments f LEFT JOIN charged USING (id)
  LEFT JOIN hookledger.objects i ON i.key = f.invoice_id || '|invoice|' || f.account AND i.status = 'paid'
)
UPDATE hookledger.fulfillments f
SET cause = CASE
    WHEN state = 'fulfilled' THEN 'paid'
    WHEN state = 'awaiting_payment' THEN 'payment_pending'
    WHEN reason = 'The payment was refunded in full' THEN 'refund'
    WHEN reason = 'The payment is disputed' THEN 'dispute'
    WHEN reason = 'A dispute was lost' THEN 'dispute_lost'
    WHEN reason = 'The delayed payment failed' THEN 'payment_failed'
    ELSE 'hold_released'
  END,
  amount_paid = CASE WHEN paid_at IS NULL THEN 0 ELSE greatest(0, settled - released) END,
  amount_from_balance = greatest(0, billed - settled),
  amount_refunded = CASE WHEN paid_at IS NULL THEN 0 ELSE refunded END
FROM figures WHERE figures.id = f.id;
