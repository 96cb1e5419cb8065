SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA hookledger;
CREATE FUNCTION hookledger.access_of(id text) RETURNS json
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
  own hookledger.customer_access;
BEGIN
  IF starts_with(id, 'acct_') THEN
    SELECT * INTO own FROM hookledger.customer_access WHERE customer_account = id ORDER BY has_access DESC LIMIT 1;
  ELSE
    SELECT * INTO own FROM hookledger.customer_access WHERE customer_id = id;
  END IF;
  IF NOT FOUND THEN RETURN NULL; END IF;
  RETURN json_build_object(
    'customerId', own.customer_id, 'customerAccount', own.customer_account, 'hasAccess', own.has_access,
    'reason', own.reason, 'subscriptionId', own.subscription_id,
    'entitlements', ARRAY(
      SELECT json_build_object('lookupKey', lookup_key, 'featureId', feature_id) FROM hookledger.entitlements
      WHERE customer_id = own.customer_id ORDER BY lookup_key),
    'subscriptions', ARRAY(
      SELECT json_build_object('subscriptionId', subscription_id, 'status', status, 'hasAccess', has_access,
        'reason', reason, 'caveat', caveat, 'since', since, 'graceEndsAt', grace_ends_at, 'accessEndedAt', access_ended_at,
        'priceIds', price_ids, 'productIds', product_ids)
      FROM hookledger.subscription_access WHERE customer_id = own.customer_id
      ORDER BY subscription_id = own.subscription_id DESC, has_access DESC, since DESC));
END $$;
CREATE FUNCTION hookledger.begin_effect(request text) RETURNS text
    LANGUAGE plpgsql
    AS $$
DECLARE
  given jsonb := request;
  task hookledger.tasks;
  existing hookledger.effects;
  effect_key text := given->>'key';
  setting text;
BEGIN
  -- No lock yet: one that lasted while the team's code runs would hold up the handler's other tasks.
  SELECT * INTO task FROM hookledger.tasks
  WHERE id = (given->>'task')::bigint AND lease = given->>'lease' AND leased_until > clock_timestamp()
    AND (SELECT database_stamp FROM hookledger.installation) = hookledger.database_stamp();
  IF NOT FOUND THEN RETURN '{"state": "refused"}'; END IF;
  -- The server ends the transaction of a frozen worker, whose locks would stop the one that takes over.
  FOREACH setting IN ARRAY '{idle_in_transaction_session_timeout, statement_timeout}'::text[] LOOP
    IF extract(epoch FROM current_setting(setting)::interval) * 1000 NOT BETWEEN 1 AND (given->>'limitMs')::int THEN
      setting := set_config(setting, given->>'limitMs', true);
    END IF;
  END LOOP;
  IF effect_key IS NOT NULL THEN
    -- Nobody sees the row before the commit, so it is done from the start. A second attempt at the key waits here.
    INSERT INTO hookledger.effects (consumer, key, state, idempotency_key, input, task_id, redo_id, finished_at)
    VALUES (given->>'consumer', effect_key, 'done', given->>'idempotencyKey', given->>'input', task.id, task.redo_id, clock_timestamp())
    ON CONFLICT DO NOTHING;
    IF NOT FOUND THEN
      SELECT * INTO existing FROM hookledger.effects
      WHERE consumer = given->>'consumer' AND hookledger.hashed_key(key) = hookledger.hashed_key(effect_key) FOR UPDATE;
      IF NOT FOUND THEN RETURN '{"state": "refused"}'; END IF;
      IF existing.held_until > clock_timestamp() THEN RETURN '{"state": "busy"}'; END IF;
      IF existing.state IN ('started', 'unknown') THEN RETURN '{"state": "unknown"}'; END IF;
      IF existing.state = 'done' AND (given->>'redoId' IS NULL OR given->>'redoId' IS NOT DISTINCT FROM existing.redo_id) THEN
        RETURN json_build_object('state', 'done', 'result', existing.result, 'resultProblem', existing.result_problem);
      END IF;
      UPDATE hookledger.effects
      SET state = 'done', idempotency_key = given->>'idempotencyKey', input = given->>'input', result = NULL, result_problem = NULL,
        previous = NULL, task_id = task.id, redo_id = task.redo_id, lease = NULL, held_until = NULL, started_at = now(), finished_at = clock_timestamp()
      WHERE (consumer, key) = (existing.consumer, existing.key);
    END IF;
  END IF;
  RETURN json_build_object('state', 'begun', 'transaction', pg_current_xact_id()::text, 'previous', hookledger.previous_run(existing));
END $$;
CREATE FUNCTION hookledger.database_stamp() RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
  RETURN concat_ws(' ', (SELECT oid FROM pg_database WHERE datname = current_database()),
    'hookledger.installation'::regclass::oid, extract(epoch FROM pg_postmaster_start_time()));
END $$;
CREATE FUNCTION hookledger.end_effect(request text) RETURNS text
    LANGUAGE plpgsql
    AS $$
DECLARE
  given jsonb := request;
BEGIN
  IF pg_current_xact_id()::text <> given->>'transaction' THEN RETURN '{"state": "ended"}'; END IF;
  -- From here to the commit, nobody can take the lease or rename the handler.
  PERFORM FROM hookledger.tasks
  WHERE id = (given->>'task')::bigint AND lease = given->>'lease' AND leased_until > clock_timestamp()
    AND consumer = given->>'consumer'
  FOR SHARE;
  IF NOT FOUND THEN RETURN '{"state": "refused"}'; END IF;
  IF coalesce(given->>'result', given->>'resultProblem') IS NOT NULL THEN
    UPDATE hookledger.effects SET result = given->>'result', result_problem = given->>'resultProblem'
    WHERE consumer = given->>'consumer' AND hookledger.hashed_key(key) = hookledger.hashed_key(given->>'key');
  END IF;
  RETURN '{"state": "held"}';
END $$;
CREATE FUNCTION hookledger.hashed_key(key text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS $_$
  SELECT CASE WHEN key ~ '^erased:[0-9a-f]{32}$' THEN key
    ELSE 'erased:' || left(encode(sha256(decode(replace(key, chr(92), chr(92) || chr(92)), 'escape')), 'hex'), 32) END
$_$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE hookledger.effects (
    consumer text NOT NULL,
    key text NOT NULL,
    state text NOT NULL,
    idempotency_key text NOT NULL,
    input text,
    result text,
    task_id bigint NOT NULL,
    redo_id text,
    lease text,
    held_until timestamp(6) with time zone,
    started_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    finished_at timestamp(3) with time zone,
    result_problem text,
    previous text,
    CONSTRAINT effects_state CHECK ((state = ANY (ARRAY['started'::text, 'failed'::text, 'unknown'::text, 'done'::text])))
);
CREATE FUNCTION hookledger.previous_run(effect hookledger.effects) RETURNS text
    LANGUAGE sql IMMUTABLE
    AS $$
  SELECT CASE effect.state WHEN 'done' THEN '{' || concat_ws(',', '"input":' || effect.input, '"result":' || effect.result) || '}'
    ELSE effect.previous END
$$;
CREATE FUNCTION hookledger.version_of(kind text, types text[], formats text[]) RETURNS text
    LANGUAGE sql STABLE
    RETURN "left"(encode(sha256(convert_to(concat(kind, types, formats), 'UTF8'::name)), 'hex'::text), 16);
CREATE TABLE hookledger._prisma_migrations (
    id character varying(36) NOT NULL,
    checksum character varying(64) NOT NULL,
    finished_at timestamp with time zone,
    migration_name character varying(255) NOT NULL,
    logs text,
    rolled_back_at timestamp with time zone,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    applied_steps_count integer DEFAULT 0 NOT NULL
);
CREATE TABLE hookledger.alert_notices (
    id bigint NOT NULL,
    alert_id bigint NOT NULL,
    status text NOT NULL,
    channel text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    error text,
    due_at timestamp(6) with time zone DEFAULT now(),
    sent_at timestamp(3) with time zone,
    CONSTRAINT alert_notices_status CHECK ((status = ANY (ARRAY['firing'::text, 'resolved'::text])))
);
CREATE SEQUENCE hookledger.alert_notices_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE hookledger.alert_notices_id_seq OWNED BY hookledger.alert_notices.id;
CREATE TABLE hookledger.alerts (
    id bigint NOT NULL,
    kind text NOT NULL,
    subject text NOT NULL,
    severity text NOT NULL,
    title text NOT NULL,
    detail text NOT NULL,
    path text NOT NULL,
    fired_at timestamp(3) with time zone NOT NULL,
    resolved_at timestamp(3) with time zone,
    CONSTRAINT alerts_severity CHECK ((severity = ANY (ARRAY['warning'::text, 'critical'::text])))
);
CREATE SEQUENCE hookledger.alerts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE hookledger.alerts_id_seq OWNED BY hookledger.alerts.id;
CREATE TABLE hookledger.api_tokens (
    id text NOT NULL,
    name text NOT NULL,
    hash text NOT NULL,
    ending text NOT NULL,
    role text NOT NULL,
    created_by text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    last_used_at timestamp(3) with time zone,
    revoked_at timestamp(3) with time zone,
    CONSTRAINT api_tokens_role CHECK ((role = ANY (ARRAY['app'::text, 'support'::text, 'engineer'::text, 'admin'::text])))
);
CREATE UNLOGGED TABLE hookledger.api_usage (
    token_id text NOT NULL,
    kind text NOT NULL,
    since timestamp(3) with time zone NOT NULL,
    count integer NOT NULL
);
CREATE TABLE hookledger.attempts (
    id bigint NOT NULL,
    task_id bigint,
    event_id text,
    outcome text NOT NULL,
    error_code text,
    message text,
    release text,
    inngest_run_id text,
    started_at timestamp(3) with time zone NOT NULL,
    duration_ms integer,
    stack text
);
CREATE SEQUENCE hookledger.attempts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE hookledger.attempts_id_seq OWNED BY hookledger.attempts.id;
CREATE TABLE hookledger.audit_log (
    id bigint NOT NULL,
    at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    actor text NOT NULL,
    action text NOT NULL,
    subject text,
    details jsonb DEFAULT '{}'::jsonb NOT NULL
);
CREATE SEQUENCE hookledger.audit_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE hookledger.audit_log_id_seq OWNED BY hookledger.audit_log.id;
CREATE TABLE hookledger.auth_secret (
    id integer DEFAULT 1 NOT NULL,
    value text NOT NULL,
    CONSTRAINT auth_secret_is_one_row CHECK ((id = 1))
);
CREATE TABLE hookledger.bookmarks (
    name text NOT NULL,
    at timestamp(3) with time zone NOT NULL,
    last_id text NOT NULL
);
CREATE TABLE hookledger.changes (
    id bigint NOT NULL,
    object_key text NOT NULL,
    kind text NOT NULL,
    differences jsonb NOT NULL,
    cause text NOT NULL,
    event_ids text[],
    run_id text,
    left_terminal boolean NOT NULL,
    at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
CREATE SEQUENCE hookledger.changes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE hookledger.changes_id_seq OWNED BY hookledger.changes.id;
CREATE TABLE hookledger.checkpoints (
    name text NOT NULL,
    at timestamp(3) with time zone NOT NULL,
    through timestamp(3) with time zone,
    data jsonb
);
CREATE TABLE hookledger.connected_accounts (
    id text NOT NULL,
    first_seen_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    active_at timestamp(3) with time zone,
    disconnected_at timestamp(3) with time zone
);
CREATE TABLE hookledger.consumer_versions (
    name text NOT NULL,
    version text NOT NULL,
    kind text NOT NULL,
    types text[] NOT NULL,
    formats text[] NOT NULL
);
CREATE TABLE hookledger.consumers (
    name text NOT NULL,
    kind text NOT NULL,
    types text[],
    formats text[],
    started_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    removed_at timestamp(3) with time zone,
    paused_at timestamp(3) with time zone,
    failures integer DEFAULT 0 NOT NULL,
    retry_at timestamp(6) with time zone,
    is_direct boolean,
    direct_until timestamp(3) with time zone,
    former_names text[] DEFAULT '{}'::text[] NOT NULL,
    retired_by text
);
CREATE TABLE hookledger.credentials (
    id text NOT NULL,
    account_id text NOT NULL,
    provider_id text NOT NULL,
    user_id text NOT NULL,
    password text,
    access_token text,
    refresh_token text,
    id_token text,
    access_token_expires_at timestamp(3) with time zone,
    refresh_token_expires_at timestamp(3) with time zone,
    scope text,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    updated_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE hookledger.customers (
    customer_id text NOT NULL,
    account text NOT NULL,
    customer_account text,
    coverage text NOT NULL,
    awaits_handlers boolean DEFAULT false NOT NULL,
    CONSTRAINT customers_coverage CHECK ((coverage = ANY (ARRAY['importing'::text, 'partial'::text, 'whole'::text])))
);
CREATE TABLE hookledger.installation (
    id integer DEFAULT 1 NOT NULL,
    installed_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    livemode boolean NOT NULL,
    account_id text,
    key_fingerprint text,
    address text,
    new_address text,
    consumers_fingerprint text,
    past_due_grace_seconds integer NOT NULL,
    paused_at timestamp(3) with time zone,
    restored_at timestamp(3) with time zone,
    ticked_at timestamp(3) with time zone,
    stripe_error_code text,
    stripe_error text,
    stripe_failing_since timestamp(3) with time zone,
    stripe_retry_at timestamp(3) with time zone,
    new_address_at timestamp(3) with time zone,
    activated_at timestamp(3) with time zone,
    database_identity text,
    database_addresses text[] DEFAULT '{}'::text[] NOT NULL,
    database_stamp text,
    checks jsonb DEFAULT '[]'::jsonb NOT NULL,
    has_alert_channel boolean,
    tick_minutes integer,
    CONSTRAINT installation_is_one_row CHECK ((id = 1))
);
CREATE TABLE hookledger.subscription_statuses (
    subscription_id text NOT NULL,
    account text NOT NULL,
    customer_id text NOT NULL,
    status text NOT NULL,
    since timestamp(3) with time zone NOT NULL,
    access_until timestamp(3) with time zone,
    created timestamp(3) with time zone NOT NULL,
    overdue_since timestamp(3) with time zone,
    caveat text,
    in_grace boolean DEFAULT false NOT NULL,
    price_ids text[] DEFAULT '{}'::text[],
    product_ids text[] DEFAULT '{}'::text[]
);
CREATE VIEW hookledger.subscription_access AS
 SELECT s.subscription_id,
    s.account,
    s.customer_id,
    s.status,
    s.since,
        CASE
            WHEN (s.status = 'past_due'::text) THEN grace.ends_at
            ELSE NULL::timestamp with time zone
        END AS grace_ends_at,
    ((s.status = ANY (ARRAY['active'::text, 'trialing'::text])) OR ((s.status = 'past_due'::text) AND grace.is_running)) AS has_access,
    (
        CASE s.status
            WHEN 'active'::text THEN 'The subscription is active'::text
            WHEN 'trialing'::text THEN 'The subscription is in its trial'::text
            WHEN 'past_due'::text THEN
            CASE
                WHEN grace.is_running THEN 'A payment is overdue, within the grace period'::text
                ELSE 'A payment is overdue, and the grace period has ended'::text
            END
            WHEN 'unpaid'::text THEN 'Stripe stopped retrying an overdue payment'::text
            WHEN 'canceled'::text THEN 'The subscription was canceled'::text
            WHEN 'paused'::text THEN 'The subscription is paused'::text
            WHEN 'incomplete'::text THEN 'The first payment has not gone through'::text
            WHEN 'incomplete_expired'::text THEN 'The first payment never went through'::text
            ELSE ('The subscription is '::text || s.status)
        END ||
        CASE s.caveat
            WHEN 'collection_paused'::text THEN ', but payment collection is paused'::text
            WHEN 'first_payment_failed'::text THEN ', but its first payment failed'::text
            WHEN 'needs_confirmation'::text THEN '. The customer must confirm a payment'::text
            ELSE ''::text
        END) AS reason,
        CASE
            WHEN (s.status = ANY (ARRAY['active'::text, 'trialing'::text, 'incomplete'::text, 'incomplete_expired'::text])) THEN NULL::timestamp with time zone
            WHEN (s.status = 'past_due'::text) THEN
            CASE
                WHEN (NOT grace.is_running) THEN grace.ends_at
                ELSE NULL::timestamp with time zone
            END
            ELSE LEAST(grace.ends_at, COALESCE(s.access_until, s.since))
        END AS access_ended_at,
    s.caveat,
    s.created,
    s.price_ids,
    s.product_ids
   FROM ((hookledger.subscription_statuses s
     CROSS JOIN hookledger.installation i)
     CROSS JOIN LATERAL ( SELECT period.ends_at,
            COALESCE((period.ends_at > now()), false) AS is_running
           FROM ( SELECT (s.overdue_since + ((i.past_due_grace_seconds)::double precision * '00:00:01'::interval)) AS ends_at) period) grace);
CREATE VIEW hookledger.customer_access AS
 SELECT c.customer_id,
    COALESCE(a.has_access, false) AS has_access,
    a.subscription_id,
    COALESCE(a.reason,
        CASE c.coverage
            WHEN 'whole'::text THEN 'The customer has no subscription'::text
            ELSE 'No subscription of the customer has been seen'::text
        END) AS reason,
    c.customer_account,
    c.account
   FROM (hookledger.customers c
     LEFT JOIN LATERAL ( SELECT subscription_access.subscription_id,
            subscription_access.has_access,
            subscription_access.reason
           FROM hookledger.subscription_access
          WHERE (subscription_access.customer_id = c.customer_id)
          ORDER BY subscription_access.has_access DESC,
                CASE
                    WHEN subscription_access.has_access THEN subscription_access.grace_ends_at
                    ELSE NULL::timestamp with time zone
                END DESC, subscription_access.access_ended_at DESC NULLS LAST, subscription_access.created DESC, subscription_access.subscription_id
         LIMIT 1) a ON (true))
  WHERE ((c.coverage <> 'importing'::text) OR a.has_access);
CREATE TABLE hookledger.deliveries (
    id bigint NOT NULL,
    event_id text NOT NULL,
    duplicate boolean NOT NULL,
    secret text NOT NULL,
    received_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
CREATE SEQUENCE hookledger.deliveries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE hookledger.deliveries_id_seq OWNED BY hookledger.deliveries.id;
CREATE TABLE hookledger.endpoint_counts (
    minute timestamp(0) with time zone NOT NULL,
    status integer NOT NULL,
    outcome text NOT NULL,
    secret text NOT NULL,
    within_ms integer NOT NULL,
    count integer NOT NULL
);
CREATE TABLE hookledger.objects (
    key text NOT NULL,
    id text NOT NULL,
    type text NOT NULL,
    account text NOT NULL,
    data jsonb NOT NULL,
    deleted boolean NOT NULL,
    status text,
    customer_id text,
    listed_at bigint,
    changed_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
ALTER TABLE ONLY hookledger.objects ALTER COLUMN data SET COMPRESSION lz4;
CREATE VIEW hookledger.entitlements AS
 SELECT o.customer_id,
    o.account,
    (e.value ->> 'lookup_key'::text) AS lookup_key,
    (e.value ->> 'feature'::text) AS feature_id
   FROM hookledger.objects o,
    LATERAL jsonb_array_elements((o.data #> '{entitlements,data}'::text[])) e(value)
  WHERE ((o.type = 'entitlements.active_entitlement_summary'::text) AND (NOT o.deleted));
CREATE TABLE hookledger.erased_objects (
    id text NOT NULL,
    subject text NOT NULL
);
CREATE TABLE hookledger.erasures (
    subject text NOT NULL,
    erased_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    sweep_at timestamp(3) with time zone,
    covers_customers boolean DEFAULT false NOT NULL,
    customer_id text GENERATED ALWAYS AS (subject) STORED
);
CREATE VIEW hookledger.erased_ids AS
 SELECT erasures.subject AS id,
    erasures.subject
   FROM hookledger.erasures
UNION ALL
 SELECT erased_objects.id,
    erased_objects.subject
   FROM hookledger.erased_objects;
CREATE TABLE hookledger.events (
    id text NOT NULL,
    type text NOT NULL,
    format text NOT NULL,
    account text NOT NULL,
    context text,
    livemode boolean NOT NULL,
    api_version text,
    request_id text,
    object_id text,
    object_type text,
    object_key text NOT NULL,
    object_path text,
    customer_id text,
    created timestamp(3) with time zone NOT NULL,
    source text NOT NULL,
    state text DEFAULT 'pending'::text NOT NULL,
    ignored_reason text,
    payload text,
    inngest_run_id text,
    received_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    processed_at timestamp(3) with time zone,
    delivery_span text,
    read_span text,
    CONSTRAINT events_finished_has_time CHECK (((state = ANY (ARRAY['processed'::text, 'ignored'::text])) = (processed_at IS NOT NULL))),
    CONSTRAINT events_source CHECK ((source = ANY (ARRAY['webhook'::text, 'reconcile'::text]))),
    CONSTRAINT events_state CHECK ((state = ANY (ARRAY['pending'::text, 'retrying'::text, 'processed'::text, 'ignored'::text, 'dead'::text])))
);
ALTER TABLE ONLY hookledger.events ALTER COLUMN payload SET COMPRESSION lz4;
CREATE TABLE hookledger.fences (
    key text NOT NULL,
    fence bigint NOT NULL,
    leased_until timestamp(6) with time zone,
    background boolean DEFAULT false NOT NULL,
    read_mark bigint,
    checked_at timestamp(3) with time zone
)
WITH (fillfactor='70');
CREATE TABLE hookledger.findings (
    id bigint NOT NULL,
    check_name text NOT NULL,
    kind text NOT NULL,
    object_id text NOT NULL,
    object_type text NOT NULL,
    object_key text NOT NULL,
    customer_id text,
    differences jsonb NOT NULL,
    cause text,
    state text DEFAULT 'open'::text NOT NULL,
    resolution text,
    run_ids text[],
    first_seen_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    last_seen_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    closed_at timestamp(3) with time zone,
    changed_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    CONSTRAINT findings_repaired_is_closed CHECK (((state = 'ignored'::text) OR ((state = 'open'::text) = (closed_at IS NULL)))),
    CONSTRAINT findings_state CHECK ((state = ANY (ARRAY['open'::text, 'repaired'::text, 'ignored'::text])))
);
CREATE SEQUENCE hookledger.findings_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE hookledger.findings_id_seq OWNED BY hookledger.findings.id;
CREATE TABLE hookledger.fulfillments (
    id text NOT NULL,
    account text NOT NULL,
    session_id text,
    invoice_id text,
    customer_id text,
    state text NOT NULL,
    reason text NOT NULL,
    revision integer NOT NULL,
    verified boolean NOT NULL,
    amount bigint NOT NULL,
    currency text NOT NULL,
    line_items jsonb NOT NULL,
    paid_at timestamp(3) with time zone,
    changed_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    cause text DEFAULT 'paid'::text NOT NULL,
    amount_paid bigint DEFAULT 0 NOT NULL,
    amount_from_balance bigint DEFAULT 0 NOT NULL,
    amount_refunded bigint DEFAULT 0 NOT NULL,
    amount_owed bigint DEFAULT 0 NOT NULL,
    released_without_refund boolean DEFAULT false NOT NULL,
    inherited boolean DEFAULT true NOT NULL,
    CONSTRAINT fulfillments_state CHECK ((state = ANY (ARRAY['awaiting_payment'::text, 'fulfilled'::text, 'withheld'::text, 'reversed'::text])))
);
CREATE TABLE hookledger.invitations (
    id text NOT NULL,
    hash text NOT NULL,
    email text,
    role text NOT NULL,
    created_by text NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL,
    kind text DEFAULT 'invitation'::text NOT NULL,
    CONSTRAINT invitations_kind CHECK ((kind = ANY (ARRAY['invitation'::text, 'reset'::text, 'sign_in'::text]))),
    CONSTRAINT invitations_role CHECK ((role = ANY (ARRAY['support'::text, 'engineer'::text, 'admin'::text])))
);
CREATE TABLE hookledger.links (
    term text NOT NULL,
    kind text NOT NULL,
    object_key text NOT NULL
);
CREATE TABLE hookledger.metric_totals (
    metric text NOT NULL,
    label text NOT NULL,
    within_ms integer NOT NULL,
    count bigint NOT NULL,
    sum_ms double precision NOT NULL
);
CREATE TABLE hookledger.owed_events (
    event_id text NOT NULL
);
CREATE TABLE hookledger.password_tries (
    id bigint NOT NULL,
    email text NOT NULL,
    address text NOT NULL,
    at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
CREATE SEQUENCE hookledger.password_tries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE hookledger.password_tries_id_seq OWNED BY hookledger.password_tries.id;
CREATE TABLE hookledger.payout_transactions (
    balance_transaction_id text NOT NULL,
    payout_id text NOT NULL
);
CREATE TABLE hookledger.pipeline_samples (
    minute timestamp(0) with time zone NOT NULL,
    backlog integer NOT NULL,
    oldest_waiting_seconds integer NOT NULL,
    dead_letters integer NOT NULL,
    open_findings integer NOT NULL,
    unfulfilled integer NOT NULL
);
CREATE TABLE hookledger.processed_counts (
    minute timestamp(0) with time zone NOT NULL,
    within_ms integer NOT NULL,
    count integer NOT NULL
);
CREATE UNLOGGED TABLE hookledger.rate_slots (
    endpoint text NOT NULL,
    next_at timestamp(6) with time zone NOT NULL
);
CREATE TABLE hookledger.run_items (
    run_id text NOT NULL,
    list text NOT NULL,
    key text NOT NULL,
    data jsonb
);
CREATE TABLE hookledger.runs (
    id text NOT NULL,
    kind text NOT NULL,
    state text DEFAULT 'running'::text NOT NULL,
    dry_run boolean DEFAULT false NOT NULL,
    schedule text,
    started_by text NOT NULL,
    reason text NOT NULL,
    request jsonb NOT NULL,
    preview_id text,
    idempotency_key text,
    claim text,
    step integer DEFAULT 0 NOT NULL,
    activity text DEFAULT 'Waiting to start'::text NOT NULL,
    cursor jsonb DEFAULT '{}'::jsonb NOT NULL,
    progress double precision DEFAULT 0 NOT NULL,
    counts jsonb DEFAULT '{}'::jsonb NOT NULL,
    report jsonb DEFAULT '{}'::jsonb NOT NULL,
    gaps text[] DEFAULT ARRAY[]::text[],
    notes text[] DEFAULT ARRAY[]::text[],
    reads integer DEFAULT 0 NOT NULL,
    obstacle text,
    failures integer DEFAULT 0 NOT NULL,
    lease text,
    due_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    started_at timestamp(3) with time zone NOT NULL,
    finished_at timestamp(3) with time zone,
    CONSTRAINT runs_completed_has_no_gaps CHECK (((state <> 'completed'::text) OR (cardinality(gaps) = 0))),
    CONSTRAINT runs_finished_has_time CHECK (((state = 'running'::text) = (finished_at IS NULL))),
    CONSTRAINT runs_state CHECK ((state = ANY (ARRAY['running'::text, 'completed'::text, 'incomplete'::text, 'failed'::text, 'cancelled'::text])))
);
CREATE TABLE hookledger.second_factors (
    id text NOT NULL,
    user_id text NOT NULL,
    secret text NOT NULL,
    backup_codes text NOT NULL,
    verified boolean DEFAULT false NOT NULL,
    failed_verification_count integer DEFAULT 0 NOT NULL,
    locked_until timestamp(3) with time zone
);
CREATE TABLE hookledger.sessions (
    id text NOT NULL,
    token text NOT NULL,
    user_id text NOT NULL,
    ip_address text,
    user_agent text,
    expires_at timestamp(3) with time zone NOT NULL,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    updated_at timestamp(3) with time zone NOT NULL,
    method text DEFAULT 'password'::text NOT NULL,
    CONSTRAINT sessions_method CHECK ((method = ANY (ARRAY['password'::text, 'sso'::text, 'link'::text])))
);
CREATE TABLE hookledger.sign_in_policy (
    id integer DEFAULT 1 NOT NULL,
    requires_second_factor boolean NOT NULL,
    CONSTRAINT sign_in_policy_is_one_row CHECK ((id = 1))
);
CREATE VIEW hookledger.stripe_accounts AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'business_profile'::text), 'null'::jsonb) AS business_profile,
    (o.data ->> 'business_type'::text) AS business_type,
    NULLIF((o.data -> 'capabilities'::text), 'null'::jsonb) AS capabilities,
    ((o.data ->> 'charges_enabled'::text))::boolean AS charges_enabled,
    NULLIF((o.data -> 'company'::text), 'null'::jsonb) AS company,
    NULLIF((o.data -> 'controller'::text), 'null'::jsonb) AS controller,
    (o.data ->> 'country'::text) AS country,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'default_currency'::text) AS default_currency,
    ((o.data ->> 'details_submitted'::text))::boolean AS details_submitted,
    (o.data ->> 'email'::text) AS email,
    NULLIF((o.data -> 'external_accounts'::text), 'null'::jsonb) AS external_accounts,
    NULLIF((o.data -> 'future_requirements'::text), 'null'::jsonb) AS future_requirements,
    NULLIF((o.data -> 'groups'::text), 'null'::jsonb) AS groups,
    (o.data #>> '{individual,id}'::text[]) AS individual,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    ((o.data ->> 'payouts_enabled'::text))::boolean AS payouts_enabled,
    NULLIF((o.data -> 'requirements'::text), 'null'::jsonb) AS requirements,
    NULLIF((o.data -> 'settings'::text), 'null'::jsonb) AS settings,
    NULLIF((o.data -> 'tos_acceptance'::text), 'null'::jsonb) AS tos_acceptance,
    (o.data ->> 'type'::text) AS type,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'account'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_application_fees AS
 SELECT o.id,
    o.account AS stripe_account,
    (o.data ->> 'account'::text) AS account,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    ((o.data ->> 'amount_refunded'::text))::bigint AS amount_refunded,
    (o.data ->> 'application'::text) AS application,
    (o.data ->> 'balance_transaction'::text) AS balance_transaction,
    (o.data ->> 'charge'::text) AS charge,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    NULLIF((o.data -> 'fee_source'::text), 'null'::jsonb) AS fee_source,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    (o.data ->> 'originating_transaction'::text) AS originating_transaction,
    ((o.data ->> 'refunded'::text))::boolean AS refunded,
    NULLIF((o.data -> 'refunds'::text), 'null'::jsonb) AS refunds,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'application_fee'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_apps_installs AS
 SELECT o.id,
    o.account AS stripe_account,
    (o.data ->> 'account'::text) AS account,
    (o.data ->> 'app'::text) AS app,
    ((o.data ->> 'approval_required'::text))::boolean AS approval_required,
    (o.data ->> 'auth_code'::text) AS auth_code,
    (o.data ->> 'channel'::text) AS channel,
    NULLIF((o.data -> 'content_security_policy_granted'::text), 'null'::jsonb) AS content_security_policy_granted,
    NULLIF((o.data -> 'content_security_policy_pending'::text), 'null'::jsonb) AS content_security_policy_pending,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'created_by'::text) AS created_by,
    NULLIF((o.data -> 'endpoints_granted'::text), 'null'::jsonb) AS endpoints_granted,
    NULLIF((o.data -> 'endpoints_pending'::text), 'null'::jsonb) AS endpoints_pending,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'permissions_granted'::text), 'null'::jsonb) AS permissions_granted,
    NULLIF((o.data -> 'permissions_pending'::text), 'null'::jsonb) AS permissions_pending,
    (o.data ->> 'status'::text) AS status,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'apps.install'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_balance_settings AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'payments'::text), 'null'::jsonb) AS payments,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'balance_settings'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_balance_transactions AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    to_timestamp((((o.data ->> 'available_on'::text))::bigint)::double precision) AS available_on,
    (o.data ->> 'balance_type'::text) AS balance_type,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'description'::text) AS description,
    ((o.data ->> 'exchange_rate'::text))::numeric AS exchange_rate,
    ((o.data ->> 'fee'::text))::bigint AS fee,
    NULLIF((o.data -> 'fee_details'::text), 'null'::jsonb) AS fee_details,
    ((o.data ->> 'net'::text))::bigint AS net,
    (o.data ->> 'reporting_category'::text) AS reporting_category,
    (o.data ->> 'source'::text) AS source,
    (o.data ->> 'status'::text) AS status,
    (o.data ->> 'type'::text) AS type,
    t.payout_id AS payout,
    o.data
   FROM (hookledger.objects o
     LEFT JOIN hookledger.payout_transactions t ON ((t.balance_transaction_id = o.id)))
  WHERE ((o.type = 'balance_transaction'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_balances AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'available'::text), 'null'::jsonb) AS available,
    NULLIF((o.data -> 'connect_reserved'::text), 'null'::jsonb) AS connect_reserved,
    NULLIF((o.data -> 'instant_available'::text), 'null'::jsonb) AS instant_available,
    NULLIF((o.data -> 'issuing'::text), 'null'::jsonb) AS issuing,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'pending'::text), 'null'::jsonb) AS pending,
    NULLIF((o.data -> 'refund_and_dispute_prefunding'::text), 'null'::jsonb) AS refund_and_dispute_prefunding,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'balance'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_bank_accounts AS
 SELECT o.id,
    o.account AS stripe_account,
    o.customer_id AS customer,
    (o.data ->> 'account'::text) AS account,
    (o.data ->> 'account_holder_name'::text) AS account_holder_name,
    (o.data ->> 'account_holder_type'::text) AS account_holder_type,
    (o.data ->> 'account_type'::text) AS account_type,
    NULLIF((o.data -> 'available_payout_methods'::text), 'null'::jsonb) AS available_payout_methods,
    (o.data ->> 'bank_name'::text) AS bank_name,
    (o.data ->> 'country'::text) AS country,
    (o.data ->> 'currency'::text) AS currency,
    ((o.data ->> 'default_for_currency'::text))::boolean AS default_for_currency,
    (o.data ->> 'fingerprint'::text) AS fingerprint,
    NULLIF((o.data -> 'future_requirements'::text), 'null'::jsonb) AS future_requirements,
    (o.data ->> 'last4'::text) AS last4,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    NULLIF((o.data -> 'requirements'::text), 'null'::jsonb) AS requirements,
    (o.data ->> 'routing_number'::text) AS routing_number,
    (o.data ->> 'status'::text) AS status,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'bank_account'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_billing_alerts AS
 SELECT o.id,
    o.account AS stripe_account,
    (o.data ->> 'alert_type'::text) AS alert_type,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    (o.data ->> 'status'::text) AS status,
    (o.data ->> 'title'::text) AS title,
    NULLIF((o.data -> 'usage_threshold'::text), 'null'::jsonb) AS usage_threshold,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'billing.alert'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_billing_credit_balance_transactions AS
 SELECT o.id,
    o.account AS stripe_account,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    NULLIF((o.data -> 'credit'::text), 'null'::jsonb) AS credit,
    (o.data ->> 'credit_grant'::text) AS credit_grant,
    NULLIF((o.data -> 'debit'::text), 'null'::jsonb) AS debit,
    to_timestamp((((o.data ->> 'effective_at'::text))::bigint)::double precision) AS effective_at,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    (o.data ->> 'test_clock'::text) AS test_clock,
    (o.data ->> 'type'::text) AS type,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'billing.credit_balance_transaction'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_billing_credit_grants AS
 SELECT o.id,
    o.account AS stripe_account,
    o.customer_id AS customer,
    NULLIF((o.data -> 'amount'::text), 'null'::jsonb) AS amount,
    NULLIF((o.data -> 'applicability_config'::text), 'null'::jsonb) AS applicability_config,
    (o.data ->> 'category'::text) AS category,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'customer_account'::text) AS customer_account,
    to_timestamp((((o.data ->> 'effective_at'::text))::bigint)::double precision) AS effective_at,
    to_timestamp((((o.data ->> 'expires_at'::text))::bigint)::double precision) AS expires_at,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'name'::text) AS name,
    ((o.data ->> 'priority'::text))::bigint AS priority,
    (o.data ->> 'test_clock'::text) AS test_clock,
    to_timestamp((((o.data ->> 'updated'::text))::bigint)::double precision) AS updated,
    to_timestamp((((o.data ->> 'voided_at'::text))::bigint)::double precision) AS voided_at,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'billing.credit_grant'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_billing_meters AS
 SELECT o.id,
    o.account AS stripe_account,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    NULLIF((o.data -> 'customer_mapping'::text), 'null'::jsonb) AS customer_mapping,
    NULLIF((o.data -> 'default_aggregation'::text), 'null'::jsonb) AS default_aggregation,
    (o.data ->> 'display_name'::text) AS display_name,
    (o.data ->> 'event_name'::text) AS event_name,
    (o.data ->> 'event_time_window'::text) AS event_time_window,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    (o.data ->> 'status'::text) AS status,
    NULLIF((o.data -> 'status_transitions'::text), 'null'::jsonb) AS status_transitions,
    to_timestamp((((o.data ->> 'updated'::text))::bigint)::double precision) AS updated,
    NULLIF((o.data -> 'value_settings'::text), 'null'::jsonb) AS value_settings,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'billing.meter'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_billing_portal_configurations AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'active'::text))::boolean AS active,
    (o.data ->> 'application'::text) AS application,
    NULLIF((o.data -> 'business_profile'::text), 'null'::jsonb) AS business_profile,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'default_return_url'::text) AS default_return_url,
    NULLIF((o.data -> 'features'::text), 'null'::jsonb) AS features,
    ((o.data ->> 'is_default'::text))::boolean AS is_default,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'login_page'::text), 'null'::jsonb) AS login_page,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'name'::text) AS name,
    to_timestamp((((o.data ->> 'updated'::text))::bigint)::double precision) AS updated,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'billing_portal.configuration'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_capabilities AS
 SELECT o.id,
    o.account AS stripe_account,
    (o.data ->> 'account'::text) AS account,
    NULLIF((o.data -> 'future_requirements'::text), 'null'::jsonb) AS future_requirements,
    ((o.data ->> 'requested'::text))::boolean AS requested,
    to_timestamp((((o.data ->> 'requested_at'::text))::bigint)::double precision) AS requested_at,
    NULLIF((o.data -> 'requirements'::text), 'null'::jsonb) AS requirements,
    (o.data ->> 'status'::text) AS status,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'capability'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_cards AS
 SELECT o.id,
    o.account AS stripe_account,
    o.customer_id AS customer,
    (o.data ->> 'account'::text) AS account,
    (o.data ->> 'address_city'::text) AS address_city,
    (o.data ->> 'address_country'::text) AS address_country,
    (o.data ->> 'address_line1'::text) AS address_line1,
    (o.data ->> 'address_line1_check'::text) AS address_line1_check,
    (o.data ->> 'address_line2'::text) AS address_line2,
    (o.data ->> 'address_state'::text) AS address_state,
    (o.data ->> 'address_zip'::text) AS address_zip,
    (o.data ->> 'address_zip_check'::text) AS address_zip_check,
    (o.data ->> 'allow_redisplay'::text) AS allow_redisplay,
    NULLIF((o.data -> 'available_payout_methods'::text), 'null'::jsonb) AS available_payout_methods,
    (o.data ->> 'brand'::text) AS brand,
    (o.data ->> 'country'::text) AS country,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'cvc_check'::text) AS cvc_check,
    ((o.data ->> 'default_for_currency'::text))::boolean AS default_for_currency,
    (o.data ->> 'description'::text) AS description,
    (o.data ->> 'dynamic_last4'::text) AS dynamic_last4,
    ((o.data ->> 'exp_month'::text))::bigint AS exp_month,
    ((o.data ->> 'exp_year'::text))::bigint AS exp_year,
    (o.data ->> 'fingerprint'::text) AS fingerprint,
    (o.data ->> 'funding'::text) AS funding,
    (o.data ->> 'iin'::text) AS iin,
    (o.data ->> 'issuer'::text) AS issuer,
    (o.data ->> 'last4'::text) AS last4,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'name'::text) AS name,
    NULLIF((o.data -> 'networks'::text), 'null'::jsonb) AS networks,
    (o.data ->> 'regulated_status'::text) AS regulated_status,
    (o.data ->> 'status'::text) AS status,
    (o.data ->> 'tokenization_method'::text) AS tokenization_method,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'card'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_cash_balances AS
 SELECT o.id,
    o.account AS stripe_account,
    o.customer_id AS customer,
    NULLIF((o.data -> 'available'::text), 'null'::jsonb) AS available,
    (o.data ->> 'customer_account'::text) AS customer_account,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'settings'::text), 'null'::jsonb) AS settings,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'cash_balance'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_charges AS
 SELECT o.id,
    o.account AS stripe_account,
    o.customer_id AS customer,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    ((o.data ->> 'amount_captured'::text))::bigint AS amount_captured,
    ((o.data ->> 'amount_refunded'::text))::bigint AS amount_refunded,
    (o.data ->> 'application'::text) AS application,
    (o.data ->> 'application_fee'::text) AS application_fee,
    ((o.data ->> 'application_fee_amount'::text))::bigint AS application_fee_amount,
    (o.data ->> 'authorization_code'::text) AS authorization_code,
    (o.data ->> 'balance_transaction'::text) AS balance_transaction,
    NULLIF((o.data -> 'billing_details'::text), 'null'::jsonb) AS billing_details,
    (o.data ->> 'calculated_statement_descriptor'::text) AS calculated_statement_descriptor,
    ((o.data ->> 'captured'::text))::boolean AS captured,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'description'::text) AS description,
    ((o.data ->> 'disputed'::text))::boolean AS disputed,
    (o.data ->> 'failure_balance_transaction'::text) AS failure_balance_transaction,
    (o.data ->> 'failure_code'::text) AS failure_code,
    (o.data ->> 'failure_message'::text) AS failure_message,
    NULLIF((o.data -> 'fraud_details'::text), 'null'::jsonb) AS fraud_details,
    NULLIF((o.data -> 'level3'::text), 'null'::jsonb) AS level3,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'on_behalf_of'::text) AS on_behalf_of,
    NULLIF((o.data -> 'outcome'::text), 'null'::jsonb) AS outcome,
    ((o.data ->> 'paid'::text))::boolean AS paid,
    (o.data ->> 'payment_intent'::text) AS payment_intent,
    (o.data ->> 'payment_method'::text) AS payment_method,
    NULLIF((o.data -> 'payment_method_details'::text), 'null'::jsonb) AS payment_method_details,
    NULLIF((o.data -> 'presentment_details'::text), 'null'::jsonb) AS presentment_details,
    NULLIF((o.data -> 'radar_options'::text), 'null'::jsonb) AS radar_options,
    (o.data ->> 'receipt_email'::text) AS receipt_email,
    (o.data ->> 'receipt_number'::text) AS receipt_number,
    (o.data ->> 'receipt_url'::text) AS receipt_url,
    ((o.data ->> 'refunded'::text))::boolean AS refunded,
    NULLIF((o.data -> 'refunds'::text), 'null'::jsonb) AS refunds,
    (o.data ->> 'review'::text) AS review,
    NULLIF((o.data -> 'shipping'::text), 'null'::jsonb) AS shipping,
    (o.data #>> '{source,id}'::text[]) AS source,
    (o.data ->> 'source_transfer'::text) AS source_transfer,
    (o.data ->> 'statement_descriptor'::text) AS statement_descriptor,
    (o.data ->> 'statement_descriptor_suffix'::text) AS statement_descriptor_suffix,
    (o.data ->> 'status'::text) AS status,
    (o.data ->> 'transfer'::text) AS transfer,
    NULLIF((o.data -> 'transfer_data'::text), 'null'::jsonb) AS transfer_data,
    (o.data ->> 'transfer_group'::text) AS transfer_group,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'charge'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_checkout_sessions AS
 SELECT o.id,
    o.account AS stripe_account,
    o.customer_id AS customer,
    NULLIF((o.data -> 'adaptive_pricing'::text), 'null'::jsonb) AS adaptive_pricing,
    NULLIF((o.data -> 'after_expiration'::text), 'null'::jsonb) AS after_expiration,
    ((o.data ->> 'allow_promotion_codes'::text))::boolean AS allow_promotion_codes,
    NULLIF((o.data -> 'allowed_payment_method_types'::text), 'null'::jsonb) AS allowed_payment_method_types,
    ((o.data ->> 'amount_subtotal'::text))::bigint AS amount_subtotal,
    ((o.data ->> 'amount_total'::text))::bigint AS amount_total,
    NULLIF((o.data -> 'automatic_tax'::text), 'null'::jsonb) AS automatic_tax,
    (o.data ->> 'billing_address_collection'::text) AS billing_address_collection,
    NULLIF((o.data -> 'branding_settings'::text), 'null'::jsonb) AS branding_settings,
    (o.data ->> 'cancel_url'::text) AS cancel_url,
    (o.data ->> 'client_reference_id'::text) AS client_reference_id,
    NULLIF((o.data -> 'collected_information'::text), 'null'::jsonb) AS collected_information,
    NULLIF((o.data -> 'consent'::text), 'null'::jsonb) AS consent,
    NULLIF((o.data -> 'consent_collection'::text), 'null'::jsonb) AS consent_collection,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    NULLIF((o.data -> 'currency_conversion'::text), 'null'::jsonb) AS currency_conversion,
    NULLIF((o.data -> 'custom_fields'::text), 'null'::jsonb) AS custom_fields,
    NULLIF((o.data -> 'custom_text'::text), 'null'::jsonb) AS custom_text,
    (o.data ->> 'customer_account'::text) AS customer_account,
    (o.data ->> 'customer_creation'::text) AS customer_creation,
    NULLIF((o.data -> 'customer_details'::text), 'null'::jsonb) AS customer_details,
    (o.data ->> 'customer_email'::text) AS customer_email,
    NULLIF((o.data -> 'discounts'::text), 'null'::jsonb) AS discounts,
    NULLIF((o.data -> 'excluded_payment_method_types'::text), 'null'::jsonb) AS excluded_payment_method_types,
    to_timestamp((((o.data ->> 'expires_at'::text))::bigint)::double precision) AS expires_at,
    (o.data ->> 'integration_identifier'::text) AS integration_identifier,
    (o.data ->> 'invoice'::text) AS invoice,
    NULLIF((o.data -> 'invoice_creation'::text), 'null'::jsonb) AS invoice_creation,
    NULLIF((o.data -> 'line_items'::text), 'null'::jsonb) AS line_items,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    (o.data ->> 'locale'::text) AS locale,
    NULLIF((o.data -> 'managed_payments'::text), 'null'::jsonb) AS managed_payments,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'mode'::text) AS mode,
    NULLIF((o.data -> 'name_collection'::text), 'null'::jsonb) AS name_collection,
    NULLIF((o.data -> 'optional_items'::text), 'null'::jsonb) AS optional_items,
    (o.data ->> 'origin_context'::text) AS origin_context,
    (o.data ->> 'payment_intent'::text) AS payment_intent,
    (o.data ->> 'payment_link'::text) AS payment_link,
    (o.data ->> 'payment_method_collection'::text) AS payment_method_collection,
    NULLIF((o.data -> 'payment_method_configuration_details'::text), 'null'::jsonb) AS payment_method_configuration_details,
    NULLIF((o.data -> 'payment_method_options'::text), 'null'::jsonb) AS payment_method_options,
    NULLIF((o.data -> 'payment_method_types'::text), 'null'::jsonb) AS payment_method_types,
    (o.data ->> 'payment_status'::text) AS payment_status,
    NULLIF((o.data -> 'permissions'::text), 'null'::jsonb) AS permissions,
    NULLIF((o.data -> 'phone_number_collection'::text), 'null'::jsonb) AS phone_number_collection,
    NULLIF((o.data -> 'presentment_details'::text), 'null'::jsonb) AS presentment_details,
    (o.data ->> 'recovered_from'::text) AS recovered_from,
    (o.data ->> 'redirect_on_completion'::text) AS redirect_on_completion,
    (o.data ->> 'return_url'::text) AS return_url,
    NULLIF((o.data -> 'saved_payment_method_options'::text), 'null'::jsonb) AS saved_payment_method_options,
    (o.data ->> 'setup_intent'::text) AS setup_intent,
    NULLIF((o.data -> 'shipping_address_collection'::text), 'null'::jsonb) AS shipping_address_collection,
    NULLIF((o.data -> 'shipping_cost'::text), 'null'::jsonb) AS shipping_cost,
    NULLIF((o.data -> 'shipping_options'::text), 'null'::jsonb) AS shipping_options,
    (o.data ->> 'status'::text) AS status,
    (o.data ->> 'submit_type'::text) AS submit_type,
    (o.data ->> 'subscription'::text) AS subscription,
    (o.data ->> 'success_url'::text) AS success_url,
    NULLIF((o.data -> 'tax_id_collection'::text), 'null'::jsonb) AS tax_id_collection,
    NULLIF((o.data -> 'total_details'::text), 'null'::jsonb) AS total_details,
    (o.data ->> 'ui_mode'::text) AS ui_mode,
    (o.data ->> 'url'::text) AS url,
    NULLIF((o.data -> 'wallet_options'::text), 'null'::jsonb) AS wallet_options,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'checkout.session'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_climate_orders AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'amount_fees'::text))::bigint AS amount_fees,
    ((o.data ->> 'amount_subtotal'::text))::bigint AS amount_subtotal,
    ((o.data ->> 'amount_total'::text))::bigint AS amount_total,
    NULLIF((o.data -> 'beneficiary'::text), 'null'::jsonb) AS beneficiary,
    to_timestamp((((o.data ->> 'canceled_at'::text))::bigint)::double precision) AS canceled_at,
    (o.data ->> 'cancellation_reason'::text) AS cancellation_reason,
    (o.data ->> 'certificate'::text) AS certificate,
    to_timestamp((((o.data ->> 'confirmed_at'::text))::bigint)::double precision) AS confirmed_at,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    to_timestamp((((o.data ->> 'delayed_at'::text))::bigint)::double precision) AS delayed_at,
    to_timestamp((((o.data ->> 'delivered_at'::text))::bigint)::double precision) AS delivered_at,
    NULLIF((o.data -> 'delivery_details'::text), 'null'::jsonb) AS delivery_details,
    ((o.data ->> 'expected_delivery_year'::text))::bigint AS expected_delivery_year,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    ((o.data ->> 'metric_tons'::text))::numeric AS metric_tons,
    (o.data ->> 'product'::text) AS product,
    to_timestamp((((o.data ->> 'product_substituted_at'::text))::bigint)::double precision) AS product_substituted_at,
    (o.data ->> 'status'::text) AS status,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'climate.order'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_climate_products AS
 SELECT o.id,
    o.account AS stripe_account,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    NULLIF((o.data -> 'current_prices_per_metric_ton'::text), 'null'::jsonb) AS current_prices_per_metric_ton,
    ((o.data ->> 'delivery_year'::text))::bigint AS delivery_year,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    ((o.data ->> 'metric_tons_available'::text))::numeric AS metric_tons_available,
    (o.data ->> 'name'::text) AS name,
    NULLIF((o.data -> 'suppliers'::text), 'null'::jsonb) AS suppliers,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'climate.product'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_coupons AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'amount_off'::text))::bigint AS amount_off,
    NULLIF((o.data -> 'applies_to'::text), 'null'::jsonb) AS applies_to,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    NULLIF((o.data -> 'currency_options'::text), 'null'::jsonb) AS currency_options,
    (o.data ->> 'duration'::text) AS duration,
    ((o.data ->> 'duration_in_months'::text))::bigint AS duration_in_months,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    ((o.data ->> 'max_redemptions'::text))::bigint AS max_redemptions,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'name'::text) AS name,
    ((o.data ->> 'percent_off'::text))::numeric AS percent_off,
    to_timestamp((((o.data ->> 'redeem_by'::text))::bigint)::double precision) AS redeem_by,
    ((o.data ->> 'times_redeemed'::text))::bigint AS times_redeemed,
    ((o.data ->> 'valid'::text))::boolean AS valid,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'coupon'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_credit_notes AS
 SELECT o.id,
    o.account AS stripe_account,
    o.customer_id AS customer,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    ((o.data ->> 'amount_shipping'::text))::bigint AS amount_shipping,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'customer_account'::text) AS customer_account,
    (o.data ->> 'customer_balance_transaction'::text) AS customer_balance_transaction,
    ((o.data ->> 'discount_amount'::text))::bigint AS discount_amount,
    NULLIF((o.data -> 'discount_amounts'::text), 'null'::jsonb) AS discount_amounts,
    to_timestamp((((o.data ->> 'effective_at'::text))::bigint)::double precision) AS effective_at,
    (o.data ->> 'invoice'::text) AS invoice,
    NULLIF((o.data -> 'lines'::text), 'null'::jsonb) AS lines,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    (o.data ->> 'memo'::text) AS memo,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'number'::text) AS number,
    ((o.data ->> 'out_of_band_amount'::text))::bigint AS out_of_band_amount,
    (o.data ->> 'pdf'::text) AS pdf,
    ((o.data ->> 'post_payment_amount'::text))::bigint AS post_payment_amount,
    ((o.data ->> 'pre_payment_amount'::text))::bigint AS pre_payment_amount,
    NULLIF((o.data -> 'pretax_credit_amounts'::text), 'null'::jsonb) AS pretax_credit_amounts,
    (o.data ->> 'reason'::text) AS reason,
    NULLIF((o.data -> 'refunds'::text), 'null'::jsonb) AS refunds,
    NULLIF((o.data -> 'shipping_cost'::text), 'null'::jsonb) AS shipping_cost,
    (o.data ->> 'status'::text) AS status,
    ((o.data ->> 'subtotal'::text))::bigint AS subtotal,
    ((o.data ->> 'subtotal_excluding_tax'::text))::bigint AS subtotal_excluding_tax,
    ((o.data ->> 'total'::text))::bigint AS total,
    ((o.data ->> 'total_excluding_tax'::text))::bigint AS total_excluding_tax,
    NULLIF((o.data -> 'total_taxes'::text), 'null'::jsonb) AS total_taxes,
    (o.data ->> 'type'::text) AS type,
    to_timestamp((((o.data ->> 'voided_at'::text))::bigint)::double precision) AS voided_at,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'credit_note'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_customer_cash_balance_transactions AS
 SELECT o.id,
    o.account AS stripe_account,
    o.customer_id AS customer,
    NULLIF((o.data -> 'adjusted_for_overdraft'::text), 'null'::jsonb) AS adjusted_for_overdraft,
    NULLIF((o.data -> 'applied_to_payment'::text), 'null'::jsonb) AS applied_to_payment,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'customer_account'::text) AS customer_account,
    ((o.data ->> 'ending_balance'::text))::bigint AS ending_balance,
    NULLIF((o.data -> 'funded'::text), 'null'::jsonb) AS funded,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    ((o.data ->> 'net_amount'::text))::bigint AS net_amount,
    NULLIF((o.data -> 'refunded_from_payment'::text), 'null'::jsonb) AS refunded_from_payment,
    NULLIF((o.data -> 'transferred_to_balance'::text), 'null'::jsonb) AS transferred_to_balance,
    (o.data ->> 'type'::text) AS type,
    NULLIF((o.data -> 'unapplied_from_payment'::text), 'null'::jsonb) AS unapplied_from_payment,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'customer_cash_balance_transaction'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_customers AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'address'::text), 'null'::jsonb) AS address,
    ((o.data ->> 'balance'::text))::bigint AS balance,
    (o.data ->> 'business_name'::text) AS business_name,
    NULLIF((o.data -> 'cash_balance'::text), 'null'::jsonb) AS cash_balance,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'customer_account'::text) AS customer_account,
    (o.data ->> 'default_source'::text) AS default_source,
    ((o.data ->> 'delinquent'::text))::boolean AS delinquent,
    (o.data ->> 'description'::text) AS description,
    NULLIF((o.data -> 'discount'::text), 'null'::jsonb) AS discount,
    (o.data ->> 'email'::text) AS email,
    (o.data ->> 'individual_name'::text) AS individual_name,
    NULLIF((o.data -> 'invoice_credit_balance'::text), 'null'::jsonb) AS invoice_credit_balance,
    (o.data ->> 'invoice_prefix'::text) AS invoice_prefix,
    NULLIF((o.data -> 'invoice_settings'::text), 'null'::jsonb) AS invoice_settings,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'name'::text) AS name,
    ((o.data ->> 'next_invoice_sequence'::text))::bigint AS next_invoice_sequence,
    (o.data ->> 'phone'::text) AS phone,
    NULLIF((o.data -> 'preferred_locales'::text), 'null'::jsonb) AS preferred_locales,
    NULLIF((o.data -> 'shipping'::text), 'null'::jsonb) AS shipping,
    NULLIF((o.data -> 'sources'::text), 'null'::jsonb) AS sources,
    NULLIF((o.data -> 'subscriptions'::text), 'null'::jsonb) AS subscriptions,
    NULLIF((o.data -> 'tax'::text), 'null'::jsonb) AS tax,
    (o.data ->> 'tax_exempt'::text) AS tax_exempt,
    NULLIF((o.data -> 'tax_ids'::text), 'null'::jsonb) AS tax_ids,
    (o.data ->> 'test_clock'::text) AS test_clock,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'customer'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_disputes AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    NULLIF((o.data -> 'balance_transactions'::text), 'null'::jsonb) AS balance_transactions,
    (o.data ->> 'charge'::text) AS charge,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    NULLIF((o.data -> 'enhanced_eligibility_types'::text), 'null'::jsonb) AS enhanced_eligibility_types,
    NULLIF((o.data -> 'evidence'::text), 'null'::jsonb) AS evidence,
    NULLIF((o.data -> 'evidence_details'::text), 'null'::jsonb) AS evidence_details,
    (o.data ->> 'intended_submission_method'::text) AS intended_submission_method,
    ((o.data ->> 'is_charge_refundable'::text))::boolean AS is_charge_refundable,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'network_reason_code'::text) AS network_reason_code,
    (o.data ->> 'payment_intent'::text) AS payment_intent,
    NULLIF((o.data -> 'payment_method_details'::text), 'null'::jsonb) AS payment_method_details,
    (o.data ->> 'reason'::text) AS reason,
    (o.data ->> 'status'::text) AS status,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'dispute'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_entitlements_active_entitlement_summaries AS
 SELECT o.id,
    o.account AS stripe_account,
    o.customer_id AS customer,
    NULLIF((o.data -> 'entitlements'::text), 'null'::jsonb) AS entitlements,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'entitlements.active_entitlement_summary'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_entitlements_active_entitlements AS
 SELECT o.id,
    o.account AS stripe_account,
    (o.data ->> 'feature'::text) AS feature,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    (o.data ->> 'lookup_key'::text) AS lookup_key,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'entitlements.active_entitlement'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_fee_refunds AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    (o.data ->> 'balance_transaction'::text) AS balance_transaction,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'fee'::text) AS fee,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'fee_refund'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_files AS
 SELECT o.id,
    o.account AS stripe_account,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    to_timestamp((((o.data ->> 'expires_at'::text))::bigint)::double precision) AS expires_at,
    (o.data ->> 'filename'::text) AS filename,
    NULLIF((o.data -> 'links'::text), 'null'::jsonb) AS links,
    (o.data ->> 'purpose'::text) AS purpose,
    ((o.data ->> 'size'::text))::bigint AS size,
    (o.data ->> 'title'::text) AS title,
    (o.data ->> 'type'::text) AS type,
    (o.data ->> 'url'::text) AS url,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'file'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_financial_connections_accounts AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'account_holder'::text), 'null'::jsonb) AS account_holder,
    NULLIF((o.data -> 'account_numbers'::text), 'null'::jsonb) AS account_numbers,
    NULLIF((o.data -> 'balance'::text), 'null'::jsonb) AS balance,
    NULLIF((o.data -> 'balance_refresh'::text), 'null'::jsonb) AS balance_refresh,
    (o.data ->> 'category'::text) AS category,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'display_name'::text) AS display_name,
    (o.data ->> 'institution_name'::text) AS institution_name,
    (o.data ->> 'last4'::text) AS last4,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    (o.data ->> 'ownership'::text) AS ownership,
    NULLIF((o.data -> 'ownership_refresh'::text), 'null'::jsonb) AS ownership_refresh,
    NULLIF((o.data -> 'permissions'::text), 'null'::jsonb) AS permissions,
    (o.data ->> 'status'::text) AS status,
    NULLIF((o.data -> 'status_details'::text), 'null'::jsonb) AS status_details,
    (o.data ->> 'subcategory'::text) AS subcategory,
    NULLIF((o.data -> 'subscriptions'::text), 'null'::jsonb) AS subscriptions,
    NULLIF((o.data -> 'supported_payment_method_types'::text), 'null'::jsonb) AS supported_payment_method_types,
    NULLIF((o.data -> 'transaction_refresh'::text), 'null'::jsonb) AS transaction_refresh,
    o.customer_id AS customer,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'financial_connections.account'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_identity_verification_sessions AS
 SELECT o.id,
    o.account AS stripe_account,
    (o.data ->> 'client_reference_id'::text) AS client_reference_id,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    NULLIF((o.data -> 'last_error'::text), 'null'::jsonb) AS last_error,
    (o.data ->> 'last_verification_report'::text) AS last_verification_report,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    NULLIF((o.data -> 'options'::text), 'null'::jsonb) AS options,
    NULLIF((o.data -> 'provided_details'::text), 'null'::jsonb) AS provided_details,
    NULLIF((o.data -> 'redaction'::text), 'null'::jsonb) AS redaction,
    o.customer_id AS related_customer,
    (o.data ->> 'related_customer_account'::text) AS related_customer_account,
    NULLIF((o.data -> 'related_person'::text), 'null'::jsonb) AS related_person,
    (o.data ->> 'status'::text) AS status,
    (o.data ->> 'type'::text) AS type,
    (o.data ->> 'url'::text) AS url,
    (o.data ->> 'verification_flow'::text) AS verification_flow,
    NULLIF((o.data -> 'verified_outputs'::text), 'null'::jsonb) AS verified_outputs,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'identity.verification_session'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_invoice_lines AS
 SELECT (o.data ->> 'id'::text) AS id,
    p.account AS stripe_account,
    p.id AS invoice,
    p.customer_id AS customer,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'description'::text) AS description,
    NULLIF((o.data -> 'discount_amounts'::text), 'null'::jsonb) AS discount_amounts,
    ((o.data ->> 'discountable'::text))::boolean AS discountable,
    NULLIF((o.data -> 'discounts'::text), 'null'::jsonb) AS discounts,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    NULLIF((o.data -> 'parent'::text), 'null'::jsonb) AS parent,
    NULLIF((o.data -> 'period'::text), 'null'::jsonb) AS period,
    NULLIF((o.data -> 'pretax_credit_amounts'::text), 'null'::jsonb) AS pretax_credit_amounts,
    NULLIF((o.data -> 'pricing'::text), 'null'::jsonb) AS pricing,
    ((o.data ->> 'quantity'::text))::bigint AS quantity,
    ((o.data ->> 'quantity_decimal'::text))::numeric AS quantity_decimal,
    (o.data ->> 'subscription'::text) AS subscription,
    ((o.data ->> 'subtotal'::text))::bigint AS subtotal,
    NULLIF((o.data -> 'taxes'::text), 'null'::jsonb) AS taxes,
    (o.data #>> '{pricing,price_details,price}'::text[]) AS price,
    (o.data #>> '{pricing,price_details,product}'::text[]) AS product,
    to_timestamp((((o.data #>> '{period,start}'::text[]))::bigint)::double precision) AS period_start,
    to_timestamp((((o.data #>> '{period,end}'::text[]))::bigint)::double precision) AS period_end,
    o.data
   FROM hookledger.objects p,
    LATERAL jsonb_array_elements((p.data #> '{lines,data}'::text[])) o(data)
  WHERE ((p.type = 'invoice'::text) AND (NOT p.deleted));
CREATE VIEW hookledger.stripe_invoice_payments AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'amount_paid'::text))::bigint AS amount_paid,
    ((o.data ->> 'amount_requested'::text))::bigint AS amount_requested,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'invoice'::text) AS invoice,
    ((o.data ->> 'is_default'::text))::boolean AS is_default,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'payment'::text), 'null'::jsonb) AS payment,
    (o.data ->> 'status'::text) AS status,
    NULLIF((o.data -> 'status_transitions'::text), 'null'::jsonb) AS status_transitions,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'invoice_payment'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_invoiceitems AS
 SELECT o.id,
    o.account AS stripe_account,
    o.customer_id AS customer,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'customer_account'::text) AS customer_account,
    to_timestamp((((o.data ->> 'date'::text))::bigint)::double precision) AS date,
    (o.data ->> 'description'::text) AS description,
    ((o.data ->> 'discountable'::text))::boolean AS discountable,
    NULLIF((o.data -> 'discounts'::text), 'null'::jsonb) AS discounts,
    NULLIF((o.data -> 'frozen_fields'::text), 'null'::jsonb) AS frozen_fields,
    (o.data ->> 'invoice'::text) AS invoice,
    NULLIF((o.data -> 'invoicing_rules'::text), 'null'::jsonb) AS invoicing_rules,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    ((o.data ->> 'net_amount'::text))::bigint AS net_amount,
    NULLIF((o.data -> 'parent'::text), 'null'::jsonb) AS parent,
    NULLIF((o.data -> 'period'::text), 'null'::jsonb) AS period,
    NULLIF((o.data -> 'pricing'::text), 'null'::jsonb) AS pricing,
    ((o.data ->> 'proration'::text))::boolean AS proration,
    NULLIF((o.data -> 'proration_details'::text), 'null'::jsonb) AS proration_details,
    ((o.data ->> 'quantity'::text))::bigint AS quantity,
    ((o.data ->> 'quantity_decimal'::text))::numeric AS quantity_decimal,
    NULLIF((o.data -> 'tax_rates'::text), 'null'::jsonb) AS tax_rates,
    (o.data ->> 'test_clock'::text) AS test_clock,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'invoiceitem'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_invoices AS
 SELECT o.id,
    o.account AS stripe_account,
    o.customer_id AS customer,
    (o.data ->> 'account_country'::text) AS account_country,
    (o.data ->> 'account_name'::text) AS account_name,
    NULLIF((o.data -> 'account_tax_ids'::text), 'null'::jsonb) AS account_tax_ids,
    ((o.data ->> 'amount_due'::text))::bigint AS amount_due,
    ((o.data ->> 'amount_overpaid'::text))::bigint AS amount_overpaid,
    ((o.data ->> 'amount_paid'::text))::bigint AS amount_paid,
    ((o.data ->> 'amount_paid_off_stripe'::text))::bigint AS amount_paid_off_stripe,
    ((o.data ->> 'amount_remaining'::text))::bigint AS amount_remaining,
    ((o.data ->> 'amount_shipping'::text))::bigint AS amount_shipping,
    (o.data ->> 'application'::text) AS application,
    ((o.data ->> 'attempt_count'::text))::bigint AS attempt_count,
    ((o.data ->> 'attempted'::text))::boolean AS attempted,
    ((o.data ->> 'auto_advance'::text))::boolean AS auto_advance,
    NULLIF((o.data -> 'automatic_tax'::text), 'null'::jsonb) AS automatic_tax,
    to_timestamp((((o.data ->> 'automatically_finalizes_at'::text))::bigint)::double precision) AS automatically_finalizes_at,
    (o.data ->> 'billing_reason'::text) AS billing_reason,
    (o.data ->> 'collection_method'::text) AS collection_method,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    NULLIF((o.data -> 'custom_fields'::text), 'null'::jsonb) AS custom_fields,
    (o.data ->> 'customer_account'::text) AS customer_account,
    NULLIF((o.data -> 'customer_address'::text), 'null'::jsonb) AS customer_address,
    (o.data ->> 'customer_email'::text) AS customer_email,
    (o.data ->> 'customer_name'::text) AS customer_name,
    (o.data ->> 'customer_phone'::text) AS customer_phone,
    NULLIF((o.data -> 'customer_shipping'::text), 'null'::jsonb) AS customer_shipping,
    (o.data ->> 'customer_tax_exempt'::text) AS customer_tax_exempt,
    NULLIF((o.data -> 'customer_tax_ids'::text), 'null'::jsonb) AS customer_tax_ids,
    (o.data ->> 'default_payment_method'::text) AS default_payment_method,
    (o.data ->> 'default_source'::text) AS default_source,
    NULLIF((o.data -> 'default_tax_rates'::text), 'null'::jsonb) AS default_tax_rates,
    (o.data ->> 'description'::text) AS description,
    NULLIF((o.data -> 'discounts'::text), 'null'::jsonb) AS discounts,
    to_timestamp((((o.data ->> 'due_date'::text))::bigint)::double precision) AS due_date,
    to_timestamp((((o.data ->> 'effective_at'::text))::bigint)::double precision) AS effective_at,
    ((o.data ->> 'ending_balance'::text))::bigint AS ending_balance,
    (o.data ->> 'footer'::text) AS footer,
    NULLIF((o.data -> 'from_invoice'::text), 'null'::jsonb) AS from_invoice,
    (o.data ->> 'hosted_invoice_url'::text) AS hosted_invoice_url,
    (o.data ->> 'invoice_pdf'::text) AS invoice_pdf,
    NULLIF((o.data -> 'issuer'::text), 'null'::jsonb) AS issuer,
    NULLIF((o.data -> 'last_finalization_error'::text), 'null'::jsonb) AS last_finalization_error,
    (o.data ->> 'latest_revision'::text) AS latest_revision,
    NULLIF((o.data -> 'lines'::text), 'null'::jsonb) AS lines,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    to_timestamp((((o.data ->> 'next_payment_attempt'::text))::bigint)::double precision) AS next_payment_attempt,
    (o.data ->> 'number'::text) AS number,
    (o.data ->> 'on_behalf_of'::text) AS on_behalf_of,
    NULLIF((o.data -> 'parent'::text), 'null'::jsonb) AS parent,
    NULLIF((o.data -> 'payment_settings'::text), 'null'::jsonb) AS payment_settings,
    NULLIF((o.data -> 'payments'::text), 'null'::jsonb) AS payments,
    to_timestamp((((o.data ->> 'period_end'::text))::bigint)::double precision) AS period_end,
    to_timestamp((((o.data ->> 'period_start'::text))::bigint)::double precision) AS period_start,
    ((o.data ->> 'post_payment_credit_notes_amount'::text))::bigint AS post_payment_credit_notes_amount,
    ((o.data ->> 'pre_payment_credit_notes_amount'::text))::bigint AS pre_payment_credit_notes_amount,
    (o.data ->> 'receipt_number'::text) AS receipt_number,
    NULLIF((o.data -> 'rendering'::text), 'null'::jsonb) AS rendering,
    NULLIF((o.data -> 'shipping_cost'::text), 'null'::jsonb) AS shipping_cost,
    NULLIF((o.data -> 'shipping_details'::text), 'null'::jsonb) AS shipping_details,
    ((o.data ->> 'starting_balance'::text))::bigint AS starting_balance,
    (o.data ->> 'statement_descriptor'::text) AS statement_descriptor,
    (o.data ->> 'status'::text) AS status,
    NULLIF((o.data -> 'status_details'::text), 'null'::jsonb) AS status_details,
    NULLIF((o.data -> 'status_transitions'::text), 'null'::jsonb) AS status_transitions,
    ((o.data ->> 'subtotal'::text))::bigint AS subtotal,
    ((o.data ->> 'subtotal_excluding_tax'::text))::bigint AS subtotal_excluding_tax,
    (o.data ->> 'test_clock'::text) AS test_clock,
    NULLIF((o.data -> 'threshold_reason'::text), 'null'::jsonb) AS threshold_reason,
    ((o.data ->> 'total'::text))::bigint AS total,
    NULLIF((o.data -> 'total_discount_amounts'::text), 'null'::jsonb) AS total_discount_amounts,
    ((o.data ->> 'total_excluding_tax'::text))::bigint AS total_excluding_tax,
    NULLIF((o.data -> 'total_pretax_credit_amounts'::text), 'null'::jsonb) AS total_pretax_credit_amounts,
    NULLIF((o.data -> 'total_taxes'::text), 'null'::jsonb) AS total_taxes,
    to_timestamp((((o.data ->> 'webhooks_delivered_at'::text))::bigint)::double precision) AS webhooks_delivered_at,
    (o.data #>> '{parent,subscription_details,subscription}'::text[]) AS subscription,
    to_timestamp((((o.data #>> '{status_transitions,paid_at}'::text[]))::bigint)::double precision) AS paid_at,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'invoice'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_issuing_authorizations AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    NULLIF((o.data -> 'amount_details'::text), 'null'::jsonb) AS amount_details,
    ((o.data ->> 'approved'::text))::boolean AS approved,
    (o.data ->> 'authorization_method'::text) AS authorization_method,
    NULLIF((o.data -> 'balance_transactions'::text), 'null'::jsonb) AS balance_transactions,
    (o.data #>> '{card,id}'::text[]) AS card,
    (o.data ->> 'card_presence'::text) AS card_presence,
    (o.data ->> 'cardholder'::text) AS cardholder,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    NULLIF((o.data -> 'fleet'::text), 'null'::jsonb) AS fleet,
    NULLIF((o.data -> 'fraud_challenges'::text), 'null'::jsonb) AS fraud_challenges,
    NULLIF((o.data -> 'fuel'::text), 'null'::jsonb) AS fuel,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    ((o.data ->> 'merchant_amount'::text))::bigint AS merchant_amount,
    (o.data ->> 'merchant_currency'::text) AS merchant_currency,
    NULLIF((o.data -> 'merchant_data'::text), 'null'::jsonb) AS merchant_data,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    NULLIF((o.data -> 'network_data'::text), 'null'::jsonb) AS network_data,
    NULLIF((o.data -> 'pending_request'::text), 'null'::jsonb) AS pending_request,
    NULLIF((o.data -> 'request_history'::text), 'null'::jsonb) AS request_history,
    (o.data ->> 'status'::text) AS status,
    (o.data ->> 'token'::text) AS token,
    NULLIF((o.data -> 'transactions'::text), 'null'::jsonb) AS transactions,
    NULLIF((o.data -> 'treasury'::text), 'null'::jsonb) AS treasury,
    NULLIF((o.data -> 'verification_data'::text), 'null'::jsonb) AS verification_data,
    ((o.data ->> 'verified_by_fraud_challenge'::text))::boolean AS verified_by_fraud_challenge,
    (o.data ->> 'wallet'::text) AS wallet,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'issuing.authorization'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_issuing_cardholders AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'billing'::text), 'null'::jsonb) AS billing,
    NULLIF((o.data -> 'company'::text), 'null'::jsonb) AS company,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'email'::text) AS email,
    NULLIF((o.data -> 'individual'::text), 'null'::jsonb) AS individual,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'name'::text) AS name,
    (o.data ->> 'phone_number'::text) AS phone_number,
    NULLIF((o.data -> 'preferred_locales'::text), 'null'::jsonb) AS preferred_locales,
    NULLIF((o.data -> 'requirements'::text), 'null'::jsonb) AS requirements,
    NULLIF((o.data -> 'spending_controls'::text), 'null'::jsonb) AS spending_controls,
    (o.data ->> 'status'::text) AS status,
    (o.data ->> 'type'::text) AS type,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'issuing.cardholder'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_issuing_cards AS
 SELECT o.id,
    o.account AS stripe_account,
    (o.data ->> 'brand'::text) AS brand,
    (o.data ->> 'cancellation_reason'::text) AS cancellation_reason,
    (o.data #>> '{cardholder,id}'::text[]) AS cardholder,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'cvc'::text) AS cvc,
    ((o.data ->> 'exp_month'::text))::bigint AS exp_month,
    ((o.data ->> 'exp_year'::text))::bigint AS exp_year,
    (o.data ->> 'financial_account'::text) AS financial_account,
    (o.data ->> 'last4'::text) AS last4,
    NULLIF((o.data -> 'latest_fraud_warning'::text), 'null'::jsonb) AS latest_fraud_warning,
    NULLIF((o.data -> 'lifecycle_controls'::text), 'null'::jsonb) AS lifecycle_controls,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'number'::text) AS number,
    (o.data ->> 'personalization_design'::text) AS personalization_design,
    (o.data ->> 'replaced_by'::text) AS replaced_by,
    (o.data ->> 'replacement_for'::text) AS replacement_for,
    (o.data ->> 'replacement_reason'::text) AS replacement_reason,
    (o.data ->> 'second_line'::text) AS second_line,
    NULLIF((o.data -> 'shipping'::text), 'null'::jsonb) AS shipping,
    NULLIF((o.data -> 'spending_controls'::text), 'null'::jsonb) AS spending_controls,
    (o.data ->> 'status'::text) AS status,
    (o.data ->> 'type'::text) AS type,
    NULLIF((o.data -> 'wallets'::text), 'null'::jsonb) AS wallets,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'issuing.card'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_issuing_disputes AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    NULLIF((o.data -> 'balance_transactions'::text), 'null'::jsonb) AS balance_transactions,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    NULLIF((o.data -> 'evidence'::text), 'null'::jsonb) AS evidence,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    (o.data ->> 'loss_reason'::text) AS loss_reason,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'status'::text) AS status,
    (o.data ->> 'transaction'::text) AS transaction,
    NULLIF((o.data -> 'treasury'::text), 'null'::jsonb) AS treasury,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'issuing.dispute'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_issuing_personalization_designs AS
 SELECT o.id,
    o.account AS stripe_account,
    (o.data ->> 'card_logo'::text) AS card_logo,
    NULLIF((o.data -> 'carrier_text'::text), 'null'::jsonb) AS carrier_text,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    (o.data ->> 'lookup_key'::text) AS lookup_key,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'name'::text) AS name,
    (o.data ->> 'physical_bundle'::text) AS physical_bundle,
    NULLIF((o.data -> 'preferences'::text), 'null'::jsonb) AS preferences,
    NULLIF((o.data -> 'rejection_reasons'::text), 'null'::jsonb) AS rejection_reasons,
    (o.data ->> 'status'::text) AS status,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'issuing.personalization_design'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_issuing_tokens AS
 SELECT o.id,
    o.account AS stripe_account,
    (o.data ->> 'card'::text) AS card,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'device_fingerprint'::text) AS device_fingerprint,
    (o.data ->> 'last4'::text) AS last4,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    (o.data ->> 'network'::text) AS network,
    NULLIF((o.data -> 'network_data'::text), 'null'::jsonb) AS network_data,
    to_timestamp((((o.data ->> 'network_updated_at'::text))::bigint)::double precision) AS network_updated_at,
    (o.data ->> 'status'::text) AS status,
    (o.data ->> 'wallet_provider'::text) AS wallet_provider,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'issuing.token'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_issuing_transactions AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    NULLIF((o.data -> 'amount_details'::text), 'null'::jsonb) AS amount_details,
    (o.data ->> 'authorization'::text) AS "authorization",
    (o.data ->> 'balance_transaction'::text) AS balance_transaction,
    (o.data ->> 'card'::text) AS card,
    (o.data ->> 'cardholder'::text) AS cardholder,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'dispute'::text) AS dispute,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    ((o.data ->> 'merchant_amount'::text))::bigint AS merchant_amount,
    (o.data ->> 'merchant_currency'::text) AS merchant_currency,
    NULLIF((o.data -> 'merchant_data'::text), 'null'::jsonb) AS merchant_data,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    NULLIF((o.data -> 'network_data'::text), 'null'::jsonb) AS network_data,
    NULLIF((o.data -> 'purchase_details'::text), 'null'::jsonb) AS purchase_details,
    (o.data ->> 'token'::text) AS token,
    NULLIF((o.data -> 'treasury'::text), 'null'::jsonb) AS treasury,
    (o.data ->> 'type'::text) AS type,
    (o.data ->> 'wallet'::text) AS wallet,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'issuing.transaction'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_mandates AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'customer_acceptance'::text), 'null'::jsonb) AS customer_acceptance,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'multi_use'::text), 'null'::jsonb) AS multi_use,
    (o.data ->> 'on_behalf_of'::text) AS on_behalf_of,
    (o.data ->> 'payment_method'::text) AS payment_method,
    NULLIF((o.data -> 'payment_method_details'::text), 'null'::jsonb) AS payment_method_details,
    NULLIF((o.data -> 'single_use'::text), 'null'::jsonb) AS single_use,
    (o.data ->> 'status'::text) AS status,
    (o.data ->> 'type'::text) AS type,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'mandate'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_payment_intents AS
 SELECT o.id,
    o.account AS stripe_account,
    o.customer_id AS customer,
    NULLIF((o.data -> 'allowed_payment_method_types'::text), 'null'::jsonb) AS allowed_payment_method_types,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    ((o.data ->> 'amount_capturable'::text))::bigint AS amount_capturable,
    NULLIF((o.data -> 'amount_details'::text), 'null'::jsonb) AS amount_details,
    ((o.data ->> 'amount_received'::text))::bigint AS amount_received,
    (o.data ->> 'application'::text) AS application,
    ((o.data ->> 'application_fee_amount'::text))::bigint AS application_fee_amount,
    NULLIF((o.data -> 'automatic_payment_methods'::text), 'null'::jsonb) AS automatic_payment_methods,
    to_timestamp((((o.data ->> 'canceled_at'::text))::bigint)::double precision) AS canceled_at,
    (o.data ->> 'cancellation_reason'::text) AS cancellation_reason,
    (o.data ->> 'capture_method'::text) AS capture_method,
    (o.data ->> 'confirmation_method'::text) AS confirmation_method,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'customer_account'::text) AS customer_account,
    (o.data ->> 'description'::text) AS description,
    NULLIF((o.data -> 'excluded_payment_method_types'::text), 'null'::jsonb) AS excluded_payment_method_types,
    NULLIF((o.data -> 'hooks'::text), 'null'::jsonb) AS hooks,
    NULLIF((o.data -> 'last_payment_error'::text), 'null'::jsonb) AS last_payment_error,
    (o.data ->> 'latest_charge'::text) AS latest_charge,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'managed_payments'::text), 'null'::jsonb) AS managed_payments,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    NULLIF((o.data -> 'next_action'::text), 'null'::jsonb) AS next_action,
    (o.data ->> 'on_behalf_of'::text) AS on_behalf_of,
    NULLIF((o.data -> 'payment_details'::text), 'null'::jsonb) AS payment_details,
    (o.data ->> 'payment_method'::text) AS payment_method,
    NULLIF((o.data -> 'payment_method_configuration_details'::text), 'null'::jsonb) AS payment_method_configuration_details,
    NULLIF((o.data -> 'payment_method_options'::text), 'null'::jsonb) AS payment_method_options,
    NULLIF((o.data -> 'payment_method_types'::text), 'null'::jsonb) AS payment_method_types,
    (o.data ->> 'payment_record'::text) AS payment_record,
    NULLIF((o.data -> 'presentment_details'::text), 'null'::jsonb) AS presentment_details,
    NULLIF((o.data -> 'processing'::text), 'null'::jsonb) AS processing,
    (o.data ->> 'receipt_email'::text) AS receipt_email,
    (o.data ->> 'review'::text) AS review,
    (o.data ->> 'setup_future_usage'::text) AS setup_future_usage,
    NULLIF((o.data -> 'shipping'::text), 'null'::jsonb) AS shipping,
    (o.data ->> 'source'::text) AS source,
    (o.data ->> 'statement_descriptor'::text) AS statement_descriptor,
    (o.data ->> 'statement_descriptor_suffix'::text) AS statement_descriptor_suffix,
    (o.data ->> 'status'::text) AS status,
    NULLIF((o.data -> 'transfer_data'::text), 'null'::jsonb) AS transfer_data,
    (o.data ->> 'transfer_group'::text) AS transfer_group,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'payment_intent'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_payment_links AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'active'::text))::boolean AS active,
    NULLIF((o.data -> 'after_completion'::text), 'null'::jsonb) AS after_completion,
    ((o.data ->> 'allow_promotion_codes'::text))::boolean AS allow_promotion_codes,
    (o.data ->> 'application'::text) AS application,
    ((o.data ->> 'application_fee_amount'::text))::bigint AS application_fee_amount,
    ((o.data ->> 'application_fee_percent'::text))::numeric AS application_fee_percent,
    NULLIF((o.data -> 'automatic_tax'::text), 'null'::jsonb) AS automatic_tax,
    (o.data ->> 'billing_address_collection'::text) AS billing_address_collection,
    NULLIF((o.data -> 'consent_collection'::text), 'null'::jsonb) AS consent_collection,
    (o.data ->> 'currency'::text) AS currency,
    NULLIF((o.data -> 'custom_fields'::text), 'null'::jsonb) AS custom_fields,
    NULLIF((o.data -> 'custom_text'::text), 'null'::jsonb) AS custom_text,
    (o.data ->> 'customer_creation'::text) AS customer_creation,
    (o.data ->> 'inactive_message'::text) AS inactive_message,
    NULLIF((o.data -> 'invoice_creation'::text), 'null'::jsonb) AS invoice_creation,
    NULLIF((o.data -> 'line_items'::text), 'null'::jsonb) AS line_items,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'managed_payments'::text), 'null'::jsonb) AS managed_payments,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    NULLIF((o.data -> 'name_collection'::text), 'null'::jsonb) AS name_collection,
    (o.data ->> 'on_behalf_of'::text) AS on_behalf_of,
    NULLIF((o.data -> 'optional_items'::text), 'null'::jsonb) AS optional_items,
    NULLIF((o.data -> 'payment_intent_data'::text), 'null'::jsonb) AS payment_intent_data,
    (o.data ->> 'payment_method_collection'::text) AS payment_method_collection,
    NULLIF((o.data -> 'payment_method_options'::text), 'null'::jsonb) AS payment_method_options,
    NULLIF((o.data -> 'payment_method_types'::text), 'null'::jsonb) AS payment_method_types,
    NULLIF((o.data -> 'phone_number_collection'::text), 'null'::jsonb) AS phone_number_collection,
    NULLIF((o.data -> 'restrictions'::text), 'null'::jsonb) AS restrictions,
    NULLIF((o.data -> 'shipping_address_collection'::text), 'null'::jsonb) AS shipping_address_collection,
    NULLIF((o.data -> 'shipping_options'::text), 'null'::jsonb) AS shipping_options,
    (o.data ->> 'submit_type'::text) AS submit_type,
    NULLIF((o.data -> 'subscription_data'::text), 'null'::jsonb) AS subscription_data,
    NULLIF((o.data -> 'tax_id_collection'::text), 'null'::jsonb) AS tax_id_collection,
    NULLIF((o.data -> 'transfer_data'::text), 'null'::jsonb) AS transfer_data,
    (o.data ->> 'url'::text) AS url,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'payment_link'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_payment_methods AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'acss_debit'::text), 'null'::jsonb) AS acss_debit,
    NULLIF((o.data -> 'affirm'::text), 'null'::jsonb) AS affirm,
    NULLIF((o.data -> 'afterpay_clearpay'::text), 'null'::jsonb) AS afterpay_clearpay,
    NULLIF((o.data -> 'alipay'::text), 'null'::jsonb) AS alipay,
    (o.data ->> 'allow_redisplay'::text) AS allow_redisplay,
    NULLIF((o.data -> 'alma'::text), 'null'::jsonb) AS alma,
    NULLIF((o.data -> 'amazon_pay'::text), 'null'::jsonb) AS amazon_pay,
    NULLIF((o.data -> 'au_becs_debit'::text), 'null'::jsonb) AS au_becs_debit,
    NULLIF((o.data -> 'bacs_debit'::text), 'null'::jsonb) AS bacs_debit,
    NULLIF((o.data -> 'bancontact'::text), 'null'::jsonb) AS bancontact,
    NULLIF((o.data -> 'billie'::text), 'null'::jsonb) AS billie,
    NULLIF((o.data -> 'billing_details'::text), 'null'::jsonb) AS billing_details,
    NULLIF((o.data -> 'bizum'::text), 'null'::jsonb) AS bizum,
    NULLIF((o.data -> 'blik'::text), 'null'::jsonb) AS blik,
    NULLIF((o.data -> 'boleto'::text), 'null'::jsonb) AS boleto,
    NULLIF((o.data -> 'card'::text), 'null'::jsonb) AS card,
    NULLIF((o.data -> 'card_present'::text), 'null'::jsonb) AS card_present,
    NULLIF((o.data -> 'cashapp'::text), 'null'::jsonb) AS cashapp,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    NULLIF((o.data -> 'crypto'::text), 'null'::jsonb) AS crypto,
    NULLIF((o.data -> 'custom'::text), 'null'::jsonb) AS custom,
    (o.data ->> 'customer'::text) AS customer,
    (o.data ->> 'customer_account'::text) AS customer_account,
    NULLIF((o.data -> 'customer_balance'::text), 'null'::jsonb) AS customer_balance,
    NULLIF((o.data -> 'eps'::text), 'null'::jsonb) AS eps,
    NULLIF((o.data -> 'fpx'::text), 'null'::jsonb) AS fpx,
    NULLIF((o.data -> 'giropay'::text), 'null'::jsonb) AS giropay,
    NULLIF((o.data -> 'grabpay'::text), 'null'::jsonb) AS grabpay,
    NULLIF((o.data -> 'ideal'::text), 'null'::jsonb) AS ideal,
    NULLIF((o.data -> 'interac_present'::text), 'null'::jsonb) AS interac_present,
    NULLIF((o.data -> 'kakao_pay'::text), 'null'::jsonb) AS kakao_pay,
    NULLIF((o.data -> 'klarna'::text), 'null'::jsonb) AS klarna,
    NULLIF((o.data -> 'konbini'::text), 'null'::jsonb) AS konbini,
    NULLIF((o.data -> 'kr_card'::text), 'null'::jsonb) AS kr_card,
    NULLIF((o.data -> 'link'::text), 'null'::jsonb) AS link,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'mb_way'::text), 'null'::jsonb) AS mb_way,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    NULLIF((o.data -> 'mobilepay'::text), 'null'::jsonb) AS mobilepay,
    NULLIF((o.data -> 'multibanco'::text), 'null'::jsonb) AS multibanco,
    NULLIF((o.data -> 'naver_pay'::text), 'null'::jsonb) AS naver_pay,
    NULLIF((o.data -> 'nz_bank_account'::text), 'null'::jsonb) AS nz_bank_account,
    NULLIF((o.data -> 'oxxo'::text), 'null'::jsonb) AS oxxo,
    NULLIF((o.data -> 'p24'::text), 'null'::jsonb) AS p24,
    NULLIF((o.data -> 'pay_by_bank'::text), 'null'::jsonb) AS pay_by_bank,
    NULLIF((o.data -> 'payco'::text), 'null'::jsonb) AS payco,
    NULLIF((o.data -> 'paynow'::text), 'null'::jsonb) AS paynow,
    NULLIF((o.data -> 'paypal'::text), 'null'::jsonb) AS paypal,
    NULLIF((o.data -> 'paypay'::text), 'null'::jsonb) AS paypay,
    NULLIF((o.data -> 'payto'::text), 'null'::jsonb) AS payto,
    NULLIF((o.data -> 'pix'::text), 'null'::jsonb) AS pix,
    NULLIF((o.data -> 'promptpay'::text), 'null'::jsonb) AS promptpay,
    NULLIF((o.data -> 'radar_options'::text), 'null'::jsonb) AS radar_options,
    NULLIF((o.data -> 'revolut_pay'::text), 'null'::jsonb) AS revolut_pay,
    NULLIF((o.data -> 'samsung_pay'::text), 'null'::jsonb) AS samsung_pay,
    NULLIF((o.data -> 'satispay'::text), 'null'::jsonb) AS satispay,
    NULLIF((o.data -> 'scalapay'::text), 'null'::jsonb) AS scalapay,
    NULLIF((o.data -> 'sepa_debit'::text), 'null'::jsonb) AS sepa_debit,
    NULLIF((o.data -> 'sequra'::text), 'null'::jsonb) AS sequra,
    NULLIF((o.data -> 'sofort'::text), 'null'::jsonb) AS sofort,
    NULLIF((o.data -> 'sunbit'::text), 'null'::jsonb) AS sunbit,
    NULLIF((o.data -> 'swish'::text), 'null'::jsonb) AS swish,
    NULLIF((o.data -> 'twint'::text), 'null'::jsonb) AS twint,
    (o.data ->> 'type'::text) AS type,
    NULLIF((o.data -> 'upi'::text), 'null'::jsonb) AS upi,
    NULLIF((o.data -> 'us_bank_account'::text), 'null'::jsonb) AS us_bank_account,
    NULLIF((o.data -> 'wechat_pay'::text), 'null'::jsonb) AS wechat_pay,
    NULLIF((o.data -> 'wero'::text), 'null'::jsonb) AS wero,
    NULLIF((o.data -> 'zip'::text), 'null'::jsonb) AS zip,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'payment_method'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_payouts AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    (o.data ->> 'application_fee'::text) AS application_fee,
    ((o.data ->> 'application_fee_amount'::text))::bigint AS application_fee_amount,
    to_timestamp((((o.data ->> 'arrival_date'::text))::bigint)::double precision) AS arrival_date,
    ((o.data ->> 'automatic'::text))::boolean AS automatic,
    (o.data ->> 'balance_transaction'::text) AS balance_transaction,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'description'::text) AS description,
    (o.data ->> 'destination'::text) AS destination,
    (o.data ->> 'failure_balance_transaction'::text) AS failure_balance_transaction,
    (o.data ->> 'failure_code'::text) AS failure_code,
    (o.data ->> 'failure_message'::text) AS failure_message,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'method'::text) AS method,
    (o.data ->> 'original_payout'::text) AS original_payout,
    (o.data ->> 'payout_method'::text) AS payout_method,
    (o.data ->> 'reconciliation_status'::text) AS reconciliation_status,
    (o.data ->> 'reversed_by'::text) AS reversed_by,
    (o.data ->> 'source_type'::text) AS source_type,
    (o.data ->> 'statement_descriptor'::text) AS statement_descriptor,
    (o.data ->> 'status'::text) AS status,
    NULLIF((o.data -> 'trace_id'::text), 'null'::jsonb) AS trace_id,
    (o.data ->> 'type'::text) AS type,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'payout'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_persons AS
 SELECT o.id,
    o.account AS stripe_account,
    (o.data ->> 'account'::text) AS account,
    NULLIF((o.data -> 'additional_tos_acceptances'::text), 'null'::jsonb) AS additional_tos_acceptances,
    NULLIF((o.data -> 'address'::text), 'null'::jsonb) AS address,
    NULLIF((o.data -> 'address_kana'::text), 'null'::jsonb) AS address_kana,
    NULLIF((o.data -> 'address_kanji'::text), 'null'::jsonb) AS address_kanji,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    NULLIF((o.data -> 'dob'::text), 'null'::jsonb) AS dob,
    (o.data ->> 'email'::text) AS email,
    (o.data ->> 'first_name'::text) AS first_name,
    (o.data ->> 'first_name_kana'::text) AS first_name_kana,
    (o.data ->> 'first_name_kanji'::text) AS first_name_kanji,
    NULLIF((o.data -> 'full_name_aliases'::text), 'null'::jsonb) AS full_name_aliases,
    NULLIF((o.data -> 'future_requirements'::text), 'null'::jsonb) AS future_requirements,
    (o.data ->> 'gender'::text) AS gender,
    ((o.data ->> 'id_number_provided'::text))::boolean AS id_number_provided,
    ((o.data ->> 'id_number_secondary_provided'::text))::boolean AS id_number_secondary_provided,
    (o.data ->> 'last_name'::text) AS last_name,
    (o.data ->> 'last_name_kana'::text) AS last_name_kana,
    (o.data ->> 'last_name_kanji'::text) AS last_name_kanji,
    (o.data ->> 'maiden_name'::text) AS maiden_name,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'nationality'::text) AS nationality,
    (o.data ->> 'phone'::text) AS phone,
    (o.data ->> 'political_exposure'::text) AS political_exposure,
    NULLIF((o.data -> 'registered_address'::text), 'null'::jsonb) AS registered_address,
    NULLIF((o.data -> 'relationship'::text), 'null'::jsonb) AS relationship,
    NULLIF((o.data -> 'requirements'::text), 'null'::jsonb) AS requirements,
    ((o.data ->> 'ssn_last_4_provided'::text))::boolean AS ssn_last_4_provided,
    NULLIF((o.data -> 'us_cfpb_data'::text), 'null'::jsonb) AS us_cfpb_data,
    NULLIF((o.data -> 'verification'::text), 'null'::jsonb) AS verification,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'person'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_plans AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'active'::text))::boolean AS active,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    ((o.data ->> 'amount_decimal'::text))::numeric AS amount_decimal,
    (o.data ->> 'billing_scheme'::text) AS billing_scheme,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'interval'::text) AS "interval",
    ((o.data ->> 'interval_count'::text))::bigint AS interval_count,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'meter'::text) AS meter,
    (o.data ->> 'nickname'::text) AS nickname,
    (o.data ->> 'product'::text) AS product,
    NULLIF((o.data -> 'tiers'::text), 'null'::jsonb) AS tiers,
    (o.data ->> 'tiers_mode'::text) AS tiers_mode,
    NULLIF((o.data -> 'transform_usage'::text), 'null'::jsonb) AS transform_usage,
    ((o.data ->> 'trial_period_days'::text))::bigint AS trial_period_days,
    (o.data ->> 'usage_type'::text) AS usage_type,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'plan'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_prices AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'active'::text))::boolean AS active,
    (o.data ->> 'billing_scheme'::text) AS billing_scheme,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    NULLIF((o.data -> 'currency_options'::text), 'null'::jsonb) AS currency_options,
    NULLIF((o.data -> 'custom_unit_amount'::text), 'null'::jsonb) AS custom_unit_amount,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    (o.data ->> 'lookup_key'::text) AS lookup_key,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'nickname'::text) AS nickname,
    (o.data ->> 'product'::text) AS product,
    NULLIF((o.data -> 'recurring'::text), 'null'::jsonb) AS recurring,
    (o.data ->> 'tax_behavior'::text) AS tax_behavior,
    NULLIF((o.data -> 'tiers'::text), 'null'::jsonb) AS tiers,
    (o.data ->> 'tiers_mode'::text) AS tiers_mode,
    NULLIF((o.data -> 'transform_quantity'::text), 'null'::jsonb) AS transform_quantity,
    (o.data ->> 'type'::text) AS type,
    ((o.data ->> 'unit_amount'::text))::bigint AS unit_amount,
    ((o.data ->> 'unit_amount_decimal'::text))::numeric AS unit_amount_decimal,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'price'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_products AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'active'::text))::boolean AS active,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'default_price'::text) AS default_price,
    (o.data ->> 'description'::text) AS description,
    NULLIF((o.data -> 'images'::text), 'null'::jsonb) AS images,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'marketing_features'::text), 'null'::jsonb) AS marketing_features,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'name'::text) AS name,
    NULLIF((o.data -> 'package_dimensions'::text), 'null'::jsonb) AS package_dimensions,
    ((o.data ->> 'shippable'::text))::boolean AS shippable,
    (o.data ->> 'statement_descriptor'::text) AS statement_descriptor,
    (o.data ->> 'tax_code'::text) AS tax_code,
    NULLIF((o.data -> 'tax_details'::text), 'null'::jsonb) AS tax_details,
    (o.data ->> 'type'::text) AS type,
    (o.data ->> 'unit_label'::text) AS unit_label,
    to_timestamp((((o.data ->> 'updated'::text))::bigint)::double precision) AS updated,
    (o.data ->> 'url'::text) AS url,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'product'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_promotion_codes AS
 SELECT o.id,
    o.account AS stripe_account,
    o.customer_id AS customer,
    ((o.data ->> 'active'::text))::boolean AS active,
    (o.data ->> 'code'::text) AS code,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'customer_account'::text) AS customer_account,
    to_timestamp((((o.data ->> 'expires_at'::text))::bigint)::double precision) AS expires_at,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    ((o.data ->> 'max_redemptions'::text))::bigint AS max_redemptions,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    NULLIF((o.data -> 'promotion'::text), 'null'::jsonb) AS promotion,
    NULLIF((o.data -> 'restrictions'::text), 'null'::jsonb) AS restrictions,
    ((o.data ->> 'times_redeemed'::text))::bigint AS times_redeemed,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'promotion_code'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_quotes AS
 SELECT o.id,
    o.account AS stripe_account,
    o.customer_id AS customer,
    ((o.data ->> 'amount_subtotal'::text))::bigint AS amount_subtotal,
    ((o.data ->> 'amount_total'::text))::bigint AS amount_total,
    (o.data ->> 'application'::text) AS application,
    ((o.data ->> 'application_fee_amount'::text))::bigint AS application_fee_amount,
    ((o.data ->> 'application_fee_percent'::text))::numeric AS application_fee_percent,
    NULLIF((o.data -> 'automatic_tax'::text), 'null'::jsonb) AS automatic_tax,
    (o.data ->> 'collection_method'::text) AS collection_method,
    NULLIF((o.data -> 'computed'::text), 'null'::jsonb) AS computed,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'customer_account'::text) AS customer_account,
    NULLIF((o.data -> 'default_tax_rates'::text), 'null'::jsonb) AS default_tax_rates,
    (o.data ->> 'description'::text) AS description,
    NULLIF((o.data -> 'discounts'::text), 'null'::jsonb) AS discounts,
    to_timestamp((((o.data ->> 'expires_at'::text))::bigint)::double precision) AS expires_at,
    (o.data ->> 'footer'::text) AS footer,
    NULLIF((o.data -> 'from_quote'::text), 'null'::jsonb) AS from_quote,
    (o.data ->> 'header'::text) AS header,
    (o.data ->> 'invoice'::text) AS invoice,
    NULLIF((o.data -> 'invoice_settings'::text), 'null'::jsonb) AS invoice_settings,
    NULLIF((o.data -> 'line_items'::text), 'null'::jsonb) AS line_items,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'number'::text) AS number,
    (o.data ->> 'on_behalf_of'::text) AS on_behalf_of,
    (o.data ->> 'status'::text) AS status,
    NULLIF((o.data -> 'status_transitions'::text), 'null'::jsonb) AS status_transitions,
    (o.data ->> 'subscription'::text) AS subscription,
    NULLIF((o.data -> 'subscription_data'::text), 'null'::jsonb) AS subscription_data,
    (o.data ->> 'subscription_schedule'::text) AS subscription_schedule,
    (o.data ->> 'test_clock'::text) AS test_clock,
    NULLIF((o.data -> 'total_details'::text), 'null'::jsonb) AS total_details,
    NULLIF((o.data -> 'transfer_data'::text), 'null'::jsonb) AS transfer_data,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'quote'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_radar_early_fraud_warnings AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'actionable'::text))::boolean AS actionable,
    (o.data ->> 'charge'::text) AS charge,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'fraud_type'::text) AS fraud_type,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    (o.data ->> 'payment_intent'::text) AS payment_intent,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'radar.early_fraud_warning'::text) AND (NOT o.deleted));
CREATE TABLE hookledger.stripe_reads (
    day date NOT NULL,
    purpose text NOT NULL,
    count integer NOT NULL
);
CREATE VIEW hookledger.stripe_refunds AS
 SELECT o.id,
    o.account AS stripe_account,
    o.customer_id AS customer,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    (o.data ->> 'application'::text) AS application,
    (o.data ->> 'balance_transaction'::text) AS balance_transaction,
    (o.data ->> 'charge'::text) AS charge,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'customer_account'::text) AS customer_account,
    (o.data ->> 'description'::text) AS description,
    NULLIF((o.data -> 'destination_details'::text), 'null'::jsonb) AS destination_details,
    (o.data ->> 'failure_balance_transaction'::text) AS failure_balance_transaction,
    (o.data ->> 'failure_reason'::text) AS failure_reason,
    (o.data ->> 'instructions_email'::text) AS instructions_email,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    NULLIF((o.data -> 'next_action'::text), 'null'::jsonb) AS next_action,
    (o.data ->> 'payment_intent'::text) AS payment_intent,
    (o.data ->> 'payment_method'::text) AS payment_method,
    (o.data ->> 'pending_reason'::text) AS pending_reason,
    NULLIF((o.data -> 'presentment_details'::text), 'null'::jsonb) AS presentment_details,
    (o.data ->> 'reason'::text) AS reason,
    (o.data ->> 'receipt_number'::text) AS receipt_number,
    (o.data ->> 'source_transfer_reversal'::text) AS source_transfer_reversal,
    (o.data ->> 'status'::text) AS status,
    (o.data ->> 'transfer_reversal'::text) AS transfer_reversal,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'refund'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_reporting_report_runs AS
 SELECT o.id,
    o.account AS stripe_account,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'error'::text) AS error,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'parameters'::text), 'null'::jsonb) AS parameters,
    (o.data ->> 'report_type'::text) AS report_type,
    (o.data #>> '{result,id}'::text[]) AS result,
    (o.data ->> 'status'::text) AS status,
    to_timestamp((((o.data ->> 'succeeded_at'::text))::bigint)::double precision) AS succeeded_at,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'reporting.report_run'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_reporting_report_types AS
 SELECT o.id,
    o.account AS stripe_account,
    to_timestamp((((o.data ->> 'data_available_end'::text))::bigint)::double precision) AS data_available_end,
    to_timestamp((((o.data ->> 'data_available_start'::text))::bigint)::double precision) AS data_available_start,
    NULLIF((o.data -> 'default_columns'::text), 'null'::jsonb) AS default_columns,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    (o.data ->> 'name'::text) AS name,
    to_timestamp((((o.data ->> 'updated'::text))::bigint)::double precision) AS updated,
    ((o.data ->> 'version'::text))::bigint AS version,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'reporting.report_type'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_reviews AS
 SELECT o.id,
    o.account AS stripe_account,
    (o.data ->> 'billing_zip'::text) AS billing_zip,
    (o.data ->> 'charge'::text) AS charge,
    (o.data ->> 'closed_reason'::text) AS closed_reason,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'ip_address'::text) AS ip_address,
    NULLIF((o.data -> 'ip_address_location'::text), 'null'::jsonb) AS ip_address_location,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    ((o.data ->> 'open'::text))::boolean AS open,
    (o.data ->> 'opened_reason'::text) AS opened_reason,
    (o.data ->> 'payment_intent'::text) AS payment_intent,
    (o.data ->> 'reason'::text) AS reason,
    NULLIF((o.data -> 'session'::text), 'null'::jsonb) AS session,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'review'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_scheduled_query_runs AS
 SELECT o.id,
    o.account AS stripe_account,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    to_timestamp((((o.data ->> 'data_load_time'::text))::bigint)::double precision) AS data_load_time,
    NULLIF((o.data -> 'error'::text), 'null'::jsonb) AS error,
    (o.data #>> '{file,id}'::text[]) AS file,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    to_timestamp((((o.data ->> 'result_available_until'::text))::bigint)::double precision) AS result_available_until,
    (o.data ->> 'sql'::text) AS sql,
    (o.data ->> 'status'::text) AS status,
    (o.data ->> 'title'::text) AS title,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'scheduled_query_run'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_setup_intents AS
 SELECT o.id,
    o.account AS stripe_account,
    o.customer_id AS customer,
    NULLIF((o.data -> 'allowed_payment_method_types'::text), 'null'::jsonb) AS allowed_payment_method_types,
    (o.data ->> 'application'::text) AS application,
    ((o.data ->> 'attach_to_self'::text))::boolean AS attach_to_self,
    NULLIF((o.data -> 'automatic_payment_methods'::text), 'null'::jsonb) AS automatic_payment_methods,
    (o.data ->> 'cancellation_reason'::text) AS cancellation_reason,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'customer_account'::text) AS customer_account,
    (o.data ->> 'description'::text) AS description,
    NULLIF((o.data -> 'excluded_payment_method_types'::text), 'null'::jsonb) AS excluded_payment_method_types,
    NULLIF((o.data -> 'flow_directions'::text), 'null'::jsonb) AS flow_directions,
    NULLIF((o.data -> 'last_setup_error'::text), 'null'::jsonb) AS last_setup_error,
    (o.data ->> 'latest_attempt'::text) AS latest_attempt,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'managed_payments'::text), 'null'::jsonb) AS managed_payments,
    (o.data ->> 'mandate'::text) AS mandate,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    NULLIF((o.data -> 'next_action'::text), 'null'::jsonb) AS next_action,
    (o.data ->> 'on_behalf_of'::text) AS on_behalf_of,
    (o.data ->> 'payment_method'::text) AS payment_method,
    NULLIF((o.data -> 'payment_method_configuration_details'::text), 'null'::jsonb) AS payment_method_configuration_details,
    NULLIF((o.data -> 'payment_method_options'::text), 'null'::jsonb) AS payment_method_options,
    NULLIF((o.data -> 'payment_method_types'::text), 'null'::jsonb) AS payment_method_types,
    (o.data ->> 'single_use_mandate'::text) AS single_use_mandate,
    (o.data ->> 'status'::text) AS status,
    (o.data ->> 'usage'::text) AS usage,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'setup_intent'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_sources AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'ach_credit_transfer'::text), 'null'::jsonb) AS ach_credit_transfer,
    NULLIF((o.data -> 'ach_debit'::text), 'null'::jsonb) AS ach_debit,
    NULLIF((o.data -> 'acss_debit'::text), 'null'::jsonb) AS acss_debit,
    NULLIF((o.data -> 'alipay'::text), 'null'::jsonb) AS alipay,
    (o.data ->> 'allow_redisplay'::text) AS allow_redisplay,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    NULLIF((o.data -> 'au_becs_debit'::text), 'null'::jsonb) AS au_becs_debit,
    NULLIF((o.data -> 'bancontact'::text), 'null'::jsonb) AS bancontact,
    NULLIF((o.data -> 'card'::text), 'null'::jsonb) AS card,
    NULLIF((o.data -> 'card_present'::text), 'null'::jsonb) AS card_present,
    NULLIF((o.data -> 'code_verification'::text), 'null'::jsonb) AS code_verification,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'customer'::text) AS customer,
    NULLIF((o.data -> 'eps'::text), 'null'::jsonb) AS eps,
    (o.data ->> 'flow'::text) AS flow,
    NULLIF((o.data -> 'giropay'::text), 'null'::jsonb) AS giropay,
    NULLIF((o.data -> 'ideal'::text), 'null'::jsonb) AS ideal,
    NULLIF((o.data -> 'klarna'::text), 'null'::jsonb) AS klarna,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    NULLIF((o.data -> 'multibanco'::text), 'null'::jsonb) AS multibanco,
    NULLIF((o.data -> 'owner'::text), 'null'::jsonb) AS owner,
    NULLIF((o.data -> 'p24'::text), 'null'::jsonb) AS p24,
    NULLIF((o.data -> 'receiver'::text), 'null'::jsonb) AS receiver,
    NULLIF((o.data -> 'redirect'::text), 'null'::jsonb) AS redirect,
    NULLIF((o.data -> 'sepa_credit_transfer'::text), 'null'::jsonb) AS sepa_credit_transfer,
    NULLIF((o.data -> 'sepa_debit'::text), 'null'::jsonb) AS sepa_debit,
    NULLIF((o.data -> 'sofort'::text), 'null'::jsonb) AS sofort,
    NULLIF((o.data -> 'source_order'::text), 'null'::jsonb) AS source_order,
    (o.data ->> 'statement_descriptor'::text) AS statement_descriptor,
    (o.data ->> 'status'::text) AS status,
    NULLIF((o.data -> 'three_d_secure'::text), 'null'::jsonb) AS three_d_secure,
    (o.data ->> 'type'::text) AS type,
    (o.data ->> 'usage'::text) AS usage,
    NULLIF((o.data -> 'wechat'::text), 'null'::jsonb) AS wechat,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'source'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_subscription_items AS
 SELECT (o.data ->> 'id'::text) AS id,
    p.account AS stripe_account,
    p.id AS subscription,
    p.customer_id AS customer,
    to_timestamp((((o.data ->> 'billed_until'::text))::bigint)::double precision) AS billed_until,
    NULLIF((o.data -> 'billing_thresholds'::text), 'null'::jsonb) AS billing_thresholds,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    to_timestamp((((o.data ->> 'current_period_end'::text))::bigint)::double precision) AS current_period_end,
    to_timestamp((((o.data ->> 'current_period_start'::text))::bigint)::double precision) AS current_period_start,
    NULLIF((o.data -> 'current_trial'::text), 'null'::jsonb) AS current_trial,
    NULLIF((o.data -> 'discounts'::text), 'null'::jsonb) AS discounts,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data #>> '{plan,id}'::text[]) AS plan,
    (o.data #>> '{price,id}'::text[]) AS price,
    ((o.data ->> 'quantity'::text))::bigint AS quantity,
    NULLIF((o.data -> 'tax_rates'::text), 'null'::jsonb) AS tax_rates,
    o.data
   FROM hookledger.objects p,
    LATERAL jsonb_array_elements((p.data #> '{items,data}'::text[])) o(data)
  WHERE ((p.type = 'subscription'::text) AND (NOT p.deleted));
CREATE VIEW hookledger.stripe_subscription_schedules AS
 SELECT o.id,
    o.account AS stripe_account,
    o.customer_id AS customer,
    (o.data ->> 'application'::text) AS application,
    NULLIF((o.data -> 'billing_mode'::text), 'null'::jsonb) AS billing_mode,
    to_timestamp((((o.data ->> 'canceled_at'::text))::bigint)::double precision) AS canceled_at,
    to_timestamp((((o.data ->> 'completed_at'::text))::bigint)::double precision) AS completed_at,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    NULLIF((o.data -> 'current_phase'::text), 'null'::jsonb) AS current_phase,
    (o.data ->> 'customer_account'::text) AS customer_account,
    NULLIF((o.data -> 'default_settings'::text), 'null'::jsonb) AS default_settings,
    (o.data ->> 'end_behavior'::text) AS end_behavior,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    NULLIF((o.data -> 'pause_schedules'::text), 'null'::jsonb) AS pause_schedules,
    NULLIF((o.data -> 'phases'::text), 'null'::jsonb) AS phases,
    to_timestamp((((o.data ->> 'released_at'::text))::bigint)::double precision) AS released_at,
    (o.data ->> 'released_subscription'::text) AS released_subscription,
    (o.data ->> 'status'::text) AS status,
    (o.data ->> 'subscription'::text) AS subscription,
    (o.data ->> 'test_clock'::text) AS test_clock,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'subscription_schedule'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_subscriptions AS
 SELECT o.id,
    o.account AS stripe_account,
    o.customer_id AS customer,
    (o.data ->> 'application'::text) AS application,
    ((o.data ->> 'application_fee_percent'::text))::numeric AS application_fee_percent,
    NULLIF((o.data -> 'automatic_tax'::text), 'null'::jsonb) AS automatic_tax,
    to_timestamp((((o.data ->> 'billing_cycle_anchor'::text))::bigint)::double precision) AS billing_cycle_anchor,
    NULLIF((o.data -> 'billing_cycle_anchor_config'::text), 'null'::jsonb) AS billing_cycle_anchor_config,
    NULLIF((o.data -> 'billing_mode'::text), 'null'::jsonb) AS billing_mode,
    NULLIF((o.data -> 'billing_schedules'::text), 'null'::jsonb) AS billing_schedules,
    NULLIF((o.data -> 'billing_thresholds'::text), 'null'::jsonb) AS billing_thresholds,
    to_timestamp((((o.data ->> 'cancel_at'::text))::bigint)::double precision) AS cancel_at,
    ((o.data ->> 'cancel_at_period_end'::text))::boolean AS cancel_at_period_end,
    to_timestamp((((o.data ->> 'canceled_at'::text))::bigint)::double precision) AS canceled_at,
    NULLIF((o.data -> 'cancellation_details'::text), 'null'::jsonb) AS cancellation_details,
    NULLIF((o.data -> 'collection_details'::text), 'null'::jsonb) AS collection_details,
    (o.data ->> 'collection_method'::text) AS collection_method,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'customer_account'::text) AS customer_account,
    ((o.data ->> 'days_until_due'::text))::bigint AS days_until_due,
    (o.data ->> 'default_payment_method'::text) AS default_payment_method,
    (o.data ->> 'default_source'::text) AS default_source,
    NULLIF((o.data -> 'default_tax_rates'::text), 'null'::jsonb) AS default_tax_rates,
    (o.data ->> 'description'::text) AS description,
    NULLIF((o.data -> 'discounts'::text), 'null'::jsonb) AS discounts,
    to_timestamp((((o.data ->> 'ended_at'::text))::bigint)::double precision) AS ended_at,
    NULLIF((o.data -> 'invoice_settings'::text), 'null'::jsonb) AS invoice_settings,
    NULLIF((o.data -> 'items'::text), 'null'::jsonb) AS items,
    (o.data ->> 'latest_invoice'::text) AS latest_invoice,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'managed_payments'::text), 'null'::jsonb) AS managed_payments,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    to_timestamp((((o.data ->> 'next_pending_invoice_item_invoice'::text))::bigint)::double precision) AS next_pending_invoice_item_invoice,
    (o.data ->> 'on_behalf_of'::text) AS on_behalf_of,
    NULLIF((o.data -> 'pause_collection'::text), 'null'::jsonb) AS pause_collection,
    NULLIF((o.data -> 'payment_settings'::text), 'null'::jsonb) AS payment_settings,
    NULLIF((o.data -> 'pending_invoice_item_interval'::text), 'null'::jsonb) AS pending_invoice_item_interval,
    (o.data ->> 'pending_setup_intent'::text) AS pending_setup_intent,
    NULLIF((o.data -> 'pending_update'::text), 'null'::jsonb) AS pending_update,
    NULLIF((o.data -> 'presentment_details'::text), 'null'::jsonb) AS presentment_details,
    (o.data ->> 'schedule'::text) AS schedule,
    to_timestamp((((o.data ->> 'start_date'::text))::bigint)::double precision) AS start_date,
    (o.data ->> 'status'::text) AS status,
    NULLIF((o.data -> 'status_details'::text), 'null'::jsonb) AS status_details,
    (o.data ->> 'test_clock'::text) AS test_clock,
    NULLIF((o.data -> 'transfer_data'::text), 'null'::jsonb) AS transfer_data,
    to_timestamp((((o.data ->> 'trial_end'::text))::bigint)::double precision) AS trial_end,
    NULLIF((o.data -> 'trial_settings'::text), 'null'::jsonb) AS trial_settings,
    to_timestamp((((o.data ->> 'trial_start'::text))::bigint)::double precision) AS trial_start,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'subscription'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_tax_ids AS
 SELECT o.id,
    o.account AS stripe_account,
    o.customer_id AS customer,
    (o.data ->> 'country'::text) AS country,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'customer_account'::text) AS customer_account,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'owner'::text), 'null'::jsonb) AS owner,
    (o.data ->> 'type'::text) AS type,
    (o.data ->> 'value'::text) AS value,
    NULLIF((o.data -> 'verification'::text), 'null'::jsonb) AS verification,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'tax_id'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_tax_rates AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'active'::text))::boolean AS active,
    (o.data ->> 'country'::text) AS country,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'description'::text) AS description,
    (o.data ->> 'display_name'::text) AS display_name,
    ((o.data ->> 'effective_percentage'::text))::numeric AS effective_percentage,
    NULLIF((o.data -> 'flat_amount'::text), 'null'::jsonb) AS flat_amount,
    ((o.data ->> 'inclusive'::text))::boolean AS inclusive,
    (o.data ->> 'jurisdiction'::text) AS jurisdiction,
    (o.data ->> 'jurisdiction_level'::text) AS jurisdiction_level,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    ((o.data ->> 'percentage'::text))::numeric AS percentage,
    (o.data ->> 'rate_type'::text) AS rate_type,
    (o.data ->> 'state'::text) AS state,
    (o.data ->> 'tax_type'::text) AS tax_type,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'tax_rate'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_tax_settings AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'defaults'::text), 'null'::jsonb) AS defaults,
    NULLIF((o.data -> 'head_office'::text), 'null'::jsonb) AS head_office,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    (o.data ->> 'status'::text) AS status,
    NULLIF((o.data -> 'status_details'::text), 'null'::jsonb) AS status_details,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'tax.settings'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_terminal_device_asset_versions AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'android_apk'::text), 'null'::jsonb) AS android_apk,
    NULLIF((o.data -> 'compatible_device_types'::text), 'null'::jsonb) AS compatible_device_types,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'device_asset'::text) AS device_asset,
    (o.data ->> 'file'::text) AS file,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    (o.data ->> 'status'::text) AS status,
    (o.data ->> 'type'::text) AS type,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'terminal.device_asset_version'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_terminal_readers AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'action'::text), 'null'::jsonb) AS action,
    NULLIF((o.data -> 'deployment_details'::text), 'null'::jsonb) AS deployment_details,
    (o.data ->> 'device_deploy_group'::text) AS device_deploy_group,
    (o.data ->> 'device_sw_version'::text) AS device_sw_version,
    (o.data ->> 'device_type'::text) AS device_type,
    (o.data ->> 'ip_address'::text) AS ip_address,
    (o.data ->> 'label'::text) AS label,
    to_timestamp((((o.data ->> 'last_reported_at'::text))::bigint)::double precision) AS last_reported_at,
    to_timestamp((((((o.data ->> 'last_seen_at'::text))::bigint)::numeric / 1000.0))::double precision) AS last_seen_at,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    (o.data ->> 'location'::text) AS location,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'serial_number'::text) AS serial_number,
    NULLIF((o.data -> 'software'::text), 'null'::jsonb) AS software,
    (o.data ->> 'status'::text) AS status,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'terminal.reader'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_test_helpers_test_clocks AS
 SELECT o.id,
    o.account AS stripe_account,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    to_timestamp((((o.data ->> 'deletes_after'::text))::bigint)::double precision) AS deletes_after,
    to_timestamp((((o.data ->> 'frozen_time'::text))::bigint)::double precision) AS frozen_time,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    (o.data ->> 'name'::text) AS name,
    (o.data ->> 'status'::text) AS status,
    NULLIF((o.data -> 'status_details'::text), 'null'::jsonb) AS status_details,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'test_helpers.test_clock'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_three_d_secure_authentications AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'acquirer_details'::text), 'null'::jsonb) AS acquirer_details,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    (o.data ->> 'challenge_url'::text) AS challenge_url,
    NULLIF((o.data -> 'channel'::text), 'null'::jsonb) AS channel,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'directory_server'::text) AS directory_server,
    (o.data ->> 'fingerprinting_url'::text) AS fingerprinting_url,
    NULLIF((o.data -> 'flow_preference'::text), 'null'::jsonb) AS flow_preference,
    NULLIF((o.data -> 'future_usage'::text), 'null'::jsonb) AS future_usage,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    (o.data ->> 'message_category'::text) AS message_category,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'outcome'::text) AS outcome,
    NULLIF((o.data -> 'outcome_details'::text), 'null'::jsonb) AS outcome_details,
    (o.data ->> 'payment_method'::text) AS payment_method,
    (o.data ->> 'reason'::text) AS reason,
    NULLIF((o.data -> 'shipping_address'::text), 'null'::jsonb) AS shipping_address,
    (o.data ->> 'status'::text) AS status,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'three_d_secure.authentication'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_topups AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    (o.data ->> 'balance_transaction'::text) AS balance_transaction,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'description'::text) AS description,
    to_timestamp((((o.data ->> 'expected_availability_date'::text))::bigint)::double precision) AS expected_availability_date,
    (o.data ->> 'failure_code'::text) AS failure_code,
    (o.data ->> 'failure_message'::text) AS failure_message,
    (o.data ->> 'initiated_by'::text) AS initiated_by,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'payment_method'::text) AS payment_method,
    NULLIF((o.data -> 'payment_method_options'::text), 'null'::jsonb) AS payment_method_options,
    (o.data #>> '{source,id}'::text[]) AS source,
    (o.data ->> 'statement_descriptor'::text) AS statement_descriptor,
    (o.data ->> 'status'::text) AS status,
    (o.data ->> 'transfer_group'::text) AS transfer_group,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'topup'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_transfers AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    ((o.data ->> 'amount_reversed'::text))::bigint AS amount_reversed,
    (o.data ->> 'balance_transaction'::text) AS balance_transaction,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'description'::text) AS description,
    (o.data ->> 'destination'::text) AS destination,
    (o.data ->> 'destination_payment'::text) AS destination_payment,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    NULLIF((o.data -> 'reversals'::text), 'null'::jsonb) AS reversals,
    ((o.data ->> 'reversed'::text))::boolean AS reversed,
    (o.data ->> 'source_transaction'::text) AS source_transaction,
    (o.data ->> 'source_type'::text) AS source_type,
    (o.data ->> 'transfer_group'::text) AS transfer_group,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'transfer'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_treasury_credit_reversals AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'financial_account'::text) AS financial_account,
    (o.data ->> 'hosted_regulatory_receipt_url'::text) AS hosted_regulatory_receipt_url,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'network'::text) AS network,
    (o.data ->> 'received_credit'::text) AS received_credit,
    (o.data ->> 'status'::text) AS status,
    NULLIF((o.data -> 'status_transitions'::text), 'null'::jsonb) AS status_transitions,
    (o.data ->> 'transaction'::text) AS transaction,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'treasury.credit_reversal'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_treasury_debit_reversals AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'financial_account'::text) AS financial_account,
    (o.data ->> 'hosted_regulatory_receipt_url'::text) AS hosted_regulatory_receipt_url,
    NULLIF((o.data -> 'linked_flows'::text), 'null'::jsonb) AS linked_flows,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'network'::text) AS network,
    (o.data ->> 'received_debit'::text) AS received_debit,
    (o.data ->> 'status'::text) AS status,
    NULLIF((o.data -> 'status_transitions'::text), 'null'::jsonb) AS status_transitions,
    (o.data ->> 'transaction'::text) AS transaction,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'treasury.debit_reversal'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_treasury_financial_accounts AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'active_features'::text), 'null'::jsonb) AS active_features,
    NULLIF((o.data -> 'balance'::text), 'null'::jsonb) AS balance,
    (o.data ->> 'country'::text) AS country,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    NULLIF((o.data -> 'features'::text), 'null'::jsonb) AS features,
    NULLIF((o.data -> 'financial_addresses'::text), 'null'::jsonb) AS financial_addresses,
    ((o.data ->> 'is_default'::text))::boolean AS is_default,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'nickname'::text) AS nickname,
    NULLIF((o.data -> 'pending_features'::text), 'null'::jsonb) AS pending_features,
    NULLIF((o.data -> 'platform_restrictions'::text), 'null'::jsonb) AS platform_restrictions,
    NULLIF((o.data -> 'restricted_features'::text), 'null'::jsonb) AS restricted_features,
    (o.data ->> 'status'::text) AS status,
    NULLIF((o.data -> 'status_details'::text), 'null'::jsonb) AS status_details,
    NULLIF((o.data -> 'supported_currencies'::text), 'null'::jsonb) AS supported_currencies,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'treasury.financial_account'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_treasury_inbound_transfers AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    ((o.data ->> 'cancelable'::text))::boolean AS cancelable,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'description'::text) AS description,
    NULLIF((o.data -> 'failure_details'::text), 'null'::jsonb) AS failure_details,
    (o.data ->> 'financial_account'::text) AS financial_account,
    (o.data ->> 'hosted_regulatory_receipt_url'::text) AS hosted_regulatory_receipt_url,
    NULLIF((o.data -> 'linked_flows'::text), 'null'::jsonb) AS linked_flows,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'origin_payment_method'::text) AS origin_payment_method,
    NULLIF((o.data -> 'origin_payment_method_details'::text), 'null'::jsonb) AS origin_payment_method_details,
    ((o.data ->> 'returned'::text))::boolean AS returned,
    (o.data ->> 'statement_descriptor'::text) AS statement_descriptor,
    (o.data ->> 'status'::text) AS status,
    NULLIF((o.data -> 'status_transitions'::text), 'null'::jsonb) AS status_transitions,
    (o.data ->> 'transaction'::text) AS transaction,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'treasury.inbound_transfer'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_treasury_outbound_payments AS
 SELECT o.id,
    o.account AS stripe_account,
    o.customer_id AS customer,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    ((o.data ->> 'cancelable'::text))::boolean AS cancelable,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'description'::text) AS description,
    (o.data ->> 'destination_payment_method'::text) AS destination_payment_method,
    NULLIF((o.data -> 'destination_payment_method_details'::text), 'null'::jsonb) AS destination_payment_method_details,
    NULLIF((o.data -> 'end_user_details'::text), 'null'::jsonb) AS end_user_details,
    to_timestamp((((o.data ->> 'expected_arrival_date'::text))::bigint)::double precision) AS expected_arrival_date,
    (o.data ->> 'financial_account'::text) AS financial_account,
    (o.data ->> 'hosted_regulatory_receipt_url'::text) AS hosted_regulatory_receipt_url,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    NULLIF((o.data -> 'returned_details'::text), 'null'::jsonb) AS returned_details,
    (o.data ->> 'statement_descriptor'::text) AS statement_descriptor,
    (o.data ->> 'status'::text) AS status,
    NULLIF((o.data -> 'status_transitions'::text), 'null'::jsonb) AS status_transitions,
    NULLIF((o.data -> 'tracking_details'::text), 'null'::jsonb) AS tracking_details,
    (o.data ->> 'transaction'::text) AS transaction,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'treasury.outbound_payment'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_treasury_outbound_transfers AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    ((o.data ->> 'cancelable'::text))::boolean AS cancelable,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'description'::text) AS description,
    (o.data ->> 'destination_payment_method'::text) AS destination_payment_method,
    NULLIF((o.data -> 'destination_payment_method_details'::text), 'null'::jsonb) AS destination_payment_method_details,
    to_timestamp((((o.data ->> 'expected_arrival_date'::text))::bigint)::double precision) AS expected_arrival_date,
    (o.data ->> 'financial_account'::text) AS financial_account,
    (o.data ->> 'hosted_regulatory_receipt_url'::text) AS hosted_regulatory_receipt_url,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    NULLIF((o.data -> 'returned_details'::text), 'null'::jsonb) AS returned_details,
    (o.data ->> 'statement_descriptor'::text) AS statement_descriptor,
    (o.data ->> 'status'::text) AS status,
    NULLIF((o.data -> 'status_transitions'::text), 'null'::jsonb) AS status_transitions,
    NULLIF((o.data -> 'tracking_details'::text), 'null'::jsonb) AS tracking_details,
    (o.data ->> 'transaction'::text) AS transaction,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'treasury.outbound_transfer'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_treasury_received_credits AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'description'::text) AS description,
    (o.data ->> 'failure_code'::text) AS failure_code,
    (o.data ->> 'financial_account'::text) AS financial_account,
    (o.data ->> 'hosted_regulatory_receipt_url'::text) AS hosted_regulatory_receipt_url,
    NULLIF((o.data -> 'initiating_payment_method_details'::text), 'null'::jsonb) AS initiating_payment_method_details,
    NULLIF((o.data -> 'linked_flows'::text), 'null'::jsonb) AS linked_flows,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    (o.data ->> 'network'::text) AS network,
    NULLIF((o.data -> 'reversal_details'::text), 'null'::jsonb) AS reversal_details,
    (o.data ->> 'status'::text) AS status,
    (o.data ->> 'transaction'::text) AS transaction,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'treasury.received_credit'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_treasury_received_debits AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'amount'::text))::bigint AS amount,
    to_timestamp((((o.data ->> 'created'::text))::bigint)::double precision) AS created,
    (o.data ->> 'currency'::text) AS currency,
    (o.data ->> 'description'::text) AS description,
    (o.data ->> 'failure_code'::text) AS failure_code,
    (o.data ->> 'financial_account'::text) AS financial_account,
    (o.data ->> 'hosted_regulatory_receipt_url'::text) AS hosted_regulatory_receipt_url,
    NULLIF((o.data -> 'initiating_payment_method_details'::text), 'null'::jsonb) AS initiating_payment_method_details,
    NULLIF((o.data -> 'linked_flows'::text), 'null'::jsonb) AS linked_flows,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    (o.data ->> 'network'::text) AS network,
    NULLIF((o.data -> 'reversal_details'::text), 'null'::jsonb) AS reversal_details,
    (o.data ->> 'status'::text) AS status,
    (o.data ->> 'transaction'::text) AS transaction,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'treasury.received_debit'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_v2_commerce_product_catalog_imports AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'created'::text))::timestamp with time zone AS created,
    (o.data ->> 'feed_type'::text) AS feed_type,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'mode'::text) AS mode,
    (o.data ->> 'status'::text) AS status,
    NULLIF((o.data -> 'status_details'::text), 'null'::jsonb) AS status_details,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'v2.commerce.product_catalog_import'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_v2_core_account_persons AS
 SELECT o.id,
    o.account AS stripe_account,
    (o.data ->> 'account'::text) AS account,
    NULLIF((o.data -> 'additional_addresses'::text), 'null'::jsonb) AS additional_addresses,
    NULLIF((o.data -> 'additional_names'::text), 'null'::jsonb) AS additional_names,
    NULLIF((o.data -> 'additional_terms_of_service'::text), 'null'::jsonb) AS additional_terms_of_service,
    NULLIF((o.data -> 'address'::text), 'null'::jsonb) AS address,
    ((o.data ->> 'created'::text))::timestamp with time zone AS created,
    NULLIF((o.data -> 'date_of_birth'::text), 'null'::jsonb) AS date_of_birth,
    NULLIF((o.data -> 'documents'::text), 'null'::jsonb) AS documents,
    (o.data ->> 'email'::text) AS email,
    (o.data ->> 'given_name'::text) AS given_name,
    NULLIF((o.data -> 'id_numbers'::text), 'null'::jsonb) AS id_numbers,
    (o.data ->> 'legal_gender'::text) AS legal_gender,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    NULLIF((o.data -> 'nationalities'::text), 'null'::jsonb) AS nationalities,
    (o.data ->> 'phone'::text) AS phone,
    (o.data ->> 'political_exposure'::text) AS political_exposure,
    NULLIF((o.data -> 'relationship'::text), 'null'::jsonb) AS relationship,
    NULLIF((o.data -> 'script_addresses'::text), 'null'::jsonb) AS script_addresses,
    NULLIF((o.data -> 'script_names'::text), 'null'::jsonb) AS script_names,
    (o.data ->> 'surname'::text) AS surname,
    ((o.data ->> 'updated'::text))::timestamp with time zone AS updated,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'v2.core.account_person'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_v2_core_accounts AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'applied_configurations'::text), 'null'::jsonb) AS applied_configurations,
    ((o.data ->> 'closed'::text))::boolean AS closed,
    NULLIF((o.data -> 'configuration'::text), 'null'::jsonb) AS configuration,
    (o.data ->> 'contact_email'::text) AS contact_email,
    (o.data ->> 'contact_phone'::text) AS contact_phone,
    ((o.data ->> 'created'::text))::timestamp with time zone AS created,
    (o.data ->> 'dashboard'::text) AS dashboard,
    NULLIF((o.data -> 'defaults'::text), 'null'::jsonb) AS defaults,
    (o.data ->> 'display_name'::text) AS display_name,
    NULLIF((o.data -> 'future_requirements'::text), 'null'::jsonb) AS future_requirements,
    NULLIF((o.data -> 'identity'::text), 'null'::jsonb) AS identity,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    NULLIF((o.data -> 'rejection'::text), 'null'::jsonb) AS rejection,
    NULLIF((o.data -> 'requirements'::text), 'null'::jsonb) AS requirements,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'v2.core.account'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_v2_core_claimable_sandboxes AS
 SELECT o.id,
    o.account AS stripe_account,
    (o.data ->> 'channel'::text) AS channel,
    ((o.data ->> 'claimed_at'::text))::timestamp with time zone AS claimed_at,
    ((o.data ->> 'created'::text))::timestamp with time zone AS created,
    ((o.data ->> 'expires_at'::text))::timestamp with time zone AS expires_at,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'onboarding_link_details'::text), 'null'::jsonb) AS onboarding_link_details,
    NULLIF((o.data -> 'owner_details'::text), 'null'::jsonb) AS owner_details,
    NULLIF((o.data -> 'prefill'::text), 'null'::jsonb) AS prefill,
    NULLIF((o.data -> 'sandbox_details'::text), 'null'::jsonb) AS sandbox_details,
    (o.data ->> 'status'::text) AS status,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'v2.core.claimable_sandbox'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_v2_core_event_destinations AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'amazon_eventbridge'::text), 'null'::jsonb) AS amazon_eventbridge,
    NULLIF((o.data -> 'azure_event_grid'::text), 'null'::jsonb) AS azure_event_grid,
    ((o.data ->> 'created'::text))::timestamp with time zone AS created,
    (o.data ->> 'description'::text) AS description,
    NULLIF((o.data -> 'enabled_events'::text), 'null'::jsonb) AS enabled_events,
    (o.data ->> 'event_payload'::text) AS event_payload,
    NULLIF((o.data -> 'events_from'::text), 'null'::jsonb) AS events_from,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'name'::text) AS name,
    (o.data ->> 'snapshot_api_version'::text) AS snapshot_api_version,
    (o.data ->> 'status'::text) AS status,
    NULLIF((o.data -> 'status_details'::text), 'null'::jsonb) AS status_details,
    (o.data ->> 'type'::text) AS type,
    ((o.data ->> 'updated'::text))::timestamp with time zone AS updated,
    NULLIF((o.data -> 'webhook_endpoint'::text), 'null'::jsonb) AS webhook_endpoint,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'v2.core.event_destination'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_v2_money_management_adjustments AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'adjusted_flow'::text), 'null'::jsonb) AS adjusted_flow,
    NULLIF((o.data -> 'amount'::text), 'null'::jsonb) AS amount,
    ((o.data ->> 'created'::text))::timestamp with time zone AS created,
    (o.data ->> 'description'::text) AS description,
    (o.data ->> 'financial_account'::text) AS financial_account,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'v2.money_management.adjustment'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_v2_money_management_financial_accounts AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'balance'::text), 'null'::jsonb) AS balance,
    (o.data ->> 'country'::text) AS country,
    ((o.data ->> 'created'::text))::timestamp with time zone AS created,
    (o.data ->> 'display_name'::text) AS display_name,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    NULLIF((o.data -> 'other'::text), 'null'::jsonb) AS other,
    (o.data ->> 'status'::text) AS status,
    NULLIF((o.data -> 'storage'::text), 'null'::jsonb) AS storage,
    (o.data ->> 'type'::text) AS type,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'v2.money_management.financial_account'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_v2_money_management_financial_addresses AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'bank_account'::text), 'null'::jsonb) AS bank_account,
    ((o.data ->> 'created'::text))::timestamp with time zone AS created,
    (o.data ->> 'financial_account'::text) AS financial_account,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    (o.data ->> 'settlement_currency'::text) AS settlement_currency,
    (o.data ->> 'status'::text) AS status,
    (o.data ->> 'type'::text) AS type,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'v2.money_management.financial_address'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_v2_money_management_inbound_transfers AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'amount'::text), 'null'::jsonb) AS amount,
    ((o.data ->> 'created'::text))::timestamp with time zone AS created,
    (o.data ->> 'description'::text) AS description,
    NULLIF((o.data -> 'from'::text), 'null'::jsonb) AS "from",
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    NULLIF((o.data -> 'to'::text), 'null'::jsonb) AS "to",
    NULLIF((o.data -> 'transfer_history'::text), 'null'::jsonb) AS transfer_history,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'v2.money_management.inbound_transfer'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_v2_money_management_outbound_payments AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'amount'::text), 'null'::jsonb) AS amount,
    ((o.data ->> 'cancelable'::text))::boolean AS cancelable,
    ((o.data ->> 'created'::text))::timestamp with time zone AS created,
    (o.data ->> 'description'::text) AS description,
    (o.data ->> 'expected_arrival_date'::text) AS expected_arrival_date,
    NULLIF((o.data -> 'from'::text), 'null'::jsonb) AS "from",
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    (o.data ->> 'payout_intent'::text) AS payout_intent,
    NULLIF((o.data -> 'recipient_notification'::text), 'null'::jsonb) AS recipient_notification,
    (o.data ->> 'recipient_verification'::text) AS recipient_verification,
    (o.data ->> 'statement_descriptor'::text) AS statement_descriptor,
    (o.data ->> 'status'::text) AS status,
    NULLIF((o.data -> 'status_details'::text), 'null'::jsonb) AS status_details,
    NULLIF((o.data -> 'status_transitions'::text), 'null'::jsonb) AS status_transitions,
    NULLIF((o.data -> 'to'::text), 'null'::jsonb) AS "to",
    NULLIF((o.data -> 'tracking_details'::text), 'null'::jsonb) AS tracking_details,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'v2.money_management.outbound_payment'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_v2_money_management_payout_intents AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'amount'::text), 'null'::jsonb) AS amount,
    (o.data ->> 'confirmation_method'::text) AS confirmation_method,
    ((o.data ->> 'created'::text))::timestamp with time zone AS created,
    (o.data ->> 'description'::text) AS description,
    NULLIF((o.data -> 'estimated_fees'::text), 'null'::jsonb) AS estimated_fees,
    NULLIF((o.data -> 'from'::text), 'null'::jsonb) AS "from",
    NULLIF((o.data -> 'fx_quote'::text), 'null'::jsonb) AS fx_quote,
    NULLIF((o.data -> 'latest_payout'::text), 'null'::jsonb) AS latest_payout,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    NULLIF((o.data -> 'next_action'::text), 'null'::jsonb) AS next_action,
    NULLIF((o.data -> 'recipient_notification'::text), 'null'::jsonb) AS recipient_notification,
    NULLIF((o.data -> 'recipient_verification'::text), 'null'::jsonb) AS recipient_verification,
    NULLIF((o.data -> 'schedule_options'::text), 'null'::jsonb) AS schedule_options,
    (o.data ->> 'statement_descriptor'::text) AS statement_descriptor,
    (o.data ->> 'status'::text) AS status,
    NULLIF((o.data -> 'status_transitions'::text), 'null'::jsonb) AS status_transitions,
    NULLIF((o.data -> 'to'::text), 'null'::jsonb) AS "to",
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'v2.money_management.payout_intent'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_v2_money_management_payout_methods AS
 SELECT o.id,
    o.account AS stripe_account,
    ((o.data ->> 'archived'::text))::boolean AS archived,
    NULLIF((o.data -> 'bank_account'::text), 'null'::jsonb) AS bank_account,
    NULLIF((o.data -> 'card'::text), 'null'::jsonb) AS card,
    ((o.data ->> 'created'::text))::timestamp with time zone AS created,
    (o.data ->> 'latest_outbound_setup_intent'::text) AS latest_outbound_setup_intent,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    ((o.data ->> 'restricted'::text))::boolean AS restricted,
    (o.data ->> 'type'::text) AS type,
    NULLIF((o.data -> 'usage_status'::text), 'null'::jsonb) AS usage_status,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'v2.money_management.payout_method'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_v2_money_management_received_credits AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'amount'::text), 'null'::jsonb) AS amount,
    NULLIF((o.data -> 'amount_received'::text), 'null'::jsonb) AS amount_received,
    NULLIF((o.data -> 'balance_transfer'::text), 'null'::jsonb) AS balance_transfer,
    NULLIF((o.data -> 'bank_transfer'::text), 'null'::jsonb) AS bank_transfer,
    ((o.data ->> 'created'::text))::timestamp with time zone AS created,
    (o.data ->> 'description'::text) AS description,
    (o.data ->> 'financial_account'::text) AS financial_account,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    (o.data ->> 'status'::text) AS status,
    NULLIF((o.data -> 'status_details'::text), 'null'::jsonb) AS status_details,
    NULLIF((o.data -> 'status_transitions'::text), 'null'::jsonb) AS status_transitions,
    (o.data ->> 'type'::text) AS type,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'v2.money_management.received_credit'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_v2_money_management_recipient_verifications AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'consumed_by'::text), 'null'::jsonb) AS consumed_by,
    ((o.data ->> 'created'::text))::timestamp with time zone AS created,
    ((o.data ->> 'expires_at'::text))::timestamp with time zone AS expires_at,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    (o.data ->> 'match_result'::text) AS match_result,
    NULLIF((o.data -> 'match_result_details'::text), 'null'::jsonb) AS match_result_details,
    (o.data ->> 'payout_method'::text) AS payout_method,
    (o.data ->> 'recipient'::text) AS recipient,
    (o.data ->> 'status'::text) AS status,
    NULLIF((o.data -> 'status_transitions'::text), 'null'::jsonb) AS status_transitions,
    (o.data ->> 'verification_type'::text) AS verification_type,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'v2.money_management.recipient_verification'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_v2_money_management_transactions AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'amount'::text), 'null'::jsonb) AS amount,
    NULLIF((o.data -> 'balance_impact'::text), 'null'::jsonb) AS balance_impact,
    (o.data ->> 'category'::text) AS category,
    NULLIF((o.data -> 'counterparty'::text), 'null'::jsonb) AS counterparty,
    ((o.data ->> 'created'::text))::timestamp with time zone AS created,
    (o.data ->> 'description'::text) AS description,
    (o.data ->> 'financial_account'::text) AS financial_account,
    NULLIF((o.data -> 'flow'::text), 'null'::jsonb) AS flow,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'metadata'::text), 'null'::jsonb) AS metadata,
    NULLIF((o.data -> 'regulatory_receipt'::text), 'null'::jsonb) AS regulatory_receipt,
    (o.data ->> 'status'::text) AS status,
    NULLIF((o.data -> 'status_transitions'::text), 'null'::jsonb) AS status_transitions,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'v2.money_management.transaction'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_v2_signals_account_evaluations AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'account_activity_details'::text), 'null'::jsonb) AS account_activity_details,
    NULLIF((o.data -> 'account_details'::text), 'null'::jsonb) AS account_details,
    ((o.data ->> 'created'::text))::timestamp with time zone AS created,
    NULLIF((o.data -> 'evaluated_signals'::text), 'null'::jsonb) AS evaluated_signals,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    NULLIF((o.data -> 'pending_signals'::text), 'null'::jsonb) AS pending_signals,
    NULLIF((o.data -> 'requested_signals'::text), 'null'::jsonb) AS requested_signals,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'v2.signals.account_evaluation'::text) AND (NOT o.deleted));
CREATE VIEW hookledger.stripe_v2_signals_account_signals AS
 SELECT o.id,
    o.account AS stripe_account,
    NULLIF((o.data -> 'account_details'::text), 'null'::jsonb) AS account_details,
    (o.data ->> 'account_evaluation'::text) AS account_evaluation,
    ((o.data ->> 'created'::text))::timestamp with time zone AS created,
    NULLIF((o.data -> 'fraudulent_merchant'::text), 'null'::jsonb) AS fraudulent_merchant,
    NULLIF((o.data -> 'fraudulent_website'::text), 'null'::jsonb) AS fraudulent_website,
    ((o.data ->> 'livemode'::text))::boolean AS livemode,
    (o.data ->> 'type'::text) AS type,
    NULLIF((o.data -> 'user_account_sharing'::text), 'null'::jsonb) AS user_account_sharing,
    NULLIF((o.data -> 'user_multi_accounting'::text), 'null'::jsonb) AS user_multi_accounting,
    o.data
   FROM hookledger.objects o
  WHERE ((o.type = 'v2.signals.account_signal'::text) AND (NOT o.deleted));
CREATE TABLE hookledger.submissions (
    id text NOT NULL,
    at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
CREATE TABLE hookledger.syncs (
    id bigint NOT NULL,
    object_key text NOT NULL,
    created bigint,
    listed_at bigint,
    cause text NOT NULL,
    background boolean DEFAULT false NOT NULL,
    event_id text,
    run_id text,
    orders jsonb,
    attempts integer DEFAULT 0 NOT NULL,
    error_code text,
    error text,
    requested_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    failed_at timestamp(3) with time zone,
    due_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000');
CREATE SEQUENCE hookledger.syncs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE hookledger.syncs_id_seq OWNED BY hookledger.syncs.id;
CREATE TABLE hookledger.task_events (
    task_id bigint NOT NULL,
    event_id text NOT NULL
);
CREATE TABLE hookledger.tasks (
    id bigint NOT NULL,
    consumer text NOT NULL,
    kind text NOT NULL,
    occasion text NOT NULL,
    object_key text NOT NULL,
    event_id text,
    fulfillment_id text,
    cause text NOT NULL,
    run_id text,
    redo_id text,
    background boolean NOT NULL,
    state text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    lease text,
    leased_until timestamp(6) with time zone,
    release text,
    result text,
    error_code text,
    error text,
    ordered_at timestamp(3) with time zone NOT NULL,
    due_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    first_attempt_at timestamp(3) with time zone,
    last_attempt_at timestamp(3) with time zone,
    CONSTRAINT tasks_running_has_lease CHECK (((state = 'running'::text) = ((lease IS NOT NULL) AND (leased_until IS NOT NULL)))),
    CONSTRAINT tasks_state CHECK ((state = ANY (ARRAY['pending'::text, 'running'::text, 'retrying'::text, 'held'::text, 'done'::text, 'dead'::text, 'dismissed'::text])))
)
WITH (autovacuum_vacuum_scale_factor='0.02');
CREATE SEQUENCE hookledger.tasks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE hookledger.tasks_id_seq OWNED BY hookledger.tasks.id;
CREATE TABLE hookledger.team_rows (
    check_name text NOT NULL,
    object_id text NOT NULL,
    rows jsonb NOT NULL,
    read_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE hookledger.users (
    id text NOT NULL,
    name text NOT NULL,
    email text NOT NULL,
    email_verified boolean DEFAULT false NOT NULL,
    image text,
    role text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    updated_at timestamp(3) with time zone NOT NULL,
    invited boolean DEFAULT true NOT NULL,
    group_role text,
    two_factor_enabled boolean DEFAULT false NOT NULL,
    CONSTRAINT users_group_role CHECK ((group_role = ANY (ARRAY['support'::text, 'engineer'::text, 'admin'::text]))),
    CONSTRAINT users_role CHECK ((role = ANY (ARRAY['support'::text, 'engineer'::text, 'admin'::text])))
);
CREATE TABLE hookledger.verifications (
    id text NOT NULL,
    identifier text NOT NULL,
    value text NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    updated_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE hookledger.workers (
    id text NOT NULL,
    release text NOT NULL,
    consumers jsonb NOT NULL,
    alive_until timestamp(3) with time zone NOT NULL
);
ALTER TABLE ONLY hookledger.alert_notices ALTER COLUMN id SET DEFAULT nextval('hookledger.alert_notices_id_seq'::regclass);
ALTER TABLE ONLY hookledger.alerts ALTER COLUMN id SET DEFAULT nextval('hookledger.alerts_id_seq'::regclass);
ALTER TABLE ONLY hookledger.attempts ALTER COLUMN id SET DEFAULT nextval('hookledger.attempts_id_seq'::regclass);
ALTER TABLE ONLY hookledger.audit_log ALTER COLUMN id SET DEFAULT nextval('hookledger.audit_log_id_seq'::regclass);
ALTER TABLE ONLY hookledger.changes ALTER COLUMN id SET DEFAULT nextval('hookledger.changes_id_seq'::regclass);
ALTER TABLE ONLY hookledger.deliveries ALTER COLUMN id SET DEFAULT nextval('hookledger.deliveries_id_seq'::regclass);
ALTER TABLE ONLY hookledger.findings ALTER COLUMN id SET DEFAULT nextval('hookledger.findings_id_seq'::regclass);
ALTER TABLE ONLY hookledger.password_tries ALTER COLUMN id SET DEFAULT nextval('hookledger.password_tries_id_seq'::regclass);
ALTER TABLE ONLY hookledger.syncs ALTER COLUMN id SET DEFAULT nextval('hookledger.syncs_id_seq'::regclass);
ALTER TABLE ONLY hookledger.tasks ALTER COLUMN id SET DEFAULT nextval('hookledger.tasks_id_seq'::regclass);
INSERT INTO hookledger._prisma_migrations VALUES ('2dff86b0-5bf9-4f5e-b1d8-c8fd7e94d572', '1f68e0d811728301f4c6b2647a3ff81d138e682d2169ac996f4c7baa259676d1', '2027-01-04 22:11:29.462494+00', '0001_ledger', NULL, NULL, '2027-01-04 22:11:29.462494+00', 1);
INSERT INTO hookledger._prisma_migrations VALUES ('cd653c6f-6283-4854-9cad-8daef2e42892', 'd5f327824094905540624e2e998e34ec0913e600816475dce2c45e197a1f9825', '2027-01-04 22:11:29.462494+00', '0002_auth', NULL, NULL, '2027-01-04 22:11:29.462494+00', 1);
INSERT INTO hookledger._prisma_migrations VALUES ('50b7b38f-5466-44d1-af85-edb1f6dcdd48', '3f90d25aae08978b1efdac7079cff63dde8859744dd311f775a7edf214b03b53', '2027-01-04 22:11:29.462494+00', '0003_runs', NULL, NULL, '2027-01-04 22:11:29.462494+00', 1);
INSERT INTO hookledger._prisma_migrations VALUES ('8ddb54bb-2d85-4f1a-a96c-b66fd445cb83', '3d7207ccc07b3eb12fe4963a5dc2bd51a82935b5740af9a4a1889478322ce6e6', '2027-01-04 22:11:29.462494+00', '0004_operations', NULL, NULL, '2027-01-04 22:11:29.462494+00', 1);
INSERT INTO hookledger._prisma_migrations VALUES ('a75ba734-3dc4-4dff-bb38-979f1ac3d884', '8a96cc86d98775b224ac7925e7870afce1c419f521ccb35089412e1b5515cf9a', '2027-01-04 22:11:29.462494+00', '0005_console', NULL, NULL, '2027-01-04 22:11:29.462494+00', 1);
INSERT INTO hookledger._prisma_migrations VALUES ('7727e747-cdbb-4038-8106-4c6b52fa4fc4', '2c15da08f7631ed0d546825c3392cda90abadd4981df20c59036ac53d4e38a4e', '2027-01-04 22:11:29.462494+00', '0006_deployment', NULL, NULL, '2027-01-04 22:11:29.462494+00', 1);
INSERT INTO hookledger._prisma_migrations VALUES ('235c9769-abef-4aeb-85a6-86fa947f7af9', '1753a95d46e7176c8e301eafd01c9be1cec75f7aab1983d48d396c142c36a043', '2027-01-04 22:11:29.462494+00', '0007_customers', NULL, NULL, '2027-01-04 22:11:29.462494+00', 1);
INSERT INTO hookledger._prisma_migrations VALUES ('3621df4c-c2e0-4e59-acc7-dde9733f9cae', '851ac265003ac234e8fbfcf2383ee5d7a8ac8ab28e17c710e80430b4153037d4', '2027-01-04 22:11:29.462494+00', '0008_purchases', NULL, NULL, '2027-01-04 22:11:29.462494+00', 1);
INSERT INTO hookledger._prisma_migrations VALUES ('e0b48a89-35cf-4ca1-8cb5-d3a8c7dbae44', '52d262e0d9648d76d16e5f68415b33fd11bb99130aa0a43e4014481a2337bdaf', '2027-01-04 22:11:29.462494+00', '0010_views', NULL, NULL, '2027-01-04 22:11:29.462494+00', 1);
INSERT INTO hookledger._prisma_migrations VALUES ('602cf692-e817-4416-98be-502f828faa59', '574b4dff686bd4b1afca5650a0281019245010dba9d2ba134440000159ce2019', '2027-01-04 22:11:29.462494+00', '0011_security', NULL, NULL, '2027-01-04 22:11:29.462494+00', 1);
INSERT INTO hookledger._prisma_migrations VALUES ('c2ce030d-db06-4ce7-94a1-636e78ce31db', 'e34c85cd04cda3a50918542cec9f561da4c47238dedce3b8e8e02d42551112dd', '2027-01-04 22:11:29.462494+00', '0012_effects', NULL, NULL, '2027-01-04 22:11:29.462494+00', 1);
INSERT INTO hookledger._prisma_migrations VALUES ('d0f8dbbd-0ba8-4b09-a229-975fcf211306', '01bc4f6bddb988012765026107d275008c4dc5b55b3ec94845778918a41e3ec3', '2027-01-04 22:11:29.462494+00', '0013_access', NULL, NULL, '2027-01-04 22:11:29.462494+00', 1);
INSERT INTO hookledger._prisma_migrations VALUES ('b847adfa-1677-485c-983e-d11bd74fa280', 'a550698fd30b32185a75c0365acb57c36e574c28020bdf211f50bdbf8026298b', '2027-01-04 22:11:29.462494+00', '0014_runs', NULL, NULL, '2027-01-04 22:11:29.462494+00', 1);
INSERT INTO hookledger._prisma_migrations VALUES ('0aecfde6-dedd-44a5-a4ad-9c310d87c350', 'a865bfedb731193a40a24e10323fd724f8fb9c631ca3a414125218bb14324b52', '2027-01-04 22:11:29.462494+00', '0015_console', NULL, NULL, '2027-01-04 22:11:29.462494+00', 1);
INSERT INTO hookledger._prisma_migrations VALUES ('f231ad7e-ad29-46a0-8f6c-193f96619c0d', '7e3ec7c2a6425872a5b3d6304ea2cb4240040532f7947fe343bfc0096e351172', '2027-01-04 22:11:29.462494+00', '0016_signals', NULL, NULL, '2027-01-04 22:11:29.462494+00', 1);
INSERT INTO hookledger._prisma_migrations VALUES ('2646f718-b939-4de8-9ef0-f24dcc4e0a6e', 'bab022b3604494bc69c4023a05451860b55f1c594955a3b1d70e43a2f6e7dc99', '2027-01-04 22:11:29.462494+00', '0018_older_processes', NULL, NULL, '2027-01-04 22:11:29.462494+00', 1);
INSERT INTO hookledger.alert_notices VALUES (1, 1, 'firing', 'webhook', 1, NULL, NULL, '2027-01-04 22:11:31.284+00');
INSERT INTO hookledger.alert_notices VALUES (2, 2, 'firing', 'webhook', 1, NULL, NULL, '2027-01-04 22:11:31.295+00');
INSERT INTO hookledger.alerts VALUES (1, 'dead_letters', 'dunning', 'critical', '"dunning" has dead tasks', '1 dead letter. Nothing is tried again until a person retries or dismisses it.', '/failures', '2027-01-04 22:11:31.242+00', NULL);
INSERT INTO hookledger.alerts VALUES (2, 'open_findings', '', 'warning', 'Something disagrees with Stripe', '2 findings open. Repair them, or ignore them with a reason.', '/drift', '2027-01-04 22:11:31.259+00', NULL);
INSERT INTO hookledger.api_tokens VALUES ('9501624c-07b3-4cc2-af6f-8ccafe42dcde', 'shop', '37f0b00c86106756019058030acc24f79ee88ab892b99b2ef151d716b0242178', '9c63', 'support', 'admin@example.com', '2027-01-04 22:11:31.143+00', NULL, NULL);
INSERT INTO hookledger.attempts VALUES (1, 1, NULL, 'succeeded', NULL, NULL, 'code-6ea27766', NULL, '2027-01-04 22:11:30.344+00', 26, NULL);
INSERT INTO hookledger.attempts VALUES (2, 2, NULL, 'succeeded', NULL, NULL, 'code-6ea27766', NULL, '2027-01-04 22:11:30.436+00', 6, NULL);
INSERT INTO hookledger.attempts VALUES (3, 3, NULL, 'succeeded', NULL, NULL, 'code-6ea27766', NULL, '2027-01-04 22:11:30.61+00', 12, NULL);
INSERT INTO hookledger.attempts VALUES (4, 4, NULL, 'failed', 'error', 'The mail server is down', 'code-6ea27766', NULL, '2027-01-04 22:11:30.644+00', 10, 'Error: The mail server is down
    at Object.dunning (tests/operations/released/record.ts:37:40)
    at callHandler (lib/pipeline/handlers/run-handler.ts:53:34)
    at <anonymous> (lib/pipeline/handlers/run-handler.ts:132:53)
    at Object.complete (lib/pipeline/handlers/effect-scope.ts:85:51)
    at <anonymous> (lib/pipeline/handlers/run-handler.ts:132:38)
    at actInTime (lib/pipeline/dispatch/run-task.ts:88:14)
    at <anonymous> (lib/pipeline/dispatch/run-task.ts:104:12)
    at process.processTicksAndRejections (node:internal/process/task_queues:95:5)
    at async <anonymous> (lib/core/trace.ts:8:14)
    at async attemptTask (lib/pipeline/dispatch/run-task.ts:102:19)');
INSERT INTO hookledger.audit_log VALUES (1, '2027-01-04 22:11:30.747+00', 'admin@example.com', 'customer.erase', 'cus_hTyU6nqr27Ro4j', '{"by": "id", "events": 1, "objects": 1}');
INSERT INTO hookledger.audit_log VALUES (2, '2027-01-04 22:11:30.775+00', 'admin@example.com', 'drift.start', 'run_0myhu3lg6e500ca96d0', '{"typed": {"types": ["subscription"]}, "types": ["subscription"], "checks": ["accounts"], "dryRun": false, "reason": "Before the release"}');
INSERT INTO hookledger.audit_log VALUES (3, '2027-01-04 22:11:31.1+00', 'admin@example.com', 'user.add', 'admin@example.com', '{"role": "admin"}');
INSERT INTO hookledger.audit_log VALUES (4, '2027-01-04 22:11:31.127+00', 'admin@example.com', 'user.invite', 'support@example.com', '{"role": "support"}');
INSERT INTO hookledger.audit_log VALUES (5, '2027-01-04 22:11:31.143+00', 'admin@example.com', 'token.create', 'shop', '{"role": "support", "ending": "9c63"}');
INSERT INTO hookledger.bookmarks VALUES ('alerts dead_letters', '2027-01-04 22:11:31.214+00', '');
INSERT INTO hookledger.bookmarks VALUES ('alerts open_findings', '2027-01-04 22:11:31.214+00', '');
INSERT INTO hookledger.bookmarks VALUES ('erasures', '2027-01-04 22:11:31.296+00', '');
INSERT INTO hookledger.changes VALUES (1, 'sub_BoeY13IGnqMv1W9glIinSWsX|subscription|', 'created', '[]', 'webhook', '{evt_i8GoxwMnqxXKHjIxTbJXPBXH}', NULL, false, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.changes VALUES (2, 'cus_EFEm9bs0joAtlN|customer|', 'created', '[]', 'webhook', '{evt_8YgX0UK58S0F9nhySEIINjXZ}', NULL, false, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.changes VALUES (3, 'prod_Tooynt9XoHrruGBtNZBONFvl|product|', 'created', '[]', 'webhook', '{evt_mtfZIEDabtgKrr27ejslKSkc}', NULL, false, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.changes VALUES (4, 'in_od0qO17KJ0VB7AloOX7S0Yjs|invoice|', 'created', '[]', 'webhook', '{evt_iNipalSFrzW9CZ2X8NFgi6Wo,evt_ih5nEcXl7kBVqZ2JuPYZqHSg,evt_bHs5t1JGdtW6Xq4VvZYdLbcZ,evt_DRMlTGWBK2rAgqzGP1dJWrgW}', NULL, false, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.changes VALUES (5, 'pi_hFNHnd6N3ey9edTWtCL4kptf|payment_intent|', 'created', '[]', 'webhook', '{evt_1asxabzKCfyCh3yfxB0OgGt4,evt_WGWg95XYAQKlv8WoiFZ27UPS}', NULL, false, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.changes VALUES (6, 'ch_QXdvwKZtViW5cPLfIlwoXmib|charge|', 'created', '[]', 'webhook', '{evt_mI7zRipXcTghN3FSkviCI2Wf}', NULL, false, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.changes VALUES (7, 'inpay_Np2wMjlvOa1auMXuMV7Hww4d|invoice_payment|', 'created', '[]', 'webhook', '{evt_9e1lqkUyvKIlFPH4kzqRx2k3}', NULL, false, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.changes VALUES (8, 'pi_VSbDQyBvv6x4m43OuMxfVwVe|payment_intent|', 'created', '[]', 'webhook', '{evt_zLiOzfQFbWGy9ko30MjJoyoA,evt_qnXksvtVqqt4jIvCB9ma9Hfh}', NULL, false, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.changes VALUES (9, 'ch_SYJfqduAEkWMQD4ZB9COpc3a|charge|', 'created', '[]', 'webhook', '{evt_nEOd4sAONTwzoH1G9CMzm8WF}', NULL, false, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.changes VALUES (10, 'cus_EFEm9bs0joAtlN:entitlements|entitlements.active_entitlement_summary|', 'created', '[]', 'webhook', '{evt_2rUHqwcFHFgJsmcWUVX8Nudo}', NULL, false, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.changes VALUES (11, 'cs_test_QAEChVrU8fggxvbd3xaewQFW|checkout.session|', 'created', '[]', 'webhook', '{evt_nZdIqIPgPLzwvAUgIhQm4bzM}', NULL, false, '2027-01-04 22:11:30.355+00');
INSERT INTO hookledger.changes VALUES (12, 'cus_hTyU6nqr27Ro4j|customer|acct_ObOOpGuaE5B4HqhA', 'created', '[]', 'webhook', '{evt_SbiqADUPoWCgkOpI1tYk6Hf9}', NULL, false, '2027-01-04 22:11:30.355+00');
INSERT INTO hookledger.changes VALUES (13, 'sub_BoeY13IGnqMv1W9glIinSWsX|subscription|', 'updated', '[{"path": "items.data.0.current_period_end", "after": 1801779090, "before": 1801779089}, {"path": "items.data.0.current_period_start", "after": 1799100690, "before": 1799100689}, {"path": "status", "after": "past_due", "before": "active"}, {"path": "latest_invoice", "after": "in_ekr7TVHrK4iAxSYBFCPvjjMI", "before": "in_od0qO17KJ0VB7AloOX7S0Yjs"}]', 'webhook', '{evt_XHkRtlI6PdLrw4qC7tfWCmD8}', NULL, false, '2027-01-04 22:11:30.52+00');
INSERT INTO hookledger.changes VALUES (14, 'in_ekr7TVHrK4iAxSYBFCPvjjMI|invoice|', 'created', '[]', 'webhook', '{evt_pn7TpIagWz4E4Im8KW4Vqc75,evt_ci6a46ybaElGAKZs7ASzDtrr}', NULL, false, '2027-01-04 22:11:30.52+00');
INSERT INTO hookledger.changes VALUES (15, 'pi_dCdoVTLjoMjBhQaxQNdo1gTa|payment_intent|', 'created', '[]', 'webhook', '{evt_ZHUeCRiqD8tQIMRYsNIKs923}', NULL, false, '2027-01-04 22:11:30.52+00');
INSERT INTO hookledger.changes VALUES (16, 'ch_fOT26f5hSEb1z3DVXV4Ivfyo|charge|', 'created', '[]', 'webhook', '{evt_JVCSGBcwJNHPJMrF2D2Vgm3y}', NULL, false, '2027-01-04 22:11:30.555+00');
INSERT INTO hookledger.changes VALUES (17, 'ch_SYJfqduAEkWMQD4ZB9COpc3a|charge|', 'updated', '[{"path": "refunded", "after": true, "before": false}, {"path": "amount_refunded", "after": 2000, "before": 0}]', 'webhook', '{evt_0O4Uvd1dFoGixSf0jc9sp4Sp}', NULL, false, '2027-01-04 22:11:30.555+00');
INSERT INTO hookledger.changes VALUES (18, 're_qI85OzCqfPxBj9aP26Oan7LA|refund|', 'created', '[]', 'webhook', '{evt_tKheyehOre0YgzrdLt8S7jZ0}', NULL, false, '2027-01-04 22:11:30.555+00');
INSERT INTO hookledger.checkpoints VALUES ('table accounts', '2027-01-04 22:11:30.988+00', NULL, NULL);
INSERT INTO hookledger.connected_accounts VALUES ('acct_ObOOpGuaE5B4HqhA', '2027-01-04 22:11:30.334+00', '2027-01-04 22:11:29+00', NULL);
INSERT INTO hookledger.consumer_versions VALUES ('dunning', '50bcbd9ce612c399', 'event', '{invoice.payment_failed}', '{snapshot,thin}');
INSERT INTO hookledger.consumer_versions VALUES ('licence', 'e95587c73c3a3bc1', 'fulfillment', '{}', '{snapshot,thin}');
INSERT INTO hookledger.consumers VALUES ('dunning', 'event', '{invoice.payment_failed}', '{snapshot,thin}', '2027-01-04 22:11:29.866+00', NULL, NULL, 0, NULL, NULL, NULL, '{}', NULL);
INSERT INTO hookledger.consumers VALUES ('licence', 'fulfillment', '{}', '{snapshot,thin}', '2027-01-04 22:11:29.866+00', NULL, NULL, 0, NULL, NULL, NULL, '{}', NULL);
INSERT INTO hookledger.credentials VALUES ('997202ec-b973-41bd-a2bf-8dbb96051781', '997202ec-b973-41bd-a2bf-8dbb96051781', 'credential', '997202ec-b973-41bd-a2bf-8dbb96051781', '3fe8e05a8e6e9cbfe8d1bcd8cd3cda04:5ebc4f5e95972be62581533cf98d875c3582498402aef03db498684d1e5b58aced202d1e3e800fad613bd54b78184d314db23161aea06016b313d3ebf829c151', NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-04 22:11:31.114+00', '2027-01-04 22:11:31.114+00');
INSERT INTO hookledger.customers VALUES ('cus_EFEm9bs0joAtlN', '', NULL, 'partial', false);
INSERT INTO hookledger.customers VALUES ('cus_hTyU6nqr27Ro4j', 'acct_ObOOpGuaE5B4HqhA', NULL, 'partial', false);
INSERT INTO hookledger.deliveries VALUES (1, 'evt_8YgX0UK58S0F9nhySEIINjXZ', false, 'ac60e24e', '2027-01-04 22:11:29.933+00');
INSERT INTO hookledger.deliveries VALUES (2, 'evt_8YgX0UK58S0F9nhySEIINjXZ', true, 'ac60e24e', '2027-01-04 22:11:29.951+00');
INSERT INTO hookledger.deliveries VALUES (3, 'evt_mtfZIEDabtgKrr27ejslKSkc', false, 'ac60e24e', '2027-01-04 22:11:29.953+00');
INSERT INTO hookledger.deliveries VALUES (4, 'evt_i8GoxwMnqxXKHjIxTbJXPBXH', false, 'ac60e24e', '2027-01-04 22:11:29.959+00');
INSERT INTO hookledger.deliveries VALUES (5, 'evt_i8GoxwMnqxXKHjIxTbJXPBXH', true, 'ac60e24e', '2027-01-04 22:11:29.967+00');
INSERT INTO hookledger.deliveries VALUES (6, 'evt_iNipalSFrzW9CZ2X8NFgi6Wo', false, 'ac60e24e', '2027-01-04 22:11:29.976+00');
INSERT INTO hookledger.deliveries VALUES (7, 'evt_1asxabzKCfyCh3yfxB0OgGt4', false, 'ac60e24e', '2027-01-04 22:11:29.981+00');
INSERT INTO hookledger.deliveries VALUES (8, 'evt_1asxabzKCfyCh3yfxB0OgGt4', true, 'ac60e24e', '2027-01-04 22:11:29.986+00');
INSERT INTO hookledger.deliveries VALUES (9, 'evt_ih5nEcXl7kBVqZ2JuPYZqHSg', false, 'ac60e24e', '2027-01-04 22:11:29.992+00');
INSERT INTO hookledger.deliveries VALUES (10, 'evt_mI7zRipXcTghN3FSkviCI2Wf', false, 'ac60e24e', '2027-01-04 22:11:29.999+00');
INSERT INTO hookledger.deliveries VALUES (11, 'evt_WGWg95XYAQKlv8WoiFZ27UPS', false, 'ac60e24e', '2027-01-04 22:11:30.003+00');
INSERT INTO hookledger.deliveries VALUES (12, 'evt_bHs5t1JGdtW6Xq4VvZYdLbcZ', false, 'ac60e24e', '2027-01-04 22:11:30.019+00');
INSERT INTO hookledger.deliveries VALUES (13, 'evt_DRMlTGWBK2rAgqzGP1dJWrgW', false, 'ac60e24e', '2027-01-04 22:11:30.042+00');
INSERT INTO hookledger.deliveries VALUES (14, 'evt_9e1lqkUyvKIlFPH4kzqRx2k3', false, 'ac60e24e', '2027-01-04 22:11:30.052+00');
INSERT INTO hookledger.deliveries VALUES (15, 'evt_2rUHqwcFHFgJsmcWUVX8Nudo', false, 'ac60e24e', '2027-01-04 22:11:30.067+00');
INSERT INTO hookledger.deliveries VALUES (16, 'evt_zLiOzfQFbWGy9ko30MjJoyoA', false, 'ac60e24e', '2027-01-04 22:11:30.073+00');
INSERT INTO hookledger.deliveries VALUES (17, 'evt_nEOd4sAONTwzoH1G9CMzm8WF', false, 'ac60e24e', '2027-01-04 22:11:30.075+00');
INSERT INTO hookledger.deliveries VALUES (18, 'evt_nEOd4sAONTwzoH1G9CMzm8WF', true, 'ac60e24e', '2027-01-04 22:11:30.077+00');
INSERT INTO hookledger.deliveries VALUES (19, 'evt_qnXksvtVqqt4jIvCB9ma9Hfh', false, 'ac60e24e', '2027-01-04 22:11:30.079+00');
INSERT INTO hookledger.deliveries VALUES (20, 'evt_qnXksvtVqqt4jIvCB9ma9Hfh', true, 'ac60e24e', '2027-01-04 22:11:30.083+00');
INSERT INTO hookledger.deliveries VALUES (21, 'evt_nZdIqIPgPLzwvAUgIhQm4bzM', false, 'ac60e24e', '2027-01-04 22:11:30.088+00');
INSERT INTO hookledger.deliveries VALUES (22, 'evt_nZdIqIPgPLzwvAUgIhQm4bzM', true, 'ac60e24e', '2027-01-04 22:11:30.091+00');
INSERT INTO hookledger.deliveries VALUES (23, 'evt_SbiqADUPoWCgkOpI1tYk6Hf9', false, 'ac60e24e', '2027-01-04 22:11:30.102+00');
INSERT INTO hookledger.deliveries VALUES (24, 'evt_XHkRtlI6PdLrw4qC7tfWCmD8', false, 'ac60e24e', '2027-01-04 22:11:30.486+00');
INSERT INTO hookledger.deliveries VALUES (25, 'evt_XHkRtlI6PdLrw4qC7tfWCmD8', true, 'ac60e24e', '2027-01-04 22:11:30.491+00');
INSERT INTO hookledger.deliveries VALUES (26, 'evt_pn7TpIagWz4E4Im8KW4Vqc75', false, 'ac60e24e', '2027-01-04 22:11:30.494+00');
INSERT INTO hookledger.deliveries VALUES (27, 'evt_ZHUeCRiqD8tQIMRYsNIKs923', false, 'ac60e24e', '2027-01-04 22:11:30.497+00');
INSERT INTO hookledger.deliveries VALUES (28, 'evt_ci6a46ybaElGAKZs7ASzDtrr', false, 'ac60e24e', '2027-01-04 22:11:30.499+00');
INSERT INTO hookledger.deliveries VALUES (29, 'evt_ci6a46ybaElGAKZs7ASzDtrr', true, 'ac60e24e', '2027-01-04 22:11:30.5+00');
INSERT INTO hookledger.deliveries VALUES (30, 'evt_JVCSGBcwJNHPJMrF2D2Vgm3y', false, 'ac60e24e', '2027-01-04 22:11:30.501+00');
INSERT INTO hookledger.deliveries VALUES (31, 'evt_Tiij9yQtMfGpnmlKmnKfcHg6', false, 'ac60e24e', '2027-01-04 22:11:30.502+00');
INSERT INTO hookledger.deliveries VALUES (32, 'evt_Tiij9yQtMfGpnmlKmnKfcHg6', true, 'ac60e24e', '2027-01-04 22:11:30.505+00');
INSERT INTO hookledger.deliveries VALUES (33, 'evt_J3wbZwjTdt2S1QckcH7FpTi6', false, 'ac60e24e', '2027-01-04 22:11:30.507+00');
INSERT INTO hookledger.deliveries VALUES (34, 'evt_J3wbZwjTdt2S1QckcH7FpTi6', true, 'ac60e24e', '2027-01-04 22:11:30.508+00');
INSERT INTO hookledger.deliveries VALUES (35, 'evt_nadwhU8c3c2O4Zba5lSoVtJ4', false, 'ac60e24e', '2027-01-04 22:11:30.51+00');
INSERT INTO hookledger.deliveries VALUES (36, 'evt_jG7INoTIeJhAxGcmKSqoshgy', false, 'ac60e24e', '2027-01-04 22:11:30.512+00');
INSERT INTO hookledger.deliveries VALUES (37, 'evt_tKheyehOre0YgzrdLt8S7jZ0', false, 'ac60e24e', '2027-01-04 22:11:30.513+00');
INSERT INTO hookledger.deliveries VALUES (38, 'evt_0O4Uvd1dFoGixSf0jc9sp4Sp', false, 'ac60e24e', '2027-01-04 22:11:30.514+00');
INSERT INTO hookledger.deliveries VALUES (39, 'evt_ukk9KyyYKAMmR25mSTG4KDzz', false, 'ac60e24e', '2027-01-04 22:11:31.148+00');
INSERT INTO hookledger.effects VALUES ('licence', 'in_od0qO17KJ0VB7AloOX7S0Yjs', 'done', 'hookledger_3f773c8eafd7dbaedf443c659f692f4e6bcc8172f55cb14d', '"in_od0qO17KJ0VB7AloOX7S0Yjs"', '{"licence":"in_od0qO17KJ0VB7AloOX7S0Yjs"}', 1, NULL, '96fc1490-39fd-4403-a2d0-18270d3af924', NULL, '2027-01-04 22:11:30.365+00', '2027-01-04 22:11:30.368+00', NULL, NULL);
INSERT INTO hookledger.effects VALUES ('licence', 'cs_test_QAEChVrU8fggxvbd3xaewQFW', 'done', 'hookledger_1379b8f6d62bfe930c76855ccbb9519d018ad3c485aac24b', '"cs_test_QAEChVrU8fggxvbd3xaewQFW"', '{"licence":"cs_test_QAEChVrU8fggxvbd3xaewQFW"}', 2, NULL, 'fbf66e1f-9477-45ac-9f03-f6efcd7f3d17', NULL, '2027-01-04 22:11:30.439+00', '2027-01-04 22:11:30.441+00', NULL, NULL);
INSERT INTO hookledger.endpoint_counts VALUES ('2027-01-04 22:11:00+00', 200, 'accepted', 'ac60e24e', 50, 1);
INSERT INTO hookledger.endpoint_counts VALUES ('2027-01-04 22:11:00+00', 200, 'accepted', 'ac60e24e', 2, 9);
INSERT INTO hookledger.endpoint_counts VALUES ('2027-01-04 22:11:00+00', 200, 'accepted', 'ac60e24e', 10, 4);
INSERT INTO hookledger.endpoint_counts VALUES ('2027-01-04 22:11:00+00', 200, 'accepted', 'ac60e24e', 25, 4);
INSERT INTO hookledger.endpoint_counts VALUES ('2027-01-04 22:11:00+00', 200, 'duplicate', 'ac60e24e', 2, 3);
INSERT INTO hookledger.endpoint_counts VALUES ('2027-01-04 22:11:00+00', 200, 'duplicate', 'ac60e24e', 5, 4);
INSERT INTO hookledger.endpoint_counts VALUES ('2027-01-04 22:11:00+00', 200, 'duplicate', 'ac60e24e', 10, 1);
INSERT INTO hookledger.endpoint_counts VALUES ('2027-01-04 22:11:00+00', 200, 'duplicate', 'ac60e24e', 25, 2);
INSERT INTO hookledger.endpoint_counts VALUES ('2027-01-04 22:11:00+00', 200, 'accepted', 'ac60e24e', 5, 11);
INSERT INTO hookledger.erased_objects VALUES ('cus_hTyU6nqr27Ro4j', 'cus_hTyU6nqr27Ro4j');
INSERT INTO hookledger.erasures VALUES ('cus_hTyU6nqr27Ro4j', '2027-01-04 22:11:30.751+00', '2027-01-04 22:14:00.746+00', false, DEFAULT);
INSERT INTO hookledger.erasures VALUES ('address:4cd296be8d8375aa25a3b412a2448575', '2027-01-04 22:11:30.753+00', NULL, false, DEFAULT);
INSERT INTO hookledger.events VALUES ('evt_iNipalSFrzW9CZ2X8NFgi6Wo', 'invoice.created', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_FhAtnRQVI0qZSS', 'in_od0qO17KJ0VB7AloOX7S0Yjs', 'invoice', 'in_od0qO17KJ0VB7AloOX7S0Yjs|invoice|', NULL, 'cus_EFEm9bs0joAtlN', '2027-01-04 22:11:29+00', 'webhook', 'processed', NULL, '{
  "id": "evt_iNipalSFrzW9CZ2X8NFgi6Wo",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799100689,
  "data": {
    "object": {
      "id": "in_od0qO17KJ0VB7AloOX7S0Yjs",
      "object": "invoice",
      "account_country": "US",
      "account_name": "Example Software",
      "account_tax_ids": null,
      "amount_due": 2000,
      "amount_overpaid": 0,
      "amount_paid": 0,
      "amount_remaining": 2000,
      "amount_shipping": 0,
      "application": null,
      "attempt_count": 0,
      "attempted": false,
      "auto_advance": true,
      "automatic_tax": {
        "disabled_reason": null,
        "enabled": false,
        "liability": null,
        "provider": null,
        "status": null
      },
      "automatically_finalizes_at": null,
      "billing_reason": "subscription_create",
      "collection_method": "charge_automatically",
      "created": 1799100689,
      "currency": "usd",
      "custom_fields": null,
      "customer": "cus_EFEm9bs0joAtlN",
      "customer_account": null,
      "customer_address": null,
      "customer_email": "2jl2gitw@example.com",
      "customer_name": "Café Ōtaki 株式会社",
      "customer_phone": null,
      "customer_shipping": null,
      "customer_tax_exempt": "none",
      "customer_tax_ids": [],
      "default_payment_method": null,
      "default_source": null,
      "default_tax_rates": [],
      "description": null,
      "discounts": [],
      "due_date": null,
      "effective_at": null,
      "ending_balance": null,
      "footer": null,
      "from_invoice": null,
      "hosted_invoice_url": null,
      "invoice_pdf": null,
      "issuer": {
        "type": "self"
      },
      "last_finalization_error": null,
      "latest_revision": null,
      "lines": {
        "object": "list",
        "data": [
          {
            "id": "il_D6Lb8iQLOkxprkPLYPKXmqCf",
            "object": "line_item",
            "amount": 2000,
            "currency": "usd",
            "description": "1 × Team plan",
            "discount_amounts": [],
            "discountable": true,
            "discounts": [],
            "invoice": "in_od0qO17KJ0VB7AloOX7S0Yjs",
            "livemode": false,
            "metadata": {},
            "parent": {
              "invoice_item_details": null,
              "subscription_item_details": {
                "proration": false,
                "proration_details": {
                  "credited_items": null
                },
                "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX",
                "invoice_item": null,
                "subscription_item": "si_Yf3m5vrgmFClMemZSYdtGRJ3"
              },
              "type": "subscription_item_details"
            },
            "period": {
              "end": 1801779089,
              "start": 1799100689
            },
            "pretax_credit_amounts": [],
            "pricing": {
              "price_details": {
                "price": "price_Eah9ILoLkNw60VJXS9TqbaR4",
                "product": "prod_Tooynt9XoHrruGBtNZBONFvl"
              },
              "type": "price_details",
              "unit_amount_decimal": "2000"
            },
            "quantity": 1,
            "quantity_decimal": "1",
            "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX",
            "subtotal": 2000,
            "taxes": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/invoices/in_od0qO17KJ0VB7AloOX7S0Yjs/lines"
      },
      "livemode": false,
      "metadata": {},
      "next_payment_attempt": null,
      "number": null,
      "on_behalf_of": null,
      "parent": {
        "quote_details": null,
        "subscription_details": {
          "metadata": {},
          "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX"
        },
        "type": "subscription_details"
      },
      "payment_settings": {
        "default_mandate": null,
        "payment_method_options": null,
        "payment_method_types": null
      },
      "period_end": 1799100689,
      "period_start": 1799100689,
      "post_payment_credit_notes_amount": 0,
      "pre_payment_credit_notes_amount": 0,
      "receipt_number": null,
      "rendering": null,
      "shipping_cost": null,
      "shipping_details": null,
      "starting_balance": 0,
      "statement_descriptor": null,
      "status": "draft",
      "status_transitions": {
        "finalized_at": null,
        "marked_uncollectible_at": null,
        "paid_at": null,
        "voided_at": null
      },
      "subtotal": 2000,
      "subtotal_excluding_tax": 2000,
      "test_clock": null,
      "total": 2000,
      "total_discount_amounts": [],
      "total_excluding_tax": 2000,
      "total_pretax_credit_amounts": [],
      "total_taxes": [],
      "webhooks_delivered_at": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_FhAtnRQVI0qZSS",
    "idempotency_key": null
  },
  "type": "invoice.created"
}', NULL, '2027-01-04 22:11:29.976+00', '2027-01-04 22:11:30.381+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_1asxabzKCfyCh3yfxB0OgGt4', 'payment_intent.created', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_FhAtnRQVI0qZSS', 'pi_hFNHnd6N3ey9edTWtCL4kptf', 'payment_intent', 'pi_hFNHnd6N3ey9edTWtCL4kptf|payment_intent|', NULL, 'cus_EFEm9bs0joAtlN', '2027-01-04 22:11:29+00', 'webhook', 'processed', NULL, '{"id":"evt_1asxabzKCfyCh3yfxB0OgGt4","object":"event","api_version":"2026-12-16.endive","created":1799100689,"data":{"object":{"id":"pi_hFNHnd6N3ey9edTWtCL4kptf","object":"payment_intent","allowed_payment_method_types":null,"amount":2000,"amount_capturable":0,"amount_details":{"tip":{}},"amount_received":0,"application":null,"application_fee_amount":null,"automatic_payment_methods":null,"canceled_at":null,"cancellation_reason":null,"capture_method":"automatic","confirmation_method":"automatic","created":1799100689,"currency":"usd","customer":"cus_EFEm9bs0joAtlN","customer_account":null,"description":"Subscription update","excluded_payment_method_types":null,"last_payment_error":null,"latest_charge":null,"livemode":false,"managed_payments":null,"metadata":{},"next_action":null,"on_behalf_of":null,"payment_details":{"customer_reference":null,"order_reference":null},"payment_method":null,"payment_method_configuration_details":null,"payment_method_options":{"card":{"installments":null,"mandate_options":null,"network":null,"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_record":null,"processing":null,"receipt_email":null,"review":null,"setup_future_usage":null,"shipping":null,"source":null,"statement_descriptor":null,"statement_descriptor_suffix":null,"status":"requires_payment_method","transfer_data":null,"transfer_group":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_FhAtnRQVI0qZSS","idempotency_key":null},"type":"payment_intent.created"}', NULL, '2027-01-04 22:11:29.981+00', '2027-01-04 22:11:30.381+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_ih5nEcXl7kBVqZ2JuPYZqHSg', 'invoice.finalized', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_FhAtnRQVI0qZSS', 'in_od0qO17KJ0VB7AloOX7S0Yjs', 'invoice', 'in_od0qO17KJ0VB7AloOX7S0Yjs|invoice|', NULL, 'cus_EFEm9bs0joAtlN', '2027-01-04 22:11:29+00', 'webhook', 'processed', NULL, '{
  "id": "evt_ih5nEcXl7kBVqZ2JuPYZqHSg",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799100689,
  "data": {
    "object": {
      "id": "in_od0qO17KJ0VB7AloOX7S0Yjs",
      "object": "invoice",
      "account_country": "US",
      "account_name": "Example Software",
      "account_tax_ids": null,
      "amount_due": 2000,
      "amount_overpaid": 0,
      "amount_paid": 0,
      "amount_remaining": 2000,
      "amount_shipping": 0,
      "application": null,
      "attempt_count": 0,
      "attempted": false,
      "auto_advance": true,
      "automatic_tax": {
        "disabled_reason": null,
        "enabled": false,
        "liability": null,
        "provider": null,
        "status": null
      },
      "automatically_finalizes_at": null,
      "billing_reason": "subscription_create",
      "collection_method": "charge_automatically",
      "created": 1799100689,
      "currency": "usd",
      "custom_fields": null,
      "customer": "cus_EFEm9bs0joAtlN",
      "customer_account": null,
      "customer_address": null,
      "customer_email": "2jl2gitw@example.com",
      "customer_name": "Café Ōtaki 株式会社",
      "customer_phone": null,
      "customer_shipping": null,
      "customer_tax_exempt": "none",
      "customer_tax_ids": [],
      "default_payment_method": null,
      "default_source": null,
      "default_tax_rates": [],
      "description": null,
      "discounts": [],
      "due_date": null,
      "effective_at": 1799100689,
      "ending_balance": 0,
      "footer": null,
      "from_invoice": null,
      "hosted_invoice_url": "https://invoice.stripe.com/i/acct_fyFaFc5OqBPUJ6OS/test_XgAHyrbXY9RDZEXSVv5oppZkuWzdM6PnYJcMEshydXpxGps7g43BQ7nzpAgFkizJ",
      "invoice_pdf": "https://pay.stripe.com/invoice/acct_fyFaFc5OqBPUJ6OS/test_XgAHyrbXY9RDZEXSVv5oppZkuWzdM6PnYJcMEshydXpxGps7g43BQ7nzpAgFkizJ/pdf",
      "issuer": {
        "type": "self"
      },
      "last_finalization_error": null,
      "latest_revision": null,
      "lines": {
        "object": "list",
        "data": [
          {
            "id": "il_D6Lb8iQLOkxprkPLYPKXmqCf",
            "object": "line_item",
            "amount": 2000,
            "currency": "usd",
            "description": "1 × Team plan",
            "discount_amounts": [],
            "discountable": true,
            "discounts": [],
            "invoice": "in_od0qO17KJ0VB7AloOX7S0Yjs",
            "livemode": false,
            "metadata": {},
            "parent": {
              "invoice_item_details": null,
              "subscription_item_details": {
                "proration": false,
                "proration_details": {
                  "credited_items": null
                },
                "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX",
                "invoice_item": null,
                "subscription_item": "si_Yf3m5vrgmFClMemZSYdtGRJ3"
              },
              "type": "subscription_item_details"
            },
            "period": {
              "end": 1801779089,
              "start": 1799100689
            },
            "pretax_credit_amounts": [],
            "pricing": {
              "price_details": {
                "price": "price_Eah9ILoLkNw60VJXS9TqbaR4",
                "product": "prod_Tooynt9XoHrruGBtNZBONFvl"
              },
              "type": "price_details",
              "unit_amount_decimal": "2000"
            },
            "quantity": 1,
            "quantity_decimal": "1",
            "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX",
            "subtotal": 2000,
            "taxes": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/invoices/in_od0qO17KJ0VB7AloOX7S0Yjs/lines"
      },
      "livemode": false,
      "metadata": {},
      "next_payment_attempt": null,
      "number": "2JL2GITW-0001",
      "on_behalf_of": null,
      "parent": {
        "quote_details": null,
        "subscription_details": {
          "metadata": {},
          "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX"
        },
        "type": "subscription_details"
      },
      "payment_settings": {
        "default_mandate": null,
        "payment_method_options": null,
        "payment_method_types": null
      },
      "period_end": 1799100689,
      "period_start": 1799100689,
      "post_payment_credit_notes_amount": 0,
      "pre_payment_credit_notes_amount": 0,
      "receipt_number": null,
      "rendering": null,
      "shipping_cost": null,
      "shipping_details": null,
      "starting_balance": 0,
      "statement_descriptor": null,
      "status": "open",
      "status_transitions": {
        "finalized_at": 1799100689,
        "marked_uncollectible_at": null,
        "paid_at": null,
        "voided_at": null
      },
      "subtotal": 2000,
      "subtotal_excluding_tax": 2000,
      "test_clock": null,
      "total": 2000,
      "total_discount_amounts": [],
      "total_excluding_tax": 2000,
      "total_pretax_credit_amounts": [],
      "total_taxes": [],
      "webhooks_delivered_at": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_FhAtnRQVI0qZSS",
    "idempotency_key": null
  },
  "type": "invoice.finalized"
}', NULL, '2027-01-04 22:11:29.992+00', '2027-01-04 22:11:30.381+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_mI7zRipXcTghN3FSkviCI2Wf', 'charge.succeeded', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_FhAtnRQVI0qZSS', 'ch_QXdvwKZtViW5cPLfIlwoXmib', 'charge', 'ch_QXdvwKZtViW5cPLfIlwoXmib|charge|', NULL, 'cus_EFEm9bs0joAtlN', '2027-01-04 22:11:29+00', 'webhook', 'processed', NULL, '{
  "id": "evt_mI7zRipXcTghN3FSkviCI2Wf",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799100689,
  "data": {
    "object": {
      "id": "ch_QXdvwKZtViW5cPLfIlwoXmib",
      "object": "charge",
      "amount": 2000,
      "amount_captured": 2000,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": "txn_ppWVZepoCVQqMW0wLENLZNeO",
      "billing_details": {
        "address": {
          "city": null,
          "country": null,
          "line1": null,
          "line2": null,
          "postal_code": null,
          "state": null
        },
        "email": null,
        "name": null,
        "phone": null,
        "tax_id": null
      },
      "calculated_statement_descriptor": "EXAMPLE SOFTWARE",
      "captured": true,
      "created": 1799100689,
      "currency": "usd",
      "customer": "cus_EFEm9bs0joAtlN",
      "description": "Subscription update",
      "disputed": false,
      "failure_balance_transaction": null,
      "failure_code": null,
      "failure_message": null,
      "fraud_details": {},
      "livemode": false,
      "metadata": {},
      "on_behalf_of": null,
      "outcome": {
        "advice_code": null,
        "network_advice_code": null,
        "network_decline_code": null,
        "reason": null,
        "network_status": "approved_by_network",
        "risk_level": "normal",
        "risk_score": 12,
        "seller_message": "Payment complete.",
        "type": "authorized"
      },
      "paid": true,
      "payment_intent": "pi_hFNHnd6N3ey9edTWtCL4kptf",
      "payment_method": "pm_mvDxalwv86Abd336lyDCwZ2i",
      "payment_method_details": {
        "card": {
          "brand": "visa",
          "checks": {
            "address_line1_check": null,
            "address_postal_code_check": null,
            "cvc_check": "pass"
          },
          "country": "US",
          "exp_month": 12,
          "exp_year": 2034,
          "fingerprint": "Qm4xT7cLw2Zr9KpD",
          "funding": "credit",
          "last4": "4242",
          "regulated_status": "unregulated",
          "wallet": null,
          "amount_authorized": null,
          "authorization_code": null,
          "electronic_commerce_indicator": null,
          "installments": null,
          "mandate": null,
          "network_transaction_id": null,
          "three_d_secure": null,
          "transaction_link_id": null,
          "network": "visa",
          "network_token": {
            "used": false
          }
        },
        "type": "card"
      },
      "radar_options": {},
      "receipt_email": null,
      "receipt_number": null,
      "receipt_url": "https://pay.stripe.com/receipts/payment/M5ENZP6iYzy3ldAUrbGwO5LWExunv8jnYDsR4hVkXkWs6t3yOg95rtGSgCZL0zce",
      "refunded": false,
      "review": null,
      "shipping": null,
      "source": null,
      "source_transfer": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "succeeded",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_FhAtnRQVI0qZSS",
    "idempotency_key": null
  },
  "type": "charge.succeeded"
}', NULL, '2027-01-04 22:11:29.999+00', '2027-01-04 22:11:30.381+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_bHs5t1JGdtW6Xq4VvZYdLbcZ', 'invoice.paid', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_FhAtnRQVI0qZSS', 'in_od0qO17KJ0VB7AloOX7S0Yjs', 'invoice', 'in_od0qO17KJ0VB7AloOX7S0Yjs|invoice|', NULL, 'cus_EFEm9bs0joAtlN', '2027-01-04 22:11:29+00', 'webhook', 'processed', NULL, '{
  "id": "evt_bHs5t1JGdtW6Xq4VvZYdLbcZ",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799100689,
  "data": {
    "object": {
      "id": "in_od0qO17KJ0VB7AloOX7S0Yjs",
      "object": "invoice",
      "account_country": "US",
      "account_name": "Example Software",
      "account_tax_ids": null,
      "amount_due": 2000,
      "amount_overpaid": 0,
      "amount_paid": 2000,
      "amount_remaining": 0,
      "amount_shipping": 0,
      "application": null,
      "attempt_count": 1,
      "attempted": true,
      "auto_advance": false,
      "automatic_tax": {
        "disabled_reason": null,
        "enabled": false,
        "liability": null,
        "provider": null,
        "status": null
      },
      "automatically_finalizes_at": null,
      "billing_reason": "subscription_create",
      "collection_method": "charge_automatically",
      "created": 1799100689,
      "currency": "usd",
      "custom_fields": null,
      "customer": "cus_EFEm9bs0joAtlN",
      "customer_account": null,
      "customer_address": null,
      "customer_email": "2jl2gitw@example.com",
      "customer_name": "Café Ōtaki 株式会社",
      "customer_phone": null,
      "customer_shipping": null,
      "customer_tax_exempt": "none",
      "customer_tax_ids": [],
      "default_payment_method": null,
      "default_source": null,
      "default_tax_rates": [],
      "description": null,
      "discounts": [],
      "due_date": null,
      "effective_at": 1799100689,
      "ending_balance": 0,
      "footer": null,
      "from_invoice": null,
      "hosted_invoice_url": "https://invoice.stripe.com/i/acct_fyFaFc5OqBPUJ6OS/test_XgAHyrbXY9RDZEXSVv5oppZkuWzdM6PnYJcMEshydXpxGps7g43BQ7nzpAgFkizJ",
      "invoice_pdf": "https://pay.stripe.com/invoice/acct_fyFaFc5OqBPUJ6OS/test_XgAHyrbXY9RDZEXSVv5oppZkuWzdM6PnYJcMEshydXpxGps7g43BQ7nzpAgFkizJ/pdf",
      "issuer": {
        "type": "self"
      },
      "last_finalization_error": null,
      "latest_revision": null,
      "lines": {
        "object": "list",
        "data": [
          {
            "id": "il_D6Lb8iQLOkxprkPLYPKXmqCf",
            "object": "line_item",
            "amount": 2000,
            "currency": "usd",
            "description": "1 × Team plan",
            "discount_amounts": [],
            "discountable": true,
            "discounts": [],
            "invoice": "in_od0qO17KJ0VB7AloOX7S0Yjs",
            "livemode": false,
            "metadata": {},
            "parent": {
              "invoice_item_details": null,
              "subscription_item_details": {
                "proration": false,
                "proration_details": {
                  "credited_items": null
                },
                "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX",
                "invoice_item": null,
                "subscription_item": "si_Yf3m5vrgmFClMemZSYdtGRJ3"
              },
              "type": "subscription_item_details"
            },
            "period": {
              "end": 1801779089,
              "start": 1799100689
            },
            "pretax_credit_amounts": [],
            "pricing": {
              "price_details": {
                "price": "price_Eah9ILoLkNw60VJXS9TqbaR4",
                "product": "prod_Tooynt9XoHrruGBtNZBONFvl"
              },
              "type": "price_details",
              "unit_amount_decimal": "2000"
            },
            "quantity": 1,
            "quantity_decimal": "1",
            "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX",
            "subtotal": 2000,
            "taxes": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/invoices/in_od0qO17KJ0VB7AloOX7S0Yjs/lines"
      },
      "livemode": false,
      "metadata": {},
      "next_payment_attempt": null,
      "number": "2JL2GITW-0001",
      "on_behalf_of": null,
      "parent": {
        "quote_details": null,
        "subscription_details": {
          "metadata": {},
          "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX"
        },
        "type": "subscription_details"
      },
      "payment_settings": {
        "default_mandate": null,
        "payment_method_options": null,
        "payment_method_types": null
      },
      "period_end": 1799100689,
      "period_start": 1799100689,
      "post_payment_credit_notes_amount": 0,
      "pre_payment_credit_notes_amount": 0,
      "receipt_number": null,
      "rendering": null,
      "shipping_cost": null,
      "shipping_details": null,
      "starting_balance": 0,
      "statement_descriptor": null,
      "status": "paid",
      "status_transitions": {
        "finalized_at": 1799100689,
        "marked_uncollectible_at": null,
        "paid_at": 1799100689,
        "voided_at": null
      },
      "subtotal": 2000,
      "subtotal_excluding_tax": 2000,
      "test_clock": null,
      "total": 2000,
      "total_discount_amounts": [],
      "total_excluding_tax": 2000,
      "total_pretax_credit_amounts": [],
      "total_taxes": [],
      "webhooks_delivered_at": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_FhAtnRQVI0qZSS",
    "idempotency_key": null
  },
  "type": "invoice.paid"
}', NULL, '2027-01-04 22:11:30.019+00', '2027-01-04 22:11:30.381+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_Tiij9yQtMfGpnmlKmnKfcHg6', 'payment_intent.payment_failed', 'snapshot', '', NULL, false, '2026-12-16.endive', NULL, 'pi_dCdoVTLjoMjBhQaxQNdo1gTa', 'payment_intent', 'pi_dCdoVTLjoMjBhQaxQNdo1gTa|payment_intent|', NULL, 'cus_EFEm9bs0joAtlN', '2027-01-04 22:11:30+00', 'webhook', 'processed', NULL, '{"id":"evt_Tiij9yQtMfGpnmlKmnKfcHg6","object":"event","api_version":"2026-12-16.endive","created":1799100690,"data":{"object":{"id":"pi_dCdoVTLjoMjBhQaxQNdo1gTa","object":"payment_intent","allowed_payment_method_types":null,"amount":2000,"amount_capturable":0,"amount_details":{"tip":{}},"amount_received":0,"application":null,"application_fee_amount":null,"automatic_payment_methods":null,"canceled_at":null,"cancellation_reason":null,"capture_method":"automatic","confirmation_method":"automatic","created":1799100690,"currency":"usd","customer":"cus_EFEm9bs0joAtlN","customer_account":null,"description":"Subscription update","excluded_payment_method_types":null,"last_payment_error":{"charge":"ch_fOT26f5hSEb1z3DVXV4Ivfyo","code":"card_declined","decline_code":"insufficient_funds","message":"Your card was declined.","type":"card_error"},"latest_charge":"ch_fOT26f5hSEb1z3DVXV4Ivfyo","livemode":false,"managed_payments":null,"metadata":{},"next_action":null,"on_behalf_of":null,"payment_details":{"customer_reference":null,"order_reference":null},"payment_method":null,"payment_method_configuration_details":null,"payment_method_options":{"card":{"installments":null,"mandate_options":null,"network":null,"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_record":null,"processing":null,"receipt_email":null,"review":null,"setup_future_usage":null,"shipping":null,"source":null,"statement_descriptor":null,"statement_descriptor_suffix":null,"status":"requires_payment_method","transfer_data":null,"transfer_group":null}},"livemode":false,"pending_webhooks":1,"request":{"id":null,"idempotency_key":null},"type":"payment_intent.payment_failed"}', NULL, '2027-01-04 22:11:30.502+00', '2027-01-04 22:11:30.618+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_nadwhU8c3c2O4Zba5lSoVtJ4', 'invoice.updated', 'snapshot', '', NULL, false, '2026-12-16.endive', NULL, 'in_ekr7TVHrK4iAxSYBFCPvjjMI', 'invoice', 'in_ekr7TVHrK4iAxSYBFCPvjjMI|invoice|', NULL, 'cus_EFEm9bs0joAtlN', '2027-01-04 22:11:30+00', 'webhook', 'processed', NULL, '{
  "id": "evt_nadwhU8c3c2O4Zba5lSoVtJ4",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799100690,
  "data": {
    "object": {
      "id": "in_ekr7TVHrK4iAxSYBFCPvjjMI",
      "object": "invoice",
      "account_country": "US",
      "account_name": "Example Software",
      "account_tax_ids": null,
      "amount_due": 2000,
      "amount_overpaid": 0,
      "amount_paid": 0,
      "amount_remaining": 2000,
      "amount_shipping": 0,
      "application": null,
      "attempt_count": 1,
      "attempted": true,
      "auto_advance": true,
      "automatic_tax": {
        "disabled_reason": null,
        "enabled": false,
        "liability": null,
        "provider": null,
        "status": null
      },
      "automatically_finalizes_at": null,
      "billing_reason": "subscription_cycle",
      "collection_method": "charge_automatically",
      "created": 1799100690,
      "currency": "usd",
      "custom_fields": null,
      "customer": "cus_EFEm9bs0joAtlN",
      "customer_account": null,
      "customer_address": null,
      "customer_email": "2jl2gitw@example.com",
      "customer_name": "Café Ōtaki 株式会社",
      "customer_phone": null,
      "customer_shipping": null,
      "customer_tax_exempt": "none",
      "customer_tax_ids": [],
      "default_payment_method": null,
      "default_source": null,
      "default_tax_rates": [],
      "description": null,
      "discounts": [],
      "due_date": null,
      "effective_at": 1799100690,
      "ending_balance": 0,
      "footer": null,
      "from_invoice": null,
      "hosted_invoice_url": "https://invoice.stripe.com/i/acct_fyFaFc5OqBPUJ6OS/test_AvM4vs71UwGmUDyUVzmSl9B7eNSnPpWuhKncvU0UYj52f7uUsDi4PclJLI1RXX6A",
      "invoice_pdf": "https://pay.stripe.com/invoice/acct_fyFaFc5OqBPUJ6OS/test_AvM4vs71UwGmUDyUVzmSl9B7eNSnPpWuhKncvU0UYj52f7uUsDi4PclJLI1RXX6A/pdf",
      "issuer": {
        "type": "self"
      },
      "last_finalization_error": null,
      "latest_revision": null,
      "lines": {
        "object": "list",
        "data": [
          {
            "id": "il_nKyFaokBzjHdalypgYBGyj5n",
            "object": "line_item",
            "amount": 2000,
            "currency": "usd",
            "description": "1 × Team plan",
            "discount_amounts": [],
            "discountable": true,
            "discounts": [],
            "invoice": "in_ekr7TVHrK4iAxSYBFCPvjjMI",
            "livemode": false,
            "metadata": {},
            "parent": {
              "invoice_item_details": null,
              "subscription_item_details": {
                "proration": false,
                "proration_details": {
                  "credited_items": null
                },
                "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX",
                "invoice_item": null,
                "subscription_item": "si_Yf3m5vrgmFClMemZSYdtGRJ3"
              },
              "type": "subscription_item_details"
            },
            "period": {
              "end": 1801779090,
              "start": 1799100690
            },
            "pretax_credit_amounts": [],
            "pricing": {
              "price_details": {
                "price": "price_Eah9ILoLkNw60VJXS9TqbaR4",
                "product": "prod_Tooynt9XoHrruGBtNZBONFvl"
              },
              "type": "price_details",
              "unit_amount_decimal": "2000"
            },
            "quantity": 1,
            "quantity_decimal": "1",
            "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX",
            "subtotal": 2000,
            "taxes": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/invoices/in_ekr7TVHrK4iAxSYBFCPvjjMI/lines"
      },
      "livemode": false,
      "metadata": {},
      "next_payment_attempt": 1799359890,
      "number": "2JL2GITW-0002",
      "on_behalf_of": null,
      "parent": {
        "quote_details": null,
        "subscription_details": {
          "metadata": {},
          "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX"
        },
        "type": "subscription_details"
      },
      "payment_settings": {
        "default_mandate": null,
        "payment_method_options": null,
        "payment_method_types": null
      },
      "period_end": 1799100690,
      "period_start": 1799100689,
      "post_payment_credit_notes_amount": 0,
      "pre_payment_credit_notes_amount": 0,
      "receipt_number": null,
      "rendering": null,
      "shipping_cost": null,
      "shipping_details": null,
      "starting_balance": 0,
      "statement_descriptor": null,
      "status": "open",
      "status_transitions": {
        "finalized_at": 1799100690,
        "marked_uncollectible_at": null,
        "paid_at": null,
        "voided_at": null
      },
      "subtotal": 2000,
      "subtotal_excluding_tax": 2000,
      "test_clock": null,
      "total": 2000,
      "total_discount_amounts": [],
      "total_excluding_tax": 2000,
      "total_pretax_credit_amounts": [],
      "total_taxes": [],
      "webhooks_delivered_at": null
    },
    "previous_attributes": {
      "attempt_count": 0,
      "attempted": false,
      "next_payment_attempt": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": null,
    "idempotency_key": null
  },
  "type": "invoice.updated"
}', NULL, '2027-01-04 22:11:30.51+00', '2027-01-04 22:11:30.618+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_J3wbZwjTdt2S1QckcH7FpTi6', 'invoice.payment_failed', 'snapshot', '', NULL, false, '2026-12-16.endive', NULL, 'in_ekr7TVHrK4iAxSYBFCPvjjMI', 'invoice', 'in_ekr7TVHrK4iAxSYBFCPvjjMI|invoice|', NULL, 'cus_EFEm9bs0joAtlN', '2027-01-04 22:11:30+00', 'webhook', 'dead', NULL, '{
  "id": "evt_J3wbZwjTdt2S1QckcH7FpTi6",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799100690,
  "data": {
    "object": {
      "id": "in_ekr7TVHrK4iAxSYBFCPvjjMI",
      "object": "invoice",
      "account_country": "US",
      "account_name": "Example Software",
      "account_tax_ids": null,
      "amount_due": 2000,
      "amount_overpaid": 0,
      "amount_paid": 0,
      "amount_remaining": 2000,
      "amount_shipping": 0,
      "application": null,
      "attempt_count": 1,
      "attempted": true,
      "auto_advance": true,
      "automatic_tax": {
        "disabled_reason": null,
        "enabled": false,
        "liability": null,
        "provider": null,
        "status": null
      },
      "automatically_finalizes_at": null,
      "billing_reason": "subscription_cycle",
      "collection_method": "charge_automatically",
      "created": 1799100690,
      "currency": "usd",
      "custom_fields": null,
      "customer": "cus_EFEm9bs0joAtlN",
      "customer_account": null,
      "customer_address": null,
      "customer_email": "2jl2gitw@example.com",
      "customer_name": "Café Ōtaki 株式会社",
      "customer_phone": null,
      "customer_shipping": null,
      "customer_tax_exempt": "none",
      "customer_tax_ids": [],
      "default_payment_method": null,
      "default_source": null,
      "default_tax_rates": [],
      "description": null,
      "discounts": [],
      "due_date": null,
      "effective_at": 1799100690,
      "ending_balance": 0,
      "footer": null,
      "from_invoice": null,
      "hosted_invoice_url": "https://invoice.stripe.com/i/acct_fyFaFc5OqBPUJ6OS/test_AvM4vs71UwGmUDyUVzmSl9B7eNSnPpWuhKncvU0UYj52f7uUsDi4PclJLI1RXX6A",
      "invoice_pdf": "https://pay.stripe.com/invoice/acct_fyFaFc5OqBPUJ6OS/test_AvM4vs71UwGmUDyUVzmSl9B7eNSnPpWuhKncvU0UYj52f7uUsDi4PclJLI1RXX6A/pdf",
      "issuer": {
        "type": "self"
      },
      "last_finalization_error": null,
      "latest_revision": null,
      "lines": {
        "object": "list",
        "data": [
          {
            "id": "il_nKyFaokBzjHdalypgYBGyj5n",
            "object": "line_item",
            "amount": 2000,
            "currency": "usd",
            "description": "1 × Team plan",
            "discount_amounts": [],
            "discountable": true,
            "discounts": [],
            "invoice": "in_ekr7TVHrK4iAxSYBFCPvjjMI",
            "livemode": false,
            "metadata": {},
            "parent": {
              "invoice_item_details": null,
              "subscription_item_details": {
                "proration": false,
                "proration_details": {
                  "credited_items": null
                },
                "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX",
                "invoice_item": null,
                "subscription_item": "si_Yf3m5vrgmFClMemZSYdtGRJ3"
              },
              "type": "subscription_item_details"
            },
            "period": {
              "end": 1801779090,
              "start": 1799100690
            },
            "pretax_credit_amounts": [],
            "pricing": {
              "price_details": {
                "price": "price_Eah9ILoLkNw60VJXS9TqbaR4",
                "product": "prod_Tooynt9XoHrruGBtNZBONFvl"
              },
              "type": "price_details",
              "unit_amount_decimal": "2000"
            },
            "quantity": 1,
            "quantity_decimal": "1",
            "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX",
            "subtotal": 2000,
            "taxes": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/invoices/in_ekr7TVHrK4iAxSYBFCPvjjMI/lines"
      },
      "livemode": false,
      "metadata": {},
      "next_payment_attempt": 1799359890,
      "number": "2JL2GITW-0002",
      "on_behalf_of": null,
      "parent": {
        "quote_details": null,
        "subscription_details": {
          "metadata": {},
          "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX"
        },
        "type": "subscription_details"
      },
      "payment_settings": {
        "default_mandate": null,
        "payment_method_options": null,
        "payment_method_types": null
      },
      "period_end": 1799100690,
      "period_start": 1799100689,
      "post_payment_credit_notes_amount": 0,
      "pre_payment_credit_notes_amount": 0,
      "receipt_number": null,
      "rendering": null,
      "shipping_cost": null,
      "shipping_details": null,
      "starting_balance": 0,
      "statement_descriptor": null,
      "status": "open",
      "status_transitions": {
        "finalized_at": 1799100690,
        "marked_uncollectible_at": null,
        "paid_at": null,
        "voided_at": null
      },
      "subtotal": 2000,
      "subtotal_excluding_tax": 2000,
      "test_clock": null,
      "total": 2000,
      "total_discount_amounts": [],
      "total_excluding_tax": 2000,
      "total_pretax_credit_amounts": [],
      "total_taxes": [],
      "webhooks_delivered_at": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": null,
    "idempotency_key": null
  },
  "type": "invoice.payment_failed"
}', NULL, '2027-01-04 22:11:30.507+00', NULL, NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_8YgX0UK58S0F9nhySEIINjXZ', 'customer.created', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_MNpifasfpe3jiL', 'cus_EFEm9bs0joAtlN', 'customer', 'cus_EFEm9bs0joAtlN|customer|', NULL, 'cus_EFEm9bs0joAtlN', '2027-01-04 22:11:29+00', 'webhook', 'processed', NULL, '{
  "id": "evt_8YgX0UK58S0F9nhySEIINjXZ",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799100689,
  "data": {
    "object": {
      "id": "cus_EFEm9bs0joAtlN",
      "object": "customer",
      "address": null,
      "balance": 0,
      "created": 1799100689,
      "currency": null,
      "customer_account": null,
      "default_source": null,
      "delinquent": false,
      "description": null,
      "discount": null,
      "email": "2jl2gitw@example.com",
      "invoice_prefix": "2JL2GITW",
      "invoice_settings": {
        "custom_fields": null,
        "default_payment_method": null,
        "footer": null,
        "rendering_options": null
      },
      "livemode": false,
      "metadata": {
        "note": "it''s \"quoted\"\\"
      },
      "name": "Café Ōtaki 株式会社",
      "next_invoice_sequence": 1,
      "phone": null,
      "preferred_locales": [],
      "shipping": null,
      "tax_exempt": "none",
      "test_clock": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_MNpifasfpe3jiL",
    "idempotency_key": null
  },
  "type": "customer.created"
}', NULL, '2027-01-04 22:11:29.933+00', '2027-01-04 22:11:30.2+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_mtfZIEDabtgKrr27ejslKSkc', 'product.created', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_FhAtnRQVI0qZSS', 'prod_Tooynt9XoHrruGBtNZBONFvl', 'product', 'prod_Tooynt9XoHrruGBtNZBONFvl|product|', NULL, NULL, '2027-01-04 22:11:29+00', 'webhook', 'processed', NULL, '{
  "id": "evt_mtfZIEDabtgKrr27ejslKSkc",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799100689,
  "data": {
    "object": {
      "id": "prod_Tooynt9XoHrruGBtNZBONFvl",
      "object": "product",
      "active": true,
      "created": 1799100689,
      "default_price": null,
      "description": null,
      "images": [],
      "livemode": false,
      "marketing_features": [],
      "metadata": {},
      "name": "Team plan",
      "package_dimensions": null,
      "shippable": null,
      "statement_descriptor": null,
      "tax_code": null,
      "tax_details": null,
      "type": "service",
      "unit_label": null,
      "updated": 1799100689,
      "url": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_FhAtnRQVI0qZSS",
    "idempotency_key": null
  },
  "type": "product.created"
}', NULL, '2027-01-04 22:11:29.953+00', '2027-01-04 22:11:30.2+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_i8GoxwMnqxXKHjIxTbJXPBXH', 'customer.subscription.created', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_FhAtnRQVI0qZSS', 'sub_BoeY13IGnqMv1W9glIinSWsX', 'subscription', 'sub_BoeY13IGnqMv1W9glIinSWsX|subscription|', NULL, 'cus_EFEm9bs0joAtlN', '2027-01-04 22:11:29+00', 'webhook', 'processed', NULL, '{
  "id": "evt_i8GoxwMnqxXKHjIxTbJXPBXH",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799100689,
  "data": {
    "object": {
      "id": "sub_BoeY13IGnqMv1W9glIinSWsX",
      "object": "subscription",
      "application": null,
      "application_fee_percent": null,
      "automatic_tax": {
        "disabled_reason": null,
        "enabled": false,
        "liability": null
      },
      "billing_cycle_anchor": 1799100689,
      "billing_cycle_anchor_config": null,
      "billing_mode": {
        "flexible": {
          "proration_discounts": "included"
        },
        "type": "flexible"
      },
      "billing_schedules": [],
      "billing_thresholds": null,
      "cancel_at": null,
      "cancel_at_period_end": false,
      "canceled_at": null,
      "cancellation_details": {
        "comment": null,
        "feedback": null,
        "feedback_option": null,
        "reason": null
      },
      "collection_method": "charge_automatically",
      "created": 1799100689,
      "currency": "usd",
      "customer": "cus_EFEm9bs0joAtlN",
      "customer_account": null,
      "days_until_due": null,
      "default_payment_method": "pm_1TWUk3IvfmA29tix65LKqORt",
      "default_source": null,
      "default_tax_rates": [],
      "description": null,
      "discounts": [],
      "ended_at": null,
      "invoice_settings": {
        "account_tax_ids": null,
        "custom_fields": null,
        "description": null,
        "footer": null,
        "issuer": {
          "type": "self"
        }
      },
      "items": {
        "object": "list",
        "data": [
          {
            "id": "si_Yf3m5vrgmFClMemZSYdtGRJ3",
            "object": "subscription_item",
            "billing_thresholds": null,
            "created": 1799100689,
            "current_period_end": 1801779089,
            "current_period_start": 1799100689,
            "current_trial": null,
            "discounts": [],
            "metadata": {},
            "plan": {
              "id": "price_Eah9ILoLkNw60VJXS9TqbaR4",
              "object": "plan",
              "active": true,
              "amount": 2000,
              "amount_decimal": "2000",
              "billing_scheme": "per_unit",
              "created": 1799100689,
              "currency": "usd",
              "interval": "month",
              "interval_count": 1,
              "livemode": false,
              "metadata": {},
              "meter": null,
              "nickname": null,
              "product": "prod_Tooynt9XoHrruGBtNZBONFvl",
              "tiers_mode": null,
              "transform_usage": null,
              "trial_period_days": null,
              "usage_type": "licensed"
            },
            "price": {
              "id": "price_Eah9ILoLkNw60VJXS9TqbaR4",
              "object": "price",
              "active": true,
              "billing_scheme": "per_unit",
              "created": 1799100689,
              "currency": "usd",
              "custom_unit_amount": null,
              "livemode": false,
              "lookup_key": null,
              "metadata": {},
              "nickname": null,
              "product": "prod_Tooynt9XoHrruGBtNZBONFvl",
              "recurring": {
                "interval": "month",
                "interval_count": 1,
                "meter": null,
                "trial_period_days": null,
                "usage_type": "licensed"
              },
              "tax_behavior": "unspecified",
              "tiers_mode": null,
              "transform_quantity": null,
              "type": "recurring",
              "unit_amount": 2000,
              "unit_amount_decimal": "2000"
            },
            "quantity": 1,
            "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX",
            "tax_rates": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/subscription_items?subscription=sub_BoeY13IGnqMv1W9glIinSWsX"
      },
      "latest_invoice": "in_od0qO17KJ0VB7AloOX7S0Yjs",
      "livemode": false,
      "managed_payments": null,
      "metadata": {},
      "next_pending_invoice_item_invoice": null,
      "on_behalf_of": null,
      "pause_collection": null,
      "payment_settings": {
        "payment_method_options": null,
        "payment_method_types": null,
        "save_default_payment_method": "off"
      },
      "pending_invoice_item_interval": null,
      "pending_setup_intent": null,
      "pending_update": null,
      "schedule": null,
      "start_date": 1799100689,
      "status": "active",
      "test_clock": null,
      "transfer_data": null,
      "trial_end": null,
      "trial_settings": {
        "end_behavior": {
          "billing_cycle_anchor": null,
          "missing_payment_method": "create_invoice"
        }
      },
      "trial_start": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_FhAtnRQVI0qZSS",
    "idempotency_key": null
  },
  "type": "customer.subscription.created"
}', NULL, '2027-01-04 22:11:29.959+00', '2027-01-04 22:11:30.2+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_9e1lqkUyvKIlFPH4kzqRx2k3', 'invoice_payment.paid', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_FhAtnRQVI0qZSS', 'inpay_Np2wMjlvOa1auMXuMV7Hww4d', 'invoice_payment', 'inpay_Np2wMjlvOa1auMXuMV7Hww4d|invoice_payment|', NULL, NULL, '2027-01-04 22:11:29+00', 'webhook', 'processed', NULL, '{
  "id": "evt_9e1lqkUyvKIlFPH4kzqRx2k3",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799100689,
  "data": {
    "object": {
      "id": "inpay_Np2wMjlvOa1auMXuMV7Hww4d",
      "object": "invoice_payment",
      "amount_paid": 2000,
      "amount_requested": 2000,
      "created": 1799100689,
      "currency": "usd",
      "invoice": "in_od0qO17KJ0VB7AloOX7S0Yjs",
      "is_default": true,
      "livemode": false,
      "payment": {
        "payment_intent": "pi_hFNHnd6N3ey9edTWtCL4kptf",
        "type": "payment_intent"
      },
      "status": "paid",
      "status_transitions": {
        "canceled_at": null,
        "paid_at": 1799100689
      }
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_FhAtnRQVI0qZSS",
    "idempotency_key": null
  },
  "type": "invoice_payment.paid"
}', NULL, '2027-01-04 22:11:30.052+00', '2027-01-04 22:11:30.2+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_nZdIqIPgPLzwvAUgIhQm4bzM', 'checkout.session.completed', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_oRwaynvmXXxuC6', 'cs_test_QAEChVrU8fggxvbd3xaewQFW', 'checkout.session', 'cs_test_QAEChVrU8fggxvbd3xaewQFW|checkout.session|', NULL, NULL, '2027-01-04 22:11:29+00', 'webhook', 'processed', NULL, '{"id":"evt_nZdIqIPgPLzwvAUgIhQm4bzM","object":"event","api_version":"2026-12-16.endive","created":1799100689,"data":{"object":{"id":"cs_test_QAEChVrU8fggxvbd3xaewQFW","object":"checkout.session","adaptive_pricing":{"enabled":false},"after_expiration":null,"allow_promotion_codes":null,"allowed_payment_method_types":null,"amount_subtotal":2000,"amount_total":2000,"automatic_tax":{"enabled":false,"liability":null,"provider":null,"status":null},"billing_address_collection":null,"cancel_url":"https://example.com/cart","client_reference_id":null,"collected_information":null,"consent":null,"consent_collection":null,"created":1799100689,"currency":"usd","currency_conversion":null,"custom_fields":[],"custom_text":{"after_submit":null,"shipping_address":null,"submit":null,"terms_of_service_acceptance":null},"customer":null,"customer_account":null,"customer_creation":"if_required","customer_details":{"business_name":null,"individual_name":null,"address":{"city":null,"country":null,"line1":null,"line2":null,"postal_code":null,"state":null},"email":"guest@example.com","name":null,"phone":null,"tax_exempt":"none","tax_ids":[]},"customer_email":null,"discounts":[],"expires_at":1799187089,"integration_identifier":null,"invoice":null,"invoice_creation":{"enabled":false,"invoice_data":{"account_tax_ids":null,"custom_fields":null,"description":null,"footer":null,"issuer":null,"rendering_options":null,"metadata":{}}},"livemode":false,"locale":null,"managed_payments":null,"metadata":{},"mode":"payment","origin_context":null,"payment_intent":"pi_VSbDQyBvv6x4m43OuMxfVwVe","payment_link":null,"payment_method_collection":"if_required","payment_method_configuration_details":null,"payment_method_options":{"card":{"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_status":"paid","permissions":null,"phone_number_collection":{"enabled":false},"recovered_from":null,"saved_payment_method_options":null,"setup_intent":null,"shipping_address_collection":null,"shipping_cost":null,"shipping_options":[],"status":"complete","submit_type":null,"subscription":null,"success_url":"https://example.com/thanks","total_details":{"amount_discount":0,"amount_shipping":0,"amount_tax":0},"ui_mode":"hosted_page","url":null,"wallet_options":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_oRwaynvmXXxuC6","idempotency_key":null},"type":"checkout.session.completed"}', NULL, '2027-01-04 22:11:30.088+00', '2027-01-04 22:11:30.446+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_2rUHqwcFHFgJsmcWUVX8Nudo', 'entitlements.active_entitlement_summary.updated', 'snapshot', '', NULL, false, '2026-12-16.endive', NULL, NULL, 'entitlements.active_entitlement_summary', 'cus_EFEm9bs0joAtlN:entitlements|entitlements.active_entitlement_summary|', NULL, 'cus_EFEm9bs0joAtlN', '2027-01-04 22:11:29+00', 'webhook', 'processed', NULL, '{
  "id": "evt_2rUHqwcFHFgJsmcWUVX8Nudo",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799100689,
  "data": {
    "object": {
      "object": "entitlements.active_entitlement_summary",
      "customer": "cus_EFEm9bs0joAtlN",
      "entitlements": {
        "object": "list",
        "data": [
          {
            "id": "ent_OnGK0TSmAf13cpZ8RbDu1XVe",
            "object": "entitlements.active_entitlement",
            "feature": "feat_7265706f72747320616363745f667946614663354f714250554a364f53",
            "livemode": false,
            "lookup_key": "reports"
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/customer/cus_EFEm9bs0joAtlN/entitlements"
      },
      "livemode": false
    },
    "previous_attributes": {
      "entitlements": {
        "data": []
      }
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": null,
    "idempotency_key": null
  },
  "type": "entitlements.active_entitlement_summary.updated"
}', NULL, '2027-01-04 22:11:30.067+00', '2027-01-04 22:11:30.2+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_zLiOzfQFbWGy9ko30MjJoyoA', 'payment_intent.created', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_oRwaynvmXXxuC6', 'pi_VSbDQyBvv6x4m43OuMxfVwVe', 'payment_intent', 'pi_VSbDQyBvv6x4m43OuMxfVwVe|payment_intent|', NULL, NULL, '2027-01-04 22:11:29+00', 'webhook', 'processed', NULL, '{"id":"evt_zLiOzfQFbWGy9ko30MjJoyoA","object":"event","api_version":"2026-12-16.endive","created":1799100689,"data":{"object":{"id":"pi_VSbDQyBvv6x4m43OuMxfVwVe","object":"payment_intent","allowed_payment_method_types":null,"amount":2000,"amount_capturable":0,"amount_details":{"tip":{}},"amount_received":0,"application":null,"application_fee_amount":null,"automatic_payment_methods":null,"canceled_at":null,"cancellation_reason":null,"capture_method":"automatic","confirmation_method":"automatic","created":1799100689,"currency":"usd","customer":null,"customer_account":null,"description":null,"excluded_payment_method_types":null,"last_payment_error":null,"latest_charge":null,"livemode":false,"managed_payments":null,"metadata":{},"next_action":null,"on_behalf_of":null,"payment_details":{"customer_reference":null,"order_reference":null},"payment_method":null,"payment_method_configuration_details":null,"payment_method_options":{"card":{"installments":null,"mandate_options":null,"network":null,"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_record":null,"processing":null,"receipt_email":null,"review":null,"setup_future_usage":null,"shipping":null,"source":null,"statement_descriptor":null,"statement_descriptor_suffix":null,"status":"requires_payment_method","transfer_data":null,"transfer_group":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_oRwaynvmXXxuC6","idempotency_key":null},"type":"payment_intent.created"}', NULL, '2027-01-04 22:11:30.073+00', '2027-01-04 22:11:30.2+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_nEOd4sAONTwzoH1G9CMzm8WF', 'charge.succeeded', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_oRwaynvmXXxuC6', 'ch_SYJfqduAEkWMQD4ZB9COpc3a', 'charge', 'ch_SYJfqduAEkWMQD4ZB9COpc3a|charge|', NULL, NULL, '2027-01-04 22:11:29+00', 'webhook', 'processed', NULL, '{
  "id": "evt_nEOd4sAONTwzoH1G9CMzm8WF",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799100689,
  "data": {
    "object": {
      "id": "ch_SYJfqduAEkWMQD4ZB9COpc3a",
      "object": "charge",
      "amount": 2000,
      "amount_captured": 2000,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": "txn_muvFaWzO6w49aQrrIs41QH1D",
      "billing_details": {
        "address": {
          "city": null,
          "country": null,
          "line1": null,
          "line2": null,
          "postal_code": null,
          "state": null
        },
        "email": null,
        "name": null,
        "phone": null,
        "tax_id": null
      },
      "calculated_statement_descriptor": "EXAMPLE SOFTWARE",
      "captured": true,
      "created": 1799100689,
      "currency": "usd",
      "customer": null,
      "description": null,
      "disputed": false,
      "failure_balance_transaction": null,
      "failure_code": null,
      "failure_message": null,
      "fraud_details": {},
      "livemode": false,
      "metadata": {},
      "on_behalf_of": null,
      "outcome": {
        "advice_code": null,
        "network_advice_code": null,
        "network_decline_code": null,
        "reason": null,
        "network_status": "approved_by_network",
        "risk_level": "normal",
        "risk_score": 12,
        "seller_message": "Payment complete.",
        "type": "authorized"
      },
      "paid": true,
      "payment_intent": "pi_VSbDQyBvv6x4m43OuMxfVwVe",
      "payment_method": "pm_qF4oWTIfZ3gaO3wvvL5A0hv1",
      "payment_method_details": {
        "card": {
          "brand": "visa",
          "checks": {
            "address_line1_check": null,
            "address_postal_code_check": null,
            "cvc_check": "pass"
          },
          "country": "US",
          "exp_month": 12,
          "exp_year": 2034,
          "fingerprint": "Qm4xT7cLw2Zr9KpD",
          "funding": "credit",
          "last4": "4242",
          "regulated_status": "unregulated",
          "wallet": null,
          "amount_authorized": null,
          "authorization_code": null,
          "electronic_commerce_indicator": null,
          "installments": null,
          "mandate": null,
          "network_transaction_id": null,
          "three_d_secure": null,
          "transaction_link_id": null,
          "network": "visa",
          "network_token": {
            "used": false
          }
        },
        "type": "card"
      },
      "radar_options": {},
      "receipt_email": null,
      "receipt_number": null,
      "receipt_url": "https://pay.stripe.com/receipts/payment/5jzK4OjmWr2Zau9Zm1lGHwv1SmVk5FJHbS0vWa4xCnLn18xv6uo9EzT7TJNahOn0",
      "refunded": false,
      "review": null,
      "shipping": null,
      "source": null,
      "source_transfer": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "succeeded",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_oRwaynvmXXxuC6",
    "idempotency_key": null
  },
  "type": "charge.succeeded"
}', NULL, '2027-01-04 22:11:30.075+00', '2027-01-04 22:11:30.2+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_qnXksvtVqqt4jIvCB9ma9Hfh', 'payment_intent.succeeded', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_oRwaynvmXXxuC6', 'pi_VSbDQyBvv6x4m43OuMxfVwVe', 'payment_intent', 'pi_VSbDQyBvv6x4m43OuMxfVwVe|payment_intent|', NULL, NULL, '2027-01-04 22:11:29+00', 'webhook', 'processed', NULL, '{"id":"evt_qnXksvtVqqt4jIvCB9ma9Hfh","object":"event","api_version":"2026-12-16.endive","created":1799100689,"data":{"object":{"id":"pi_VSbDQyBvv6x4m43OuMxfVwVe","object":"payment_intent","allowed_payment_method_types":null,"amount":2000,"amount_capturable":0,"amount_details":{"tip":{}},"amount_received":2000,"application":null,"application_fee_amount":null,"automatic_payment_methods":null,"canceled_at":null,"cancellation_reason":null,"capture_method":"automatic","confirmation_method":"automatic","created":1799100689,"currency":"usd","customer":null,"customer_account":null,"description":null,"excluded_payment_method_types":null,"last_payment_error":null,"latest_charge":"ch_SYJfqduAEkWMQD4ZB9COpc3a","livemode":false,"managed_payments":null,"metadata":{},"next_action":null,"on_behalf_of":null,"payment_details":{"customer_reference":null,"order_reference":null},"payment_method":"pm_qF4oWTIfZ3gaO3wvvL5A0hv1","payment_method_configuration_details":null,"payment_method_options":{"card":{"installments":null,"mandate_options":null,"network":null,"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_record":null,"processing":null,"receipt_email":null,"review":null,"setup_future_usage":null,"shipping":null,"source":null,"statement_descriptor":null,"statement_descriptor_suffix":null,"status":"succeeded","transfer_data":null,"transfer_group":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_oRwaynvmXXxuC6","idempotency_key":null},"type":"payment_intent.succeeded"}', NULL, '2027-01-04 22:11:30.079+00', '2027-01-04 22:11:30.2+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_ci6a46ybaElGAKZs7ASzDtrr', 'invoice.finalized', 'snapshot', '', NULL, false, '2026-12-16.endive', NULL, 'in_ekr7TVHrK4iAxSYBFCPvjjMI', 'invoice', 'in_ekr7TVHrK4iAxSYBFCPvjjMI|invoice|', NULL, 'cus_EFEm9bs0joAtlN', '2027-01-04 22:11:30+00', 'webhook', 'processed', NULL, '{
  "id": "evt_ci6a46ybaElGAKZs7ASzDtrr",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799100690,
  "data": {
    "object": {
      "id": "in_ekr7TVHrK4iAxSYBFCPvjjMI",
      "object": "invoice",
      "account_country": "US",
      "account_name": "Example Software",
      "account_tax_ids": null,
      "amount_due": 2000,
      "amount_overpaid": 0,
      "amount_paid": 0,
      "amount_remaining": 2000,
      "amount_shipping": 0,
      "application": null,
      "attempt_count": 0,
      "attempted": false,
      "auto_advance": true,
      "automatic_tax": {
        "disabled_reason": null,
        "enabled": false,
        "liability": null,
        "provider": null,
        "status": null
      },
      "automatically_finalizes_at": null,
      "billing_reason": "subscription_cycle",
      "collection_method": "charge_automatically",
      "created": 1799100690,
      "currency": "usd",
      "custom_fields": null,
      "customer": "cus_EFEm9bs0joAtlN",
      "customer_account": null,
      "customer_address": null,
      "customer_email": "2jl2gitw@example.com",
      "customer_name": "Café Ōtaki 株式会社",
      "customer_phone": null,
      "customer_shipping": null,
      "customer_tax_exempt": "none",
      "customer_tax_ids": [],
      "default_payment_method": null,
      "default_source": null,
      "default_tax_rates": [],
      "description": null,
      "discounts": [],
      "due_date": null,
      "effective_at": 1799100690,
      "ending_balance": 0,
      "footer": null,
      "from_invoice": null,
      "hosted_invoice_url": "https://invoice.stripe.com/i/acct_fyFaFc5OqBPUJ6OS/test_AvM4vs71UwGmUDyUVzmSl9B7eNSnPpWuhKncvU0UYj52f7uUsDi4PclJLI1RXX6A",
      "invoice_pdf": "https://pay.stripe.com/invoice/acct_fyFaFc5OqBPUJ6OS/test_AvM4vs71UwGmUDyUVzmSl9B7eNSnPpWuhKncvU0UYj52f7uUsDi4PclJLI1RXX6A/pdf",
      "issuer": {
        "type": "self"
      },
      "last_finalization_error": null,
      "latest_revision": null,
      "lines": {
        "object": "list",
        "data": [
          {
            "id": "il_nKyFaokBzjHdalypgYBGyj5n",
            "object": "line_item",
            "amount": 2000,
            "currency": "usd",
            "description": "1 × Team plan",
            "discount_amounts": [],
            "discountable": true,
            "discounts": [],
            "invoice": "in_ekr7TVHrK4iAxSYBFCPvjjMI",
            "livemode": false,
            "metadata": {},
            "parent": {
              "invoice_item_details": null,
              "subscription_item_details": {
                "proration": false,
                "proration_details": {
                  "credited_items": null
                },
                "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX",
                "invoice_item": null,
                "subscription_item": "si_Yf3m5vrgmFClMemZSYdtGRJ3"
              },
              "type": "subscription_item_details"
            },
            "period": {
              "end": 1801779090,
              "start": 1799100690
            },
            "pretax_credit_amounts": [],
            "pricing": {
              "price_details": {
                "price": "price_Eah9ILoLkNw60VJXS9TqbaR4",
                "product": "prod_Tooynt9XoHrruGBtNZBONFvl"
              },
              "type": "price_details",
              "unit_amount_decimal": "2000"
            },
            "quantity": 1,
            "quantity_decimal": "1",
            "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX",
            "subtotal": 2000,
            "taxes": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/invoices/in_ekr7TVHrK4iAxSYBFCPvjjMI/lines"
      },
      "livemode": false,
      "metadata": {},
      "next_payment_attempt": null,
      "number": "2JL2GITW-0002",
      "on_behalf_of": null,
      "parent": {
        "quote_details": null,
        "subscription_details": {
          "metadata": {},
          "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX"
        },
        "type": "subscription_details"
      },
      "payment_settings": {
        "default_mandate": null,
        "payment_method_options": null,
        "payment_method_types": null
      },
      "period_end": 1799100690,
      "period_start": 1799100689,
      "post_payment_credit_notes_amount": 0,
      "pre_payment_credit_notes_amount": 0,
      "receipt_number": null,
      "rendering": null,
      "shipping_cost": null,
      "shipping_details": null,
      "starting_balance": 0,
      "statement_descriptor": null,
      "status": "open",
      "status_transitions": {
        "finalized_at": 1799100690,
        "marked_uncollectible_at": null,
        "paid_at": null,
        "voided_at": null
      },
      "subtotal": 2000,
      "subtotal_excluding_tax": 2000,
      "test_clock": null,
      "total": 2000,
      "total_discount_amounts": [],
      "total_excluding_tax": 2000,
      "total_pretax_credit_amounts": [],
      "total_taxes": [],
      "webhooks_delivered_at": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": null,
    "idempotency_key": null
  },
  "type": "invoice.finalized"
}', NULL, '2027-01-04 22:11:30.499+00', '2027-01-04 22:11:30.544+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_XHkRtlI6PdLrw4qC7tfWCmD8', 'customer.subscription.updated', 'snapshot', '', NULL, false, '2026-12-16.endive', NULL, 'sub_BoeY13IGnqMv1W9glIinSWsX', 'subscription', 'sub_BoeY13IGnqMv1W9glIinSWsX|subscription|', NULL, 'cus_EFEm9bs0joAtlN', '2027-01-04 22:11:30+00', 'webhook', 'processed', NULL, '{
  "id": "evt_XHkRtlI6PdLrw4qC7tfWCmD8",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799100690,
  "data": {
    "object": {
      "id": "sub_BoeY13IGnqMv1W9glIinSWsX",
      "object": "subscription",
      "application": null,
      "application_fee_percent": null,
      "automatic_tax": {
        "disabled_reason": null,
        "enabled": false,
        "liability": null
      },
      "billing_cycle_anchor": 1799100689,
      "billing_cycle_anchor_config": null,
      "billing_mode": {
        "flexible": {
          "proration_discounts": "included"
        },
        "type": "flexible"
      },
      "billing_schedules": [],
      "billing_thresholds": null,
      "cancel_at": null,
      "cancel_at_period_end": false,
      "canceled_at": null,
      "cancellation_details": {
        "comment": null,
        "feedback": null,
        "feedback_option": null,
        "reason": null
      },
      "collection_method": "charge_automatically",
      "created": 1799100689,
      "currency": "usd",
      "customer": "cus_EFEm9bs0joAtlN",
      "customer_account": null,
      "days_until_due": null,
      "default_payment_method": "pm_1TWUk3IvfmA29tix65LKqORt",
      "default_source": null,
      "default_tax_rates": [],
      "description": null,
      "discounts": [],
      "ended_at": null,
      "invoice_settings": {
        "account_tax_ids": null,
        "custom_fields": null,
        "description": null,
        "footer": null,
        "issuer": {
          "type": "self"
        }
      },
      "items": {
        "object": "list",
        "data": [
          {
            "id": "si_Yf3m5vrgmFClMemZSYdtGRJ3",
            "object": "subscription_item",
            "billing_thresholds": null,
            "created": 1799100689,
            "current_period_end": 1801779090,
            "current_period_start": 1799100690,
            "current_trial": null,
            "discounts": [],
            "metadata": {},
            "plan": {
              "id": "price_Eah9ILoLkNw60VJXS9TqbaR4",
              "object": "plan",
              "active": true,
              "amount": 2000,
              "amount_decimal": "2000",
              "billing_scheme": "per_unit",
              "created": 1799100689,
              "currency": "usd",
              "interval": "month",
              "interval_count": 1,
              "livemode": false,
              "metadata": {},
              "meter": null,
              "nickname": null,
              "product": "prod_Tooynt9XoHrruGBtNZBONFvl",
              "tiers_mode": null,
              "transform_usage": null,
              "trial_period_days": null,
              "usage_type": "licensed"
            },
            "price": {
              "id": "price_Eah9ILoLkNw60VJXS9TqbaR4",
              "object": "price",
              "active": true,
              "billing_scheme": "per_unit",
              "created": 1799100689,
              "currency": "usd",
              "custom_unit_amount": null,
              "livemode": false,
              "lookup_key": null,
              "metadata": {},
              "nickname": null,
              "product": "prod_Tooynt9XoHrruGBtNZBONFvl",
              "recurring": {
                "interval": "month",
                "interval_count": 1,
                "meter": null,
                "trial_period_days": null,
                "usage_type": "licensed"
              },
              "tax_behavior": "unspecified",
              "tiers_mode": null,
              "transform_quantity": null,
              "type": "recurring",
              "unit_amount": 2000,
              "unit_amount_decimal": "2000"
            },
            "quantity": 1,
            "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX",
            "tax_rates": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/subscription_items?subscription=sub_BoeY13IGnqMv1W9glIinSWsX"
      },
      "latest_invoice": "in_ekr7TVHrK4iAxSYBFCPvjjMI",
      "livemode": false,
      "managed_payments": null,
      "metadata": {},
      "next_pending_invoice_item_invoice": null,
      "on_behalf_of": null,
      "pause_collection": null,
      "payment_settings": {
        "payment_method_options": null,
        "payment_method_types": null,
        "save_default_payment_method": "off"
      },
      "pending_invoice_item_interval": null,
      "pending_setup_intent": null,
      "pending_update": null,
      "schedule": null,
      "start_date": 1799100689,
      "status": "active",
      "test_clock": null,
      "transfer_data": null,
      "trial_end": null,
      "trial_settings": {
        "end_behavior": {
          "billing_cycle_anchor": null,
          "missing_payment_method": "create_invoice"
        }
      },
      "trial_start": null
    },
    "previous_attributes": {
      "items": {
        "data": [
          {
            "id": "si_Yf3m5vrgmFClMemZSYdtGRJ3",
            "object": "subscription_item",
            "billing_thresholds": null,
            "created": 1799100689,
            "current_period_end": 1801779089,
            "current_period_start": 1799100689,
            "current_trial": null,
            "discounts": [],
            "metadata": {},
            "plan": {
              "id": "price_Eah9ILoLkNw60VJXS9TqbaR4",
              "object": "plan",
              "active": true,
              "amount": 2000,
              "amount_decimal": "2000",
              "billing_scheme": "per_unit",
              "created": 1799100689,
              "currency": "usd",
              "interval": "month",
              "interval_count": 1,
              "livemode": false,
              "metadata": {},
              "meter": null,
              "nickname": null,
              "product": "prod_Tooynt9XoHrruGBtNZBONFvl",
              "tiers_mode": null,
              "transform_usage": null,
              "trial_period_days": null,
              "usage_type": "licensed"
            },
            "price": {
              "id": "price_Eah9ILoLkNw60VJXS9TqbaR4",
              "object": "price",
              "active": true,
              "billing_scheme": "per_unit",
              "created": 1799100689,
              "currency": "usd",
              "custom_unit_amount": null,
              "livemode": false,
              "lookup_key": null,
              "metadata": {},
              "nickname": null,
              "product": "prod_Tooynt9XoHrruGBtNZBONFvl",
              "recurring": {
                "interval": "month",
                "interval_count": 1,
                "meter": null,
                "trial_period_days": null,
                "usage_type": "licensed"
              },
              "tax_behavior": "unspecified",
              "tiers_mode": null,
              "transform_quantity": null,
              "type": "recurring",
              "unit_amount": 2000,
              "unit_amount_decimal": "2000"
            },
            "quantity": 1,
            "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX",
            "tax_rates": []
          }
        ]
      },
      "latest_invoice": "in_od0qO17KJ0VB7AloOX7S0Yjs"
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": null,
    "idempotency_key": null
  },
  "type": "customer.subscription.updated"
}', NULL, '2027-01-04 22:11:30.486+00', '2027-01-04 22:11:30.544+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_pn7TpIagWz4E4Im8KW4Vqc75', 'invoice.created', 'snapshot', '', NULL, false, '2026-12-16.endive', NULL, 'in_ekr7TVHrK4iAxSYBFCPvjjMI', 'invoice', 'in_ekr7TVHrK4iAxSYBFCPvjjMI|invoice|', NULL, 'cus_EFEm9bs0joAtlN', '2027-01-04 22:11:30+00', 'webhook', 'processed', NULL, '{
  "id": "evt_pn7TpIagWz4E4Im8KW4Vqc75",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799100690,
  "data": {
    "object": {
      "id": "in_ekr7TVHrK4iAxSYBFCPvjjMI",
      "object": "invoice",
      "account_country": "US",
      "account_name": "Example Software",
      "account_tax_ids": null,
      "amount_due": 2000,
      "amount_overpaid": 0,
      "amount_paid": 0,
      "amount_remaining": 2000,
      "amount_shipping": 0,
      "application": null,
      "attempt_count": 0,
      "attempted": false,
      "auto_advance": true,
      "automatic_tax": {
        "disabled_reason": null,
        "enabled": false,
        "liability": null,
        "provider": null,
        "status": null
      },
      "automatically_finalizes_at": null,
      "billing_reason": "subscription_cycle",
      "collection_method": "charge_automatically",
      "created": 1799100690,
      "currency": "usd",
      "custom_fields": null,
      "customer": "cus_EFEm9bs0joAtlN",
      "customer_account": null,
      "customer_address": null,
      "customer_email": "2jl2gitw@example.com",
      "customer_name": "Café Ōtaki 株式会社",
      "customer_phone": null,
      "customer_shipping": null,
      "customer_tax_exempt": "none",
      "customer_tax_ids": [],
      "default_payment_method": null,
      "default_source": null,
      "default_tax_rates": [],
      "description": null,
      "discounts": [],
      "due_date": null,
      "effective_at": null,
      "ending_balance": null,
      "footer": null,
      "from_invoice": null,
      "hosted_invoice_url": null,
      "invoice_pdf": null,
      "issuer": {
        "type": "self"
      },
      "last_finalization_error": null,
      "latest_revision": null,
      "lines": {
        "object": "list",
        "data": [
          {
            "id": "il_nKyFaokBzjHdalypgYBGyj5n",
            "object": "line_item",
            "amount": 2000,
            "currency": "usd",
            "description": "1 × Team plan",
            "discount_amounts": [],
            "discountable": true,
            "discounts": [],
            "invoice": "in_ekr7TVHrK4iAxSYBFCPvjjMI",
            "livemode": false,
            "metadata": {},
            "parent": {
              "invoice_item_details": null,
              "subscription_item_details": {
                "proration": false,
                "proration_details": {
                  "credited_items": null
                },
                "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX",
                "invoice_item": null,
                "subscription_item": "si_Yf3m5vrgmFClMemZSYdtGRJ3"
              },
              "type": "subscription_item_details"
            },
            "period": {
              "end": 1801779090,
              "start": 1799100690
            },
            "pretax_credit_amounts": [],
            "pricing": {
              "price_details": {
                "price": "price_Eah9ILoLkNw60VJXS9TqbaR4",
                "product": "prod_Tooynt9XoHrruGBtNZBONFvl"
              },
              "type": "price_details",
              "unit_amount_decimal": "2000"
            },
            "quantity": 1,
            "quantity_decimal": "1",
            "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX",
            "subtotal": 2000,
            "taxes": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/invoices/in_ekr7TVHrK4iAxSYBFCPvjjMI/lines"
      },
      "livemode": false,
      "metadata": {},
      "next_payment_attempt": null,
      "number": null,
      "on_behalf_of": null,
      "parent": {
        "quote_details": null,
        "subscription_details": {
          "metadata": {},
          "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX"
        },
        "type": "subscription_details"
      },
      "payment_settings": {
        "default_mandate": null,
        "payment_method_options": null,
        "payment_method_types": null
      },
      "period_end": 1799100690,
      "period_start": 1799100689,
      "post_payment_credit_notes_amount": 0,
      "pre_payment_credit_notes_amount": 0,
      "receipt_number": null,
      "rendering": null,
      "shipping_cost": null,
      "shipping_details": null,
      "starting_balance": 0,
      "statement_descriptor": null,
      "status": "draft",
      "status_transitions": {
        "finalized_at": null,
        "marked_uncollectible_at": null,
        "paid_at": null,
        "voided_at": null
      },
      "subtotal": 2000,
      "subtotal_excluding_tax": 2000,
      "test_clock": null,
      "total": 2000,
      "total_discount_amounts": [],
      "total_excluding_tax": 2000,
      "total_pretax_credit_amounts": [],
      "total_taxes": [],
      "webhooks_delivered_at": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": null,
    "idempotency_key": null
  },
  "type": "invoice.created"
}', NULL, '2027-01-04 22:11:30.494+00', '2027-01-04 22:11:30.544+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_WGWg95XYAQKlv8WoiFZ27UPS', 'payment_intent.succeeded', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_FhAtnRQVI0qZSS', 'pi_hFNHnd6N3ey9edTWtCL4kptf', 'payment_intent', 'pi_hFNHnd6N3ey9edTWtCL4kptf|payment_intent|', NULL, 'cus_EFEm9bs0joAtlN', '2027-01-04 22:11:29+00', 'webhook', 'processed', NULL, '{"id":"evt_WGWg95XYAQKlv8WoiFZ27UPS","object":"event","api_version":"2026-12-16.endive","created":1799100689,"data":{"object":{"id":"pi_hFNHnd6N3ey9edTWtCL4kptf","object":"payment_intent","allowed_payment_method_types":null,"amount":2000,"amount_capturable":0,"amount_details":{"tip":{}},"amount_received":2000,"application":null,"application_fee_amount":null,"automatic_payment_methods":null,"canceled_at":null,"cancellation_reason":null,"capture_method":"automatic","confirmation_method":"automatic","created":1799100689,"currency":"usd","customer":"cus_EFEm9bs0joAtlN","customer_account":null,"description":"Subscription update","excluded_payment_method_types":null,"last_payment_error":null,"latest_charge":"ch_QXdvwKZtViW5cPLfIlwoXmib","livemode":false,"managed_payments":null,"metadata":{},"next_action":null,"on_behalf_of":null,"payment_details":{"customer_reference":null,"order_reference":null},"payment_method":"pm_mvDxalwv86Abd336lyDCwZ2i","payment_method_configuration_details":null,"payment_method_options":{"card":{"installments":null,"mandate_options":null,"network":null,"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_record":null,"processing":null,"receipt_email":null,"review":null,"setup_future_usage":null,"shipping":null,"source":null,"statement_descriptor":null,"statement_descriptor_suffix":null,"status":"succeeded","transfer_data":null,"transfer_group":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_FhAtnRQVI0qZSS","idempotency_key":null},"type":"payment_intent.succeeded"}', NULL, '2027-01-04 22:11:30.003+00', '2027-01-04 22:11:30.381+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_DRMlTGWBK2rAgqzGP1dJWrgW', 'invoice.payment_succeeded', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_FhAtnRQVI0qZSS', 'in_od0qO17KJ0VB7AloOX7S0Yjs', 'invoice', 'in_od0qO17KJ0VB7AloOX7S0Yjs|invoice|', NULL, 'cus_EFEm9bs0joAtlN', '2027-01-04 22:11:29+00', 'webhook', 'processed', NULL, '{
  "id": "evt_DRMlTGWBK2rAgqzGP1dJWrgW",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799100689,
  "data": {
    "object": {
      "id": "in_od0qO17KJ0VB7AloOX7S0Yjs",
      "object": "invoice",
      "account_country": "US",
      "account_name": "Example Software",
      "account_tax_ids": null,
      "amount_due": 2000,
      "amount_overpaid": 0,
      "amount_paid": 2000,
      "amount_remaining": 0,
      "amount_shipping": 0,
      "application": null,
      "attempt_count": 1,
      "attempted": true,
      "auto_advance": false,
      "automatic_tax": {
        "disabled_reason": null,
        "enabled": false,
        "liability": null,
        "provider": null,
        "status": null
      },
      "automatically_finalizes_at": null,
      "billing_reason": "subscription_create",
      "collection_method": "charge_automatically",
      "created": 1799100689,
      "currency": "usd",
      "custom_fields": null,
      "customer": "cus_EFEm9bs0joAtlN",
      "customer_account": null,
      "customer_address": null,
      "customer_email": "2jl2gitw@example.com",
      "customer_name": "Café Ōtaki 株式会社",
      "customer_phone": null,
      "customer_shipping": null,
      "customer_tax_exempt": "none",
      "customer_tax_ids": [],
      "default_payment_method": null,
      "default_source": null,
      "default_tax_rates": [],
      "description": null,
      "discounts": [],
      "due_date": null,
      "effective_at": 1799100689,
      "ending_balance": 0,
      "footer": null,
      "from_invoice": null,
      "hosted_invoice_url": "https://invoice.stripe.com/i/acct_fyFaFc5OqBPUJ6OS/test_XgAHyrbXY9RDZEXSVv5oppZkuWzdM6PnYJcMEshydXpxGps7g43BQ7nzpAgFkizJ",
      "invoice_pdf": "https://pay.stripe.com/invoice/acct_fyFaFc5OqBPUJ6OS/test_XgAHyrbXY9RDZEXSVv5oppZkuWzdM6PnYJcMEshydXpxGps7g43BQ7nzpAgFkizJ/pdf",
      "issuer": {
        "type": "self"
      },
      "last_finalization_error": null,
      "latest_revision": null,
      "lines": {
        "object": "list",
        "data": [
          {
            "id": "il_D6Lb8iQLOkxprkPLYPKXmqCf",
            "object": "line_item",
            "amount": 2000,
            "currency": "usd",
            "description": "1 × Team plan",
            "discount_amounts": [],
            "discountable": true,
            "discounts": [],
            "invoice": "in_od0qO17KJ0VB7AloOX7S0Yjs",
            "livemode": false,
            "metadata": {},
            "parent": {
              "invoice_item_details": null,
              "subscription_item_details": {
                "proration": false,
                "proration_details": {
                  "credited_items": null
                },
                "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX",
                "invoice_item": null,
                "subscription_item": "si_Yf3m5vrgmFClMemZSYdtGRJ3"
              },
              "type": "subscription_item_details"
            },
            "period": {
              "end": 1801779089,
              "start": 1799100689
            },
            "pretax_credit_amounts": [],
            "pricing": {
              "price_details": {
                "price": "price_Eah9ILoLkNw60VJXS9TqbaR4",
                "product": "prod_Tooynt9XoHrruGBtNZBONFvl"
              },
              "type": "price_details",
              "unit_amount_decimal": "2000"
            },
            "quantity": 1,
            "quantity_decimal": "1",
            "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX",
            "subtotal": 2000,
            "taxes": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/invoices/in_od0qO17KJ0VB7AloOX7S0Yjs/lines"
      },
      "livemode": false,
      "metadata": {},
      "next_payment_attempt": null,
      "number": "2JL2GITW-0001",
      "on_behalf_of": null,
      "parent": {
        "quote_details": null,
        "subscription_details": {
          "metadata": {},
          "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX"
        },
        "type": "subscription_details"
      },
      "payment_settings": {
        "default_mandate": null,
        "payment_method_options": null,
        "payment_method_types": null
      },
      "period_end": 1799100689,
      "period_start": 1799100689,
      "post_payment_credit_notes_amount": 0,
      "pre_payment_credit_notes_amount": 0,
      "receipt_number": null,
      "rendering": null,
      "shipping_cost": null,
      "shipping_details": null,
      "starting_balance": 0,
      "statement_descriptor": null,
      "status": "paid",
      "status_transitions": {
        "finalized_at": 1799100689,
        "marked_uncollectible_at": null,
        "paid_at": 1799100689,
        "voided_at": null
      },
      "subtotal": 2000,
      "subtotal_excluding_tax": 2000,
      "test_clock": null,
      "total": 2000,
      "total_discount_amounts": [],
      "total_excluding_tax": 2000,
      "total_pretax_credit_amounts": [],
      "total_taxes": [],
      "webhooks_delivered_at": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_FhAtnRQVI0qZSS",
    "idempotency_key": null
  },
  "type": "invoice.payment_succeeded"
}', NULL, '2027-01-04 22:11:30.042+00', '2027-01-04 22:11:30.381+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_jG7INoTIeJhAxGcmKSqoshgy', 'customer.subscription.updated', 'snapshot', '', NULL, false, '2026-12-16.endive', NULL, 'sub_BoeY13IGnqMv1W9glIinSWsX', 'subscription', 'sub_BoeY13IGnqMv1W9glIinSWsX|subscription|', NULL, 'cus_EFEm9bs0joAtlN', '2027-01-04 22:11:30+00', 'webhook', 'processed', NULL, '{
  "id": "evt_jG7INoTIeJhAxGcmKSqoshgy",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799100690,
  "data": {
    "object": {
      "id": "sub_BoeY13IGnqMv1W9glIinSWsX",
      "object": "subscription",
      "application": null,
      "application_fee_percent": null,
      "automatic_tax": {
        "disabled_reason": null,
        "enabled": false,
        "liability": null
      },
      "billing_cycle_anchor": 1799100689,
      "billing_cycle_anchor_config": null,
      "billing_mode": {
        "flexible": {
          "proration_discounts": "included"
        },
        "type": "flexible"
      },
      "billing_schedules": [],
      "billing_thresholds": null,
      "cancel_at": null,
      "cancel_at_period_end": false,
      "canceled_at": null,
      "cancellation_details": {
        "comment": null,
        "feedback": null,
        "feedback_option": null,
        "reason": null
      },
      "collection_method": "charge_automatically",
      "created": 1799100689,
      "currency": "usd",
      "customer": "cus_EFEm9bs0joAtlN",
      "customer_account": null,
      "days_until_due": null,
      "default_payment_method": "pm_1TWUk3IvfmA29tix65LKqORt",
      "default_source": null,
      "default_tax_rates": [],
      "description": null,
      "discounts": [],
      "ended_at": null,
      "invoice_settings": {
        "account_tax_ids": null,
        "custom_fields": null,
        "description": null,
        "footer": null,
        "issuer": {
          "type": "self"
        }
      },
      "items": {
        "object": "list",
        "data": [
          {
            "id": "si_Yf3m5vrgmFClMemZSYdtGRJ3",
            "object": "subscription_item",
            "billing_thresholds": null,
            "created": 1799100689,
            "current_period_end": 1801779090,
            "current_period_start": 1799100690,
            "current_trial": null,
            "discounts": [],
            "metadata": {},
            "plan": {
              "id": "price_Eah9ILoLkNw60VJXS9TqbaR4",
              "object": "plan",
              "active": true,
              "amount": 2000,
              "amount_decimal": "2000",
              "billing_scheme": "per_unit",
              "created": 1799100689,
              "currency": "usd",
              "interval": "month",
              "interval_count": 1,
              "livemode": false,
              "metadata": {},
              "meter": null,
              "nickname": null,
              "product": "prod_Tooynt9XoHrruGBtNZBONFvl",
              "tiers_mode": null,
              "transform_usage": null,
              "trial_period_days": null,
              "usage_type": "licensed"
            },
            "price": {
              "id": "price_Eah9ILoLkNw60VJXS9TqbaR4",
              "object": "price",
              "active": true,
              "billing_scheme": "per_unit",
              "created": 1799100689,
              "currency": "usd",
              "custom_unit_amount": null,
              "livemode": false,
              "lookup_key": null,
              "metadata": {},
              "nickname": null,
              "product": "prod_Tooynt9XoHrruGBtNZBONFvl",
              "recurring": {
                "interval": "month",
                "interval_count": 1,
                "meter": null,
                "trial_period_days": null,
                "usage_type": "licensed"
              },
              "tax_behavior": "unspecified",
              "tiers_mode": null,
              "transform_quantity": null,
              "type": "recurring",
              "unit_amount": 2000,
              "unit_amount_decimal": "2000"
            },
            "quantity": 1,
            "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX",
            "tax_rates": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/subscription_items?subscription=sub_BoeY13IGnqMv1W9glIinSWsX"
      },
      "latest_invoice": "in_ekr7TVHrK4iAxSYBFCPvjjMI",
      "livemode": false,
      "managed_payments": null,
      "metadata": {},
      "next_pending_invoice_item_invoice": null,
      "on_behalf_of": null,
      "pause_collection": null,
      "payment_settings": {
        "payment_method_options": null,
        "payment_method_types": null,
        "save_default_payment_method": "off"
      },
      "pending_invoice_item_interval": null,
      "pending_setup_intent": null,
      "pending_update": null,
      "schedule": null,
      "start_date": 1799100689,
      "status": "past_due",
      "test_clock": null,
      "transfer_data": null,
      "trial_end": null,
      "trial_settings": {
        "end_behavior": {
          "billing_cycle_anchor": null,
          "missing_payment_method": "create_invoice"
        }
      },
      "trial_start": null
    },
    "previous_attributes": {
      "status": "active"
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": null,
    "idempotency_key": null
  },
  "type": "customer.subscription.updated"
}', NULL, '2027-01-04 22:11:30.512+00', '2027-01-04 22:11:30.618+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_SbiqADUPoWCgkOpI1tYk6Hf9', 'customer.created', 'snapshot', 'acct_ObOOpGuaE5B4HqhA', 'acct_ObOOpGuaE5B4HqhA', false, '2026-12-16.endive', 'req_cqTNCJhOF09esg', 'cus_hTyU6nqr27Ro4j', 'customer', 'cus_hTyU6nqr27Ro4j|customer|acct_ObOOpGuaE5B4HqhA', NULL, 'cus_hTyU6nqr27Ro4j', '2027-01-04 22:11:29+00', 'webhook', 'processed', NULL, '{"id":"evt_SbiqADUPoWCgkOpI1tYk6Hf9","object":"event","account":"acct_ObOOpGuaE5B4HqhA","context":"acct_ObOOpGuaE5B4HqhA","api_version":"2026-12-16.endive","created":1799100689,"data":{"object":{"id":"cus_hTyU6nqr27Ro4j","object":"customer","address":null,"balance":0,"created":1799100689,"currency":null,"customer_account":null,"default_source":null,"delinquent":false,"description":null,"discount":null,"email":null,"invoice_prefix":null,"invoice_settings":{"custom_fields":null,"default_payment_method":null,"footer":null,"rendering_options":null},"livemode":false,"metadata":{},"name":null,"next_invoice_sequence":1,"phone":null,"preferred_locales":[],"shipping":null,"tax_exempt":null,"test_clock":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_cqTNCJhOF09esg","idempotency_key":null},"type":"customer.created"}', NULL, '2027-01-04 22:11:30.102+00', '2027-01-04 22:11:30.397+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_tKheyehOre0YgzrdLt8S7jZ0', 'refund.created', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_njX2BnXwJxpC3H', 're_qI85OzCqfPxBj9aP26Oan7LA', 'refund', 're_qI85OzCqfPxBj9aP26Oan7LA|refund|', NULL, NULL, '2027-01-04 22:11:30+00', 'webhook', 'processed', NULL, '{
  "id": "evt_tKheyehOre0YgzrdLt8S7jZ0",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799100690,
  "data": {
    "object": {
      "id": "re_qI85OzCqfPxBj9aP26Oan7LA",
      "object": "refund",
      "amount": 2000,
      "application": null,
      "balance_transaction": "txn_8FwsqNBvCKfrcZr9ogdqzA1b",
      "charge": "ch_SYJfqduAEkWMQD4ZB9COpc3a",
      "created": 1799100690,
      "currency": "usd",
      "customer": null,
      "customer_account": null,
      "destination_details": {
        "card": {
          "reference_status": "pending",
          "type": "refund"
        },
        "type": "card"
      },
      "metadata": {},
      "payment_intent": "pi_VSbDQyBvv6x4m43OuMxfVwVe",
      "payment_method": "pm_qF4oWTIfZ3gaO3wvvL5A0hv1",
      "reason": null,
      "receipt_number": null,
      "source_transfer_reversal": null,
      "status": "succeeded",
      "transfer_reversal": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_njX2BnXwJxpC3H",
    "idempotency_key": null
  },
  "type": "refund.created"
}', NULL, '2027-01-04 22:11:30.513+00', '2027-01-04 22:11:30.635+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_0O4Uvd1dFoGixSf0jc9sp4Sp', 'charge.refunded', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_njX2BnXwJxpC3H', 'ch_SYJfqduAEkWMQD4ZB9COpc3a', 'charge', 'ch_SYJfqduAEkWMQD4ZB9COpc3a|charge|', NULL, NULL, '2027-01-04 22:11:30+00', 'webhook', 'processed', NULL, '{
  "id": "evt_0O4Uvd1dFoGixSf0jc9sp4Sp",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799100690,
  "data": {
    "object": {
      "id": "ch_SYJfqduAEkWMQD4ZB9COpc3a",
      "object": "charge",
      "amount": 2000,
      "amount_captured": 2000,
      "amount_refunded": 2000,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": "txn_muvFaWzO6w49aQrrIs41QH1D",
      "billing_details": {
        "address": {
          "city": null,
          "country": null,
          "line1": null,
          "line2": null,
          "postal_code": null,
          "state": null
        },
        "email": null,
        "name": null,
        "phone": null,
        "tax_id": null
      },
      "calculated_statement_descriptor": "EXAMPLE SOFTWARE",
      "captured": true,
      "created": 1799100689,
      "currency": "usd",
      "customer": null,
      "description": null,
      "disputed": false,
      "failure_balance_transaction": null,
      "failure_code": null,
      "failure_message": null,
      "fraud_details": {},
      "livemode": false,
      "metadata": {},
      "on_behalf_of": null,
      "outcome": {
        "advice_code": null,
        "network_advice_code": null,
        "network_decline_code": null,
        "reason": null,
        "network_status": "approved_by_network",
        "risk_level": "normal",
        "risk_score": 12,
        "seller_message": "Payment complete.",
        "type": "authorized"
      },
      "paid": true,
      "payment_intent": "pi_VSbDQyBvv6x4m43OuMxfVwVe",
      "payment_method": "pm_qF4oWTIfZ3gaO3wvvL5A0hv1",
      "payment_method_details": {
        "card": {
          "brand": "visa",
          "checks": {
            "address_line1_check": null,
            "address_postal_code_check": null,
            "cvc_check": "pass"
          },
          "country": "US",
          "exp_month": 12,
          "exp_year": 2034,
          "fingerprint": "Qm4xT7cLw2Zr9KpD",
          "funding": "credit",
          "last4": "4242",
          "regulated_status": "unregulated",
          "wallet": null,
          "amount_authorized": null,
          "authorization_code": null,
          "electronic_commerce_indicator": null,
          "installments": null,
          "mandate": null,
          "network_transaction_id": null,
          "three_d_secure": null,
          "transaction_link_id": null,
          "network": "visa",
          "network_token": {
            "used": false
          }
        },
        "type": "card"
      },
      "radar_options": {},
      "receipt_email": null,
      "receipt_number": null,
      "receipt_url": "https://pay.stripe.com/receipts/payment/5jzK4OjmWr2Zau9Zm1lGHwv1SmVk5FJHbS0vWa4xCnLn18xv6uo9EzT7TJNahOn0",
      "refunded": true,
      "review": null,
      "shipping": null,
      "source": null,
      "source_transfer": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "succeeded",
      "transfer_data": null,
      "transfer_group": null
    },
    "previous_attributes": {
      "amount_refunded": 0,
      "refunded": false
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_njX2BnXwJxpC3H",
    "idempotency_key": null
  },
  "type": "charge.refunded"
}', NULL, '2027-01-04 22:11:30.514+00', '2027-01-04 22:11:30.636+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_ukk9KyyYKAMmR25mSTG4KDzz', 'customer.updated', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_hYlNRxUqrBytgZ', 'cus_EFEm9bs0joAtlN', 'customer', 'cus_EFEm9bs0joAtlN|customer|', NULL, 'cus_EFEm9bs0joAtlN', '2027-01-04 22:11:31+00', 'webhook', 'pending', NULL, '{
  "id": "evt_ukk9KyyYKAMmR25mSTG4KDzz",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799100691,
  "data": {
    "object": {
      "id": "cus_EFEm9bs0joAtlN",
      "object": "customer",
      "address": null,
      "balance": 0,
      "created": 1799100689,
      "currency": null,
      "customer_account": null,
      "default_source": null,
      "delinquent": false,
      "description": null,
      "discount": null,
      "email": "2jl2gitw@example.com",
      "invoice_prefix": "2JL2GITW",
      "invoice_settings": {
        "custom_fields": null,
        "default_payment_method": null,
        "footer": null,
        "rendering_options": null
      },
      "livemode": false,
      "metadata": {
        "note": "it''s \"quoted\"\\"
      },
      "name": "Café Ōtaki",
      "next_invoice_sequence": 1,
      "phone": null,
      "preferred_locales": [],
      "shipping": null,
      "tax_exempt": "none",
      "test_clock": null
    },
    "previous_attributes": {
      "name": "Café Ōtaki 株式会社"
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_hYlNRxUqrBytgZ",
    "idempotency_key": null
  },
  "type": "customer.updated"
}', NULL, '2027-01-04 22:11:31.148+00', NULL, NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_ZHUeCRiqD8tQIMRYsNIKs923', 'payment_intent.created', 'snapshot', '', NULL, false, '2026-12-16.endive', NULL, 'pi_dCdoVTLjoMjBhQaxQNdo1gTa', 'payment_intent', 'pi_dCdoVTLjoMjBhQaxQNdo1gTa|payment_intent|', NULL, 'cus_EFEm9bs0joAtlN', '2027-01-04 22:11:30+00', 'webhook', 'processed', NULL, '{"id":"evt_ZHUeCRiqD8tQIMRYsNIKs923","object":"event","api_version":"2026-12-16.endive","created":1799100690,"data":{"object":{"id":"pi_dCdoVTLjoMjBhQaxQNdo1gTa","object":"payment_intent","allowed_payment_method_types":null,"amount":2000,"amount_capturable":0,"amount_details":{"tip":{}},"amount_received":0,"application":null,"application_fee_amount":null,"automatic_payment_methods":null,"canceled_at":null,"cancellation_reason":null,"capture_method":"automatic","confirmation_method":"automatic","created":1799100690,"currency":"usd","customer":"cus_EFEm9bs0joAtlN","customer_account":null,"description":"Subscription update","excluded_payment_method_types":null,"last_payment_error":null,"latest_charge":null,"livemode":false,"managed_payments":null,"metadata":{},"next_action":null,"on_behalf_of":null,"payment_details":{"customer_reference":null,"order_reference":null},"payment_method":null,"payment_method_configuration_details":null,"payment_method_options":{"card":{"installments":null,"mandate_options":null,"network":null,"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_record":null,"processing":null,"receipt_email":null,"review":null,"setup_future_usage":null,"shipping":null,"source":null,"statement_descriptor":null,"statement_descriptor_suffix":null,"status":"requires_payment_method","transfer_data":null,"transfer_group":null}},"livemode":false,"pending_webhooks":1,"request":{"id":null,"idempotency_key":null},"type":"payment_intent.created"}', NULL, '2027-01-04 22:11:30.497+00', '2027-01-04 22:11:30.544+00', NULL, NULL);
INSERT INTO hookledger.events VALUES ('evt_JVCSGBcwJNHPJMrF2D2Vgm3y', 'charge.failed', 'snapshot', '', NULL, false, '2026-12-16.endive', NULL, 'ch_fOT26f5hSEb1z3DVXV4Ivfyo', 'charge', 'ch_fOT26f5hSEb1z3DVXV4Ivfyo|charge|', NULL, 'cus_EFEm9bs0joAtlN', '2027-01-04 22:11:30+00', 'webhook', 'processed', NULL, '{
  "id": "evt_JVCSGBcwJNHPJMrF2D2Vgm3y",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799100690,
  "data": {
    "object": {
      "id": "ch_fOT26f5hSEb1z3DVXV4Ivfyo",
      "object": "charge",
      "amount": 2000,
      "amount_captured": 0,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": null,
      "billing_details": {
        "address": {
          "city": null,
          "country": null,
          "line1": null,
          "line2": null,
          "postal_code": null,
          "state": null
        },
        "email": null,
        "name": null,
        "phone": null,
        "tax_id": null
      },
      "calculated_statement_descriptor": "EXAMPLE SOFTWARE",
      "captured": false,
      "created": 1799100690,
      "currency": "usd",
      "customer": "cus_EFEm9bs0joAtlN",
      "description": "Subscription update",
      "disputed": false,
      "failure_balance_transaction": null,
      "failure_code": "card_declined",
      "failure_message": "Your card was declined.",
      "fraud_details": {},
      "livemode": false,
      "metadata": {},
      "on_behalf_of": null,
      "outcome": {
        "advice_code": null,
        "network_advice_code": null,
        "network_decline_code": null,
        "reason": "insufficient_funds",
        "network_status": "declined_by_network",
        "risk_level": "normal",
        "risk_score": 12,
        "seller_message": "The bank declined the payment.",
        "type": "issuer_declined"
      },
      "paid": false,
      "payment_intent": "pi_dCdoVTLjoMjBhQaxQNdo1gTa",
      "payment_method": "pm_6LxRtjxq5C1NfkSpENIeRVHn",
      "payment_method_details": {
        "card": {
          "brand": "visa",
          "checks": {
            "address_line1_check": null,
            "address_postal_code_check": null,
            "cvc_check": "pass"
          },
          "country": "US",
          "exp_month": 12,
          "exp_year": 2034,
          "fingerprint": "Qm4xT7cLw2Zr9KpD",
          "funding": "credit",
          "last4": "4242",
          "regulated_status": "unregulated",
          "wallet": null,
          "amount_authorized": null,
          "authorization_code": null,
          "electronic_commerce_indicator": null,
          "installments": null,
          "mandate": null,
          "network_transaction_id": null,
          "three_d_secure": null,
          "transaction_link_id": null,
          "network": "visa",
          "network_token": {
            "used": false
          }
        },
        "type": "card"
      },
      "radar_options": {},
      "receipt_email": null,
      "receipt_number": null,
      "receipt_url": null,
      "refunded": false,
      "review": null,
      "shipping": null,
      "source": null,
      "source_transfer": null,
      "statement_descriptor": null,
      "statement_descriptor_suffix": null,
      "status": "failed",
      "transfer_data": null,
      "transfer_group": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": null,
    "idempotency_key": null
  },
  "type": "charge.failed"
}', NULL, '2027-01-04 22:11:30.501+00', '2027-01-04 22:11:30.588+00', NULL, NULL);
INSERT INTO hookledger.fences VALUES ('ch_QXdvwKZtViW5cPLfIlwoXmib|charge|', 20, NULL, false, 18, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.fences VALUES ('cus_EFEm9bs0joAtlN:entitlements|entitlements.active_entitlement_summary|', 22, NULL, false, 18, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.fences VALUES ('cus_EFEm9bs0joAtlN|customer|', 23, NULL, false, 18, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.fences VALUES ('in_od0qO17KJ0VB7AloOX7S0Yjs|invoice|', 24, NULL, false, 18, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.fences VALUES ('inpay_Np2wMjlvOa1auMXuMV7Hww4d|invoice_payment|', 25, NULL, false, 18, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.fences VALUES ('pi_VSbDQyBvv6x4m43OuMxfVwVe|payment_intent|', 26, NULL, false, 18, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.fences VALUES ('pi_hFNHnd6N3ey9edTWtCL4kptf|payment_intent|', 27, NULL, false, 18, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.fences VALUES ('prod_Tooynt9XoHrruGBtNZBONFvl|product|', 28, NULL, false, 18, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.fences VALUES ('cs_test_QAEChVrU8fggxvbd3xaewQFW|checkout.session|', 32, NULL, false, 31, '2027-01-04 22:11:30.355+00');
INSERT INTO hookledger.fences VALUES ('cus_hTyU6nqr27Ro4j|customer|acct_ObOOpGuaE5B4HqhA', 33, NULL, false, 31, '2027-01-04 22:11:30.355+00');
INSERT INTO hookledger.fences VALUES ('ch_SYJfqduAEkWMQD4ZB9COpc3a|charge|', 54, NULL, false, 53, '2027-01-04 22:11:30.555+00');
INSERT INTO hookledger.fences VALUES ('ch_fOT26f5hSEb1z3DVXV4Ivfyo|charge|', 55, NULL, false, 53, '2027-01-04 22:11:30.555+00');
INSERT INTO hookledger.fences VALUES ('re_qI85OzCqfPxBj9aP26Oan7LA|refund|', 56, NULL, false, 53, '2027-01-04 22:11:30.555+00');
INSERT INTO hookledger.fences VALUES ('in_ekr7TVHrK4iAxSYBFCPvjjMI|invoice|', 62, NULL, false, 61, '2027-01-04 22:11:30.586+00');
INSERT INTO hookledger.fences VALUES ('pi_dCdoVTLjoMjBhQaxQNdo1gTa|payment_intent|', 63, NULL, false, 61, '2027-01-04 22:11:30.586+00');
INSERT INTO hookledger.fences VALUES ('sub_BoeY13IGnqMv1W9glIinSWsX|subscription|', 64, NULL, false, 61, '2027-01-04 22:11:30.586+00');
INSERT INTO hookledger.findings VALUES (1, 'accounts', 'no_row', 'sub_BoeY13IGnqMv1W9glIinSWsX', 'subscription', 'sub_BoeY13IGnqMv1W9glIinSWsX|subscription|', 'cus_EFEm9bs0joAtlN', '[]', NULL, 'open', NULL, '{run_0myhu3lg6e500ca96d0}', '2027-01-04 22:11:31.017+00', '2027-01-04 22:11:31.017+00', NULL, '2027-01-04 22:11:31.017+00');
INSERT INTO hookledger.findings VALUES (2, 'accounts', 'no_object', 'sub_left', 'subscription', 'sub_left|subscription|', NULL, '[{"here": "sub_left", "path": "id"}]', NULL, 'open', NULL, '{run_0myhu3lg6e500ca96d0}', '2027-01-04 22:11:31.017+00', '2027-01-04 22:11:31.017+00', NULL, '2027-01-04 22:11:31.017+00');
INSERT INTO hookledger.fulfillments VALUES ('in_od0qO17KJ0VB7AloOX7S0Yjs', '', NULL, 'in_od0qO17KJ0VB7AloOX7S0Yjs', 'cus_EFEm9bs0joAtlN', 'fulfilled', 'Paid', 1, true, 2000, 'usd', '[{"id": "il_D6Lb8iQLOkxprkPLYPKXmqCf", "amount": 2000, "priceId": "price_Eah9ILoLkNw60VJXS9TqbaR4", "quantity": 1, "lookupKey": null, "productId": "prod_Tooynt9XoHrruGBtNZBONFvl", "description": "1 × Team plan"}]', '2027-01-04 22:11:29+00', '2027-01-04 22:11:30.17+00', 'paid', 2000, 0, 0, 0, false, false);
INSERT INTO hookledger.fulfillments VALUES ('cs_test_QAEChVrU8fggxvbd3xaewQFW', '', 'cs_test_QAEChVrU8fggxvbd3xaewQFW', NULL, NULL, 'reversed', 'The payment was refunded in full', 2, true, 2000, 'usd', '[{"id": "li_iwhdpNlNeICC1CAuvwUPPAae", "amount": 2000, "priceId": "price_KGZ6t7Trdd0smEth2IUofJmf", "quantity": 1, "lookupKey": null, "productId": "prod_Tooynt9XoHrruGBtNZBONFvl", "description": "Team plan"}]', '2027-01-04 22:11:29+00', '2027-01-04 22:11:30.555+00', 'refund', 2000, 0, 2000, 0, false, false);
INSERT INTO hookledger.installation VALUES (1, '2027-01-04 22:11:29.735+00', false, 'acct_fyFaFc5OqBPUJ6OS', '2cb6c1d4819c', '', NULL, '55e56408ec34', 1209600, NULL, NULL, '2027-01-04 22:11:31.159+00', NULL, NULL, NULL, NULL, NULL, NULL, '5 16409/7727078621570063168/00000001', '{d15b7f7569ff}', '5 16409 1799100689.368772', '[{"name": "accounts", "type": "subscription"}]', true, 0);
INSERT INTO hookledger.invitations VALUES ('75242ab3-1bcf-4f73-a284-177b73788789', '42d132b915d89f571e83048af52d01bb4c114196d254fee36b0b01ad6ddcef6f', 'support@example.com', 'support', 'admin@example.com', '2027-01-07 22:11:31.131+00', 'invitation');
INSERT INTO hookledger.links VALUES ('2jl2gitw@example.com', 'search', 'cus_EFEm9bs0joAtlN|customer|');
INSERT INTO hookledger.links VALUES ('it''s "quoted"\', 'search', 'cus_EFEm9bs0joAtlN|customer|');
INSERT INTO hookledger.links VALUES ('sub_BoeY13IGnqMv1W9glIinSWsX', 'parent', 'in_od0qO17KJ0VB7AloOX7S0Yjs|invoice|');
INSERT INTO hookledger.links VALUES ('in_od0qO17KJ0VB7AloOX7S0Yjs', 'purchase', 'in_od0qO17KJ0VB7AloOX7S0Yjs|invoice|');
INSERT INTO hookledger.links VALUES ('pi_hFNHnd6N3ey9edTWtCL4kptf', 'purchase', 'in_od0qO17KJ0VB7AloOX7S0Yjs|invoice|');
INSERT INTO hookledger.links VALUES ('sub_BoeY13IGnqMv1W9glIinSWsX:start', 'purchase', 'in_od0qO17KJ0VB7AloOX7S0Yjs|invoice|');
INSERT INTO hookledger.links VALUES ('2jl2gitw-0001', 'search', 'in_od0qO17KJ0VB7AloOX7S0Yjs|invoice|');
INSERT INTO hookledger.links VALUES ('pi_hFNHnd6N3ey9edTWtCL4kptf', 'purchase', 'pi_hFNHnd6N3ey9edTWtCL4kptf|payment_intent|');
INSERT INTO hookledger.links VALUES ('pi_hFNHnd6N3ey9edTWtCL4kptf', 'parent', 'ch_QXdvwKZtViW5cPLfIlwoXmib|charge|');
INSERT INTO hookledger.links VALUES ('pi_hFNHnd6N3ey9edTWtCL4kptf', 'purchase', 'ch_QXdvwKZtViW5cPLfIlwoXmib|charge|');
INSERT INTO hookledger.links VALUES ('in_od0qO17KJ0VB7AloOX7S0Yjs', 'parent', 'inpay_Np2wMjlvOa1auMXuMV7Hww4d|invoice_payment|');
INSERT INTO hookledger.links VALUES ('pi_VSbDQyBvv6x4m43OuMxfVwVe', 'purchase', 'pi_VSbDQyBvv6x4m43OuMxfVwVe|payment_intent|');
INSERT INTO hookledger.links VALUES ('pi_VSbDQyBvv6x4m43OuMxfVwVe', 'parent', 'ch_SYJfqduAEkWMQD4ZB9COpc3a|charge|');
INSERT INTO hookledger.links VALUES ('pi_VSbDQyBvv6x4m43OuMxfVwVe', 'purchase', 'ch_SYJfqduAEkWMQD4ZB9COpc3a|charge|');
INSERT INTO hookledger.links VALUES ('cs_test_QAEChVrU8fggxvbd3xaewQFW', 'purchase', 'cs_test_QAEChVrU8fggxvbd3xaewQFW|checkout.session|');
INSERT INTO hookledger.links VALUES ('pi_VSbDQyBvv6x4m43OuMxfVwVe', 'purchase', 'cs_test_QAEChVrU8fggxvbd3xaewQFW|checkout.session|');
INSERT INTO hookledger.links VALUES ('guest@example.com', 'search', 'cs_test_QAEChVrU8fggxvbd3xaewQFW|checkout.session|');
INSERT INTO hookledger.links VALUES ('sub_BoeY13IGnqMv1W9glIinSWsX', 'parent', 'in_ekr7TVHrK4iAxSYBFCPvjjMI|invoice|');
INSERT INTO hookledger.links VALUES ('in_ekr7TVHrK4iAxSYBFCPvjjMI', 'purchase', 'in_ekr7TVHrK4iAxSYBFCPvjjMI|invoice|');
INSERT INTO hookledger.links VALUES ('pi_dCdoVTLjoMjBhQaxQNdo1gTa', 'purchase', 'in_ekr7TVHrK4iAxSYBFCPvjjMI|invoice|');
INSERT INTO hookledger.links VALUES ('2jl2gitw-0002', 'search', 'in_ekr7TVHrK4iAxSYBFCPvjjMI|invoice|');
INSERT INTO hookledger.links VALUES ('pi_dCdoVTLjoMjBhQaxQNdo1gTa', 'purchase', 'pi_dCdoVTLjoMjBhQaxQNdo1gTa|payment_intent|');
INSERT INTO hookledger.links VALUES ('pi_dCdoVTLjoMjBhQaxQNdo1gTa', 'parent', 'ch_fOT26f5hSEb1z3DVXV4Ivfyo|charge|');
INSERT INTO hookledger.links VALUES ('pi_dCdoVTLjoMjBhQaxQNdo1gTa', 'purchase', 'ch_fOT26f5hSEb1z3DVXV4Ivfyo|charge|');
INSERT INTO hookledger.links VALUES ('ch_SYJfqduAEkWMQD4ZB9COpc3a', 'parent', 're_qI85OzCqfPxBj9aP26Oan7LA|refund|');
INSERT INTO hookledger.links VALUES ('pi_VSbDQyBvv6x4m43OuMxfVwVe', 'parent', 're_qI85OzCqfPxBj9aP26Oan7LA|refund|');
INSERT INTO hookledger.links VALUES ('pi_VSbDQyBvv6x4m43OuMxfVwVe', 'purchase', 're_qI85OzCqfPxBj9aP26Oan7LA|refund|');
INSERT INTO hookledger.metric_totals VALUES ('answers', 'accepted', 50, 1, 37.657994000000144);
INSERT INTO hookledger.metric_totals VALUES ('answers', 'accepted', 2, 9, 13.215222000000267);
INSERT INTO hookledger.metric_totals VALUES ('answers', 'accepted', 10, 4, 28.44747400000051);
INSERT INTO hookledger.metric_totals VALUES ('answers', 'accepted', 25, 4, 60.230928000000404);
INSERT INTO hookledger.metric_totals VALUES ('answers', 'duplicate', 2, 3, 3.5361290000000736);
INSERT INTO hookledger.metric_totals VALUES ('answers', 'duplicate', 5, 4, 12.43852699999934);
INSERT INTO hookledger.metric_totals VALUES ('answers', 'duplicate', 10, 1, 6.444727000000057);
INSERT INTO hookledger.metric_totals VALUES ('answers', 'duplicate', 25, 2, 23.68577499999992);
INSERT INTO hookledger.metric_totals VALUES ('answers', 'accepted', 5, 11, 36.646475000001374);
INSERT INTO hookledger.objects VALUES ('cus_EFEm9bs0joAtlN|customer|', 'cus_EFEm9bs0joAtlN', 'customer', '', '{"id": "cus_EFEm9bs0joAtlN", "name": "Café Ōtaki 株式会社", "email": "2jl2gitw@example.com", "phone": null, "object": "customer", "address": null, "balance": 0, "created": 1799100689, "currency": null, "discount": null, "livemode": false, "metadata": {"note": "it''s \"quoted\"\\"}, "shipping": null, "delinquent": false, "tax_exempt": "none", "test_clock": null, "description": null, "default_source": null, "invoice_prefix": "2JL2GITW", "customer_account": null, "invoice_settings": {"footer": null, "custom_fields": null, "rendering_options": null, "default_payment_method": null}, "preferred_locales": [], "next_invoice_sequence": 1}', false, NULL, 'cus_EFEm9bs0joAtlN', 1799100689, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.objects VALUES ('prod_Tooynt9XoHrruGBtNZBONFvl|product|', 'prod_Tooynt9XoHrruGBtNZBONFvl', 'product', '', '{"id": "prod_Tooynt9XoHrruGBtNZBONFvl", "url": null, "name": "Team plan", "type": "service", "active": true, "images": [], "object": "product", "created": 1799100689, "updated": 1799100689, "livemode": false, "metadata": {}, "tax_code": null, "shippable": null, "unit_label": null, "description": null, "tax_details": null, "default_price": null, "marketing_features": [], "package_dimensions": null, "statement_descriptor": null}', false, NULL, NULL, 1799100689, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.objects VALUES ('in_od0qO17KJ0VB7AloOX7S0Yjs|invoice|', 'in_od0qO17KJ0VB7AloOX7S0Yjs', 'invoice', '', '{"id": "in_od0qO17KJ0VB7AloOX7S0Yjs", "lines": {"url": "/v1/invoices/in_od0qO17KJ0VB7AloOX7S0Yjs/lines", "data": [{"id": "il_D6Lb8iQLOkxprkPLYPKXmqCf", "taxes": [], "amount": 2000, "object": "line_item", "parent": {"type": "subscription_item_details", "invoice_item_details": null, "subscription_item_details": {"proration": false, "invoice_item": null, "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX", "proration_details": {"credited_items": null}, "subscription_item": "si_Yf3m5vrgmFClMemZSYdtGRJ3"}}, "period": {"end": 1801779089, "start": 1799100689}, "invoice": "in_od0qO17KJ0VB7AloOX7S0Yjs", "pricing": {"type": "price_details", "price_details": {"price": "price_Eah9ILoLkNw60VJXS9TqbaR4", "product": "prod_Tooynt9XoHrruGBtNZBONFvl"}, "unit_amount_decimal": "2000"}, "currency": "usd", "livemode": false, "metadata": {}, "quantity": 1, "subtotal": 2000, "discounts": [], "description": "1 × Team plan", "discountable": true, "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX", "discount_amounts": [], "quantity_decimal": "1", "pretax_credit_amounts": []}], "object": "list", "has_more": false, "total_count": 1}, "total": 2000, "footer": null, "issuer": {"type": "self"}, "number": "2JL2GITW-0001", "object": "invoice", "parent": {"type": "subscription_details", "quote_details": null, "subscription_details": {"metadata": {}, "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX"}}, "status": "paid", "created": 1799100689, "currency": "usd", "customer": "cus_EFEm9bs0joAtlN", "due_date": null, "livemode": false, "metadata": {}, "payments": {"url": "/v1/invoice_payments?invoice=in_od0qO17KJ0VB7AloOX7S0Yjs", "data": [{"id": "inpay_Np2wMjlvOa1auMXuMV7Hww4d", "object": "invoice_payment", "status": "paid", "created": 1799100689, "invoice": "in_od0qO17KJ0VB7AloOX7S0Yjs", "payment": {"type": "payment_intent", "payment_intent": "pi_hFNHnd6N3ey9edTWtCL4kptf"}, "currency": "usd", "livemode": false, "is_default": true, "amount_paid": 2000, "amount_requested": 2000, "status_transitions": {"paid_at": 1799100689, "canceled_at": null}}], "object": "list", "has_more": false, "total_count": 1}, "subtotal": 2000, "attempted": true, "discounts": [], "rendering": null, "amount_due": 2000, "period_end": 1799100689, "test_clock": null, "amount_paid": 2000, "application": null, "description": null, "invoice_pdf": "https://pay.stripe.com/invoice/acct_fyFaFc5OqBPUJ6OS/test_XgAHyrbXY9RDZEXSVv5oppZkuWzdM6PnYJcMEshydXpxGps7g43BQ7nzpAgFkizJ/pdf?s=56", "total_taxes": [], "account_name": "Example Software", "auto_advance": false, "effective_at": 1799100689, "from_invoice": null, "on_behalf_of": null, "period_start": 1799100689, "attempt_count": 1, "automatic_tax": {"status": null, "enabled": false, "provider": null, "liability": null, "disabled_reason": null}, "custom_fields": null, "customer_name": "Café Ōtaki 株式会社", "shipping_cost": null, "billing_reason": "subscription_create", "customer_email": "2jl2gitw@example.com", "customer_phone": null, "default_source": null, "ending_balance": 0, "receipt_number": null, "account_country": "US", "account_tax_ids": null, "amount_overpaid": 0, "amount_shipping": 0, "latest_revision": null, "amount_remaining": 0, "customer_account": null, "customer_address": null, "customer_tax_ids": [], "payment_settings": {"default_mandate": null, "payment_method_types": null, "payment_method_options": null}, "shipping_details": null, "starting_balance": 0, "collection_method": "charge_automatically", "customer_shipping": null, "default_tax_rates": [], "hosted_invoice_url": "https://invoice.stripe.com/i/acct_fyFaFc5OqBPUJ6OS/test_XgAHyrbXY9RDZEXSVv5oppZkuWzdM6PnYJcMEshydXpxGps7g43BQ7nzpAgFkizJ?s=55", "status_transitions": {"paid_at": 1799100689, "voided_at": null, "finalized_at": 1799100689, "marked_uncollectible_at": null}, "customer_tax_exempt": "none", "total_excluding_tax": 2000, "next_payment_attempt": null, "statement_descriptor": null, "webhooks_delivered_at": null, "default_payment_method": null, "subtotal_excluding_tax": 2000, "total_discount_amounts": [], "last_finalization_error": null, "automatically_finalizes_at": null, "total_pretax_credit_amounts": [], "pre_payment_credit_notes_amount": 0, "post_payment_credit_notes_amount": 0}', false, 'paid', 'cus_EFEm9bs0joAtlN', 1799100689, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.objects VALUES ('pi_hFNHnd6N3ey9edTWtCL4kptf|payment_intent|', 'pi_hFNHnd6N3ey9edTWtCL4kptf', 'payment_intent', '', '{"id": "pi_hFNHnd6N3ey9edTWtCL4kptf", "amount": 2000, "object": "payment_intent", "review": null, "source": null, "status": "succeeded", "created": 1799100689, "currency": "usd", "customer": "cus_EFEm9bs0joAtlN", "livemode": false, "metadata": {}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": "Subscription update", "next_action": null, "on_behalf_of": null, "latest_charge": "ch_QXdvwKZtViW5cPLfIlwoXmib", "receipt_email": null, "transfer_data": null, "amount_details": {"tip": {}}, "capture_method": "automatic", "payment_method": "pm_mvDxalwv86Abd336lyDCwZ2i", "payment_record": null, "transfer_group": null, "amount_received": 2000, "payment_details": {"order_reference": null, "customer_reference": null}, "customer_account": null, "managed_payments": null, "amount_capturable": 0, "last_payment_error": null, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "mandate_options": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null, "allowed_payment_method_types": null, "excluded_payment_method_types": null, "payment_method_configuration_details": null}', false, 'succeeded', 'cus_EFEm9bs0joAtlN', 1799100689, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.objects VALUES ('ch_QXdvwKZtViW5cPLfIlwoXmib|charge|', 'ch_QXdvwKZtViW5cPLfIlwoXmib', 'charge', '', '{"id": "ch_QXdvwKZtViW5cPLfIlwoXmib", "paid": true, "amount": 2000, "object": "charge", "review": null, "source": null, "status": "succeeded", "created": 1799100689, "outcome": {"type": "authorized", "reason": null, "risk_level": "normal", "risk_score": 12, "advice_code": null, "network_status": "approved_by_network", "seller_message": "Payment complete.", "network_advice_code": null, "network_decline_code": null}, "captured": true, "currency": "usd", "customer": "cus_EFEm9bs0joAtlN", "disputed": false, "livemode": false, "metadata": {}, "refunded": false, "shipping": null, "application": null, "description": "Subscription update", "receipt_url": "https://pay.stripe.com/receipts/payment/M5ENZP6iYzy3ldAUrbGwO5LWExunv8jnYDsR4hVkXkWs6t3yOg95rtGSgCZL0zce?s=62", "failure_code": null, "on_behalf_of": null, "fraud_details": {}, "radar_options": {}, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_hFNHnd6N3ey9edTWtCL4kptf", "payment_method": "pm_mvDxalwv86Abd336lyDCwZ2i", "receipt_number": null, "transfer_group": null, "amount_captured": 2000, "amount_refunded": 0, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "tax_id": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": null, "source_transfer": null, "balance_transaction": "txn_ppWVZepoCVQqMW0wLENLZNeO", "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "checks": {"cvc_check": "pass", "address_line1_check": null, "address_postal_code_check": null}, "wallet": null, "country": "US", "funding": "credit", "mandate": null, "network": "visa", "exp_year": 2034, "exp_month": 12, "fingerprint": "Qm4xT7cLw2Zr9KpD", "installments": null, "network_token": {"used": false}, "three_d_secure": null, "regulated_status": "unregulated", "amount_authorized": null, "authorization_code": null, "transaction_link_id": null, "network_transaction_id": null, "electronic_commerce_indicator": null}, "type": "card"}, "failure_balance_transaction": null, "statement_descriptor_suffix": null, "calculated_statement_descriptor": "EXAMPLE SOFTWARE"}', false, 'succeeded', 'cus_EFEm9bs0joAtlN', 1799100689, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.objects VALUES ('inpay_Np2wMjlvOa1auMXuMV7Hww4d|invoice_payment|', 'inpay_Np2wMjlvOa1auMXuMV7Hww4d', 'invoice_payment', '', '{"id": "inpay_Np2wMjlvOa1auMXuMV7Hww4d", "object": "invoice_payment", "status": "paid", "created": 1799100689, "invoice": "in_od0qO17KJ0VB7AloOX7S0Yjs", "payment": {"type": "payment_intent", "payment_intent": "pi_hFNHnd6N3ey9edTWtCL4kptf"}, "currency": "usd", "livemode": false, "is_default": true, "amount_paid": 2000, "amount_requested": 2000, "status_transitions": {"paid_at": 1799100689, "canceled_at": null}}', false, 'paid', NULL, 1799100689, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.objects VALUES ('pi_VSbDQyBvv6x4m43OuMxfVwVe|payment_intent|', 'pi_VSbDQyBvv6x4m43OuMxfVwVe', 'payment_intent', '', '{"id": "pi_VSbDQyBvv6x4m43OuMxfVwVe", "amount": 2000, "object": "payment_intent", "review": null, "source": null, "status": "succeeded", "created": 1799100689, "currency": "usd", "customer": null, "livemode": false, "metadata": {}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "latest_charge": "ch_SYJfqduAEkWMQD4ZB9COpc3a", "receipt_email": null, "transfer_data": null, "amount_details": {"tip": {}}, "capture_method": "automatic", "payment_method": "pm_qF4oWTIfZ3gaO3wvvL5A0hv1", "payment_record": null, "transfer_group": null, "amount_received": 2000, "payment_details": {"order_reference": null, "customer_reference": null}, "customer_account": null, "managed_payments": null, "amount_capturable": 0, "last_payment_error": null, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "mandate_options": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null, "allowed_payment_method_types": null, "excluded_payment_method_types": null, "payment_method_configuration_details": null}', false, 'succeeded', NULL, 1799100689, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.objects VALUES ('sub_BoeY13IGnqMv1W9glIinSWsX|subscription|', 'sub_BoeY13IGnqMv1W9glIinSWsX', 'subscription', '', '{"id": "sub_BoeY13IGnqMv1W9glIinSWsX", "items": {"url": "/v1/subscription_items?subscription=sub_BoeY13IGnqMv1W9glIinSWsX", "data": [{"id": "si_Yf3m5vrgmFClMemZSYdtGRJ3", "plan": {"id": "price_Eah9ILoLkNw60VJXS9TqbaR4", "meter": null, "active": true, "amount": 2000, "object": "plan", "created": 1799100689, "product": "prod_Tooynt9XoHrruGBtNZBONFvl", "currency": "usd", "interval": "month", "livemode": false, "metadata": {}, "nickname": null, "tiers_mode": null, "usage_type": "licensed", "amount_decimal": "2000", "billing_scheme": "per_unit", "interval_count": 1, "transform_usage": null, "trial_period_days": null}, "price": {"id": "price_Eah9ILoLkNw60VJXS9TqbaR4", "type": "recurring", "active": true, "object": "price", "created": 1799100689, "product": "prod_Tooynt9XoHrruGBtNZBONFvl", "currency": "usd", "livemode": false, "metadata": {}, "nickname": null, "recurring": {"meter": null, "interval": "month", "usage_type": "licensed", "interval_count": 1, "trial_period_days": null}, "lookup_key": null, "tiers_mode": null, "unit_amount": 2000, "tax_behavior": "unspecified", "billing_scheme": "per_unit", "custom_unit_amount": null, "transform_quantity": null, "unit_amount_decimal": "2000"}, "object": "subscription_item", "created": 1799100689, "metadata": {}, "quantity": 1, "discounts": [], "tax_rates": [], "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX", "current_trial": null, "billing_thresholds": null, "current_period_end": 1801779090, "current_period_start": 1799100690}], "object": "list", "has_more": false, "total_count": 1}, "object": "subscription", "status": "past_due", "created": 1799100689, "currency": "usd", "customer": "cus_EFEm9bs0joAtlN", "ended_at": null, "livemode": false, "metadata": {}, "schedule": null, "cancel_at": null, "discounts": [], "trial_end": null, "start_date": 1799100689, "test_clock": null, "application": null, "canceled_at": null, "description": null, "trial_start": null, "billing_mode": {"type": "flexible", "flexible": {"proration_discounts": "included"}}, "on_behalf_of": null, "automatic_tax": {"enabled": false, "liability": null, "disabled_reason": null}, "transfer_data": null, "days_until_due": null, "default_source": null, "latest_invoice": "in_ekr7TVHrK4iAxSYBFCPvjjMI", "pending_update": null, "trial_settings": {"end_behavior": {"billing_cycle_anchor": null, "missing_payment_method": "create_invoice"}}, "customer_account": null, "invoice_settings": {"footer": null, "issuer": {"type": "self"}, "description": null, "custom_fields": null, "account_tax_ids": null}, "managed_payments": null, "pause_collection": null, "payment_settings": {"payment_method_types": null, "payment_method_options": null, "save_default_payment_method": "off"}, "billing_schedules": [], "collection_method": "charge_automatically", "default_tax_rates": [], "billing_thresholds": null, "billing_cycle_anchor": 1799100689, "cancel_at_period_end": false, "cancellation_details": {"reason": null, "comment": null, "feedback": null, "feedback_option": null}, "pending_setup_intent": null, "default_payment_method": "pm_1TWUk3IvfmA29tix65LKqORt", "application_fee_percent": null, "billing_cycle_anchor_config": null, "pending_invoice_item_interval": null, "next_pending_invoice_item_invoice": null}', false, 'past_due', 'cus_EFEm9bs0joAtlN', 1799100690, '2027-01-04 22:11:30.52+00');
INSERT INTO hookledger.objects VALUES ('cus_EFEm9bs0joAtlN:entitlements|entitlements.active_entitlement_summary|', 'cus_EFEm9bs0joAtlN:entitlements', 'entitlements.active_entitlement_summary', '', '{"id": "cus_EFEm9bs0joAtlN:entitlements", "object": "entitlements.active_entitlement_summary", "customer": "cus_EFEm9bs0joAtlN", "entitlements": {"data": [{"id": "ent_OnGK0TSmAf13cpZ8RbDu1XVe", "object": "entitlements.active_entitlement", "feature": "feat_7265706f72747320616363745f667946614663354f714250554a364f53", "livemode": false, "lookup_key": "reports"}], "has_more": false}}', false, NULL, 'cus_EFEm9bs0joAtlN', NULL, '2027-01-04 22:11:30.17+00');
INSERT INTO hookledger.objects VALUES ('cs_test_QAEChVrU8fggxvbd3xaewQFW|checkout.session|', 'cs_test_QAEChVrU8fggxvbd3xaewQFW', 'checkout.session', '', '{"id": "cs_test_QAEChVrU8fggxvbd3xaewQFW", "url": null, "mode": "payment", "locale": null, "object": "checkout.session", "status": "complete", "consent": null, "created": 1799100689, "invoice": null, "ui_mode": "hosted_page", "currency": "usd", "customer": null, "livemode": false, "metadata": {}, "discounts": [], "cancel_url": "https://example.com/cart", "expires_at": 1799187089, "line_items": {"url": "/v1/checkout/sessions/cs_test_QAEChVrU8fggxvbd3xaewQFW/line_items", "data": [{"id": "li_iwhdpNlNeICC1CAuvwUPPAae", "price": {"id": "price_KGZ6t7Trdd0smEth2IUofJmf", "type": "one_time", "active": true, "object": "price", "created": 1799100689, "product": "prod_Tooynt9XoHrruGBtNZBONFvl", "currency": "usd", "livemode": false, "metadata": {}, "nickname": null, "recurring": null, "lookup_key": null, "tiers_mode": null, "unit_amount": 2000, "tax_behavior": "unspecified", "billing_scheme": "per_unit", "custom_unit_amount": null, "transform_quantity": null, "unit_amount_decimal": "2000"}, "object": "item", "currency": "usd", "metadata": {}, "quantity": 1, "amount_tax": 0, "description": "Team plan", "amount_total": 2000, "amount_discount": 0, "amount_subtotal": 2000, "adjustable_quantity": null}], "object": "list", "has_more": false, "total_count": 1}, "custom_text": {"submit": null, "after_submit": null, "shipping_address": null, "terms_of_service_acceptance": null}, "permissions": null, "submit_type": null, "success_url": "https://example.com/thanks", "amount_total": 2000, "payment_link": null, "setup_intent": null, "subscription": null, "automatic_tax": {"status": null, "enabled": false, "provider": null, "liability": null}, "custom_fields": [], "shipping_cost": null, "total_details": {"amount_tax": 0, "amount_discount": 0, "amount_shipping": 0}, "customer_email": null, "origin_context": null, "payment_intent": "pi_VSbDQyBvv6x4m43OuMxfVwVe", "payment_status": "paid", "recovered_from": null, "wallet_options": null, "amount_subtotal": 2000, "adaptive_pricing": {"enabled": false}, "after_expiration": null, "customer_account": null, "customer_details": {"name": null, "email": "guest@example.com", "phone": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}, "tax_ids": [], "tax_exempt": "none", "business_name": null, "individual_name": null}, "invoice_creation": {"enabled": false, "invoice_data": {"footer": null, "issuer": null, "metadata": {}, "description": null, "custom_fields": null, "account_tax_ids": null, "rendering_options": null}}, "managed_payments": null, "shipping_options": [], "customer_creation": "if_required", "consent_collection": null, "client_reference_id": null, "currency_conversion": null, "payment_method_types": ["card"], "allow_promotion_codes": null, "collected_information": null, "integration_identifier": null, "payment_method_options": {"card": {"request_three_d_secure": "automatic"}}, "phone_number_collection": {"enabled": false}, "payment_method_collection": "if_required", "billing_address_collection": null, "shipping_address_collection": null, "allowed_payment_method_types": null, "saved_payment_method_options": null, "payment_method_configuration_details": null}', false, 'complete', NULL, 1799100689, '2027-01-04 22:11:30.355+00');
INSERT INTO hookledger.objects VALUES ('pi_dCdoVTLjoMjBhQaxQNdo1gTa|payment_intent|', 'pi_dCdoVTLjoMjBhQaxQNdo1gTa', 'payment_intent', '', '{"id": "pi_dCdoVTLjoMjBhQaxQNdo1gTa", "amount": 2000, "object": "payment_intent", "review": null, "source": null, "status": "requires_payment_method", "created": 1799100690, "currency": "usd", "customer": "cus_EFEm9bs0joAtlN", "livemode": false, "metadata": {}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": "Subscription update", "next_action": null, "on_behalf_of": null, "latest_charge": "ch_fOT26f5hSEb1z3DVXV4Ivfyo", "receipt_email": null, "transfer_data": null, "amount_details": {"tip": {}}, "capture_method": "automatic", "payment_method": null, "payment_record": null, "transfer_group": null, "amount_received": 0, "payment_details": {"order_reference": null, "customer_reference": null}, "customer_account": null, "managed_payments": null, "amount_capturable": 0, "last_payment_error": {"code": "card_declined", "type": "card_error", "charge": "ch_fOT26f5hSEb1z3DVXV4Ivfyo", "message": "Your card was declined.", "decline_code": "insufficient_funds"}, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "mandate_options": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null, "allowed_payment_method_types": null, "excluded_payment_method_types": null, "payment_method_configuration_details": null}', false, 'requires_payment_method', 'cus_EFEm9bs0joAtlN', 1799100690, '2027-01-04 22:11:30.52+00');
INSERT INTO hookledger.objects VALUES ('ch_fOT26f5hSEb1z3DVXV4Ivfyo|charge|', 'ch_fOT26f5hSEb1z3DVXV4Ivfyo', 'charge', '', '{"id": "ch_fOT26f5hSEb1z3DVXV4Ivfyo", "paid": false, "amount": 2000, "object": "charge", "review": null, "source": null, "status": "failed", "created": 1799100690, "outcome": {"type": "issuer_declined", "reason": "insufficient_funds", "risk_level": "normal", "risk_score": 12, "advice_code": null, "network_status": "declined_by_network", "seller_message": "The bank declined the payment.", "network_advice_code": null, "network_decline_code": null}, "captured": false, "currency": "usd", "customer": "cus_EFEm9bs0joAtlN", "disputed": false, "livemode": false, "metadata": {}, "refunded": false, "shipping": null, "application": null, "description": "Subscription update", "receipt_url": null, "failure_code": "card_declined", "on_behalf_of": null, "fraud_details": {}, "radar_options": {}, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_dCdoVTLjoMjBhQaxQNdo1gTa", "payment_method": "pm_6LxRtjxq5C1NfkSpENIeRVHn", "receipt_number": null, "transfer_group": null, "amount_captured": 0, "amount_refunded": 0, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "tax_id": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": "Your card was declined.", "source_transfer": null, "balance_transaction": null, "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "checks": {"cvc_check": "pass", "address_line1_check": null, "address_postal_code_check": null}, "wallet": null, "country": "US", "funding": "credit", "mandate": null, "network": "visa", "exp_year": 2034, "exp_month": 12, "fingerprint": "Qm4xT7cLw2Zr9KpD", "installments": null, "network_token": {"used": false}, "three_d_secure": null, "regulated_status": "unregulated", "amount_authorized": null, "authorization_code": null, "transaction_link_id": null, "network_transaction_id": null, "electronic_commerce_indicator": null}, "type": "card"}, "failure_balance_transaction": null, "statement_descriptor_suffix": null, "calculated_statement_descriptor": "EXAMPLE SOFTWARE"}', false, 'failed', 'cus_EFEm9bs0joAtlN', 1799100690, '2027-01-04 22:11:30.555+00');
INSERT INTO hookledger.objects VALUES ('in_ekr7TVHrK4iAxSYBFCPvjjMI|invoice|', 'in_ekr7TVHrK4iAxSYBFCPvjjMI', 'invoice', '', '{"id": "in_ekr7TVHrK4iAxSYBFCPvjjMI", "lines": {"url": "/v1/invoices/in_ekr7TVHrK4iAxSYBFCPvjjMI/lines", "data": [{"id": "il_nKyFaokBzjHdalypgYBGyj5n", "taxes": [], "amount": 2000, "object": "line_item", "parent": {"type": "subscription_item_details", "invoice_item_details": null, "subscription_item_details": {"proration": false, "invoice_item": null, "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX", "proration_details": {"credited_items": null}, "subscription_item": "si_Yf3m5vrgmFClMemZSYdtGRJ3"}}, "period": {"end": 1801779090, "start": 1799100690}, "invoice": "in_ekr7TVHrK4iAxSYBFCPvjjMI", "pricing": {"type": "price_details", "price_details": {"price": "price_Eah9ILoLkNw60VJXS9TqbaR4", "product": "prod_Tooynt9XoHrruGBtNZBONFvl"}, "unit_amount_decimal": "2000"}, "currency": "usd", "livemode": false, "metadata": {}, "quantity": 1, "subtotal": 2000, "discounts": [], "description": "1 × Team plan", "discountable": true, "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX", "discount_amounts": [], "quantity_decimal": "1", "pretax_credit_amounts": []}], "object": "list", "has_more": false, "total_count": 1}, "total": 2000, "footer": null, "issuer": {"type": "self"}, "number": "2JL2GITW-0002", "object": "invoice", "parent": {"type": "subscription_details", "quote_details": null, "subscription_details": {"metadata": {}, "subscription": "sub_BoeY13IGnqMv1W9glIinSWsX"}}, "status": "open", "created": 1799100690, "currency": "usd", "customer": "cus_EFEm9bs0joAtlN", "due_date": null, "livemode": false, "metadata": {}, "payments": {"url": "/v1/invoice_payments?invoice=in_ekr7TVHrK4iAxSYBFCPvjjMI", "data": [{"id": "inpay_CGzkD9LaTe14N91y8YuIbyy5", "object": "invoice_payment", "status": "open", "created": 1799100690, "invoice": "in_ekr7TVHrK4iAxSYBFCPvjjMI", "payment": {"type": "payment_intent", "payment_intent": "pi_dCdoVTLjoMjBhQaxQNdo1gTa"}, "currency": "usd", "livemode": false, "is_default": true, "amount_paid": null, "amount_requested": 2000, "status_transitions": {"paid_at": null, "canceled_at": null}}], "object": "list", "has_more": false, "total_count": 1}, "subtotal": 2000, "attempted": true, "discounts": [], "rendering": null, "amount_due": 2000, "period_end": 1799100690, "test_clock": null, "amount_paid": 0, "application": null, "description": null, "invoice_pdf": "https://pay.stripe.com/invoice/acct_fyFaFc5OqBPUJ6OS/test_AvM4vs71UwGmUDyUVzmSl9B7eNSnPpWuhKncvU0UYj52f7uUsDi4PclJLI1RXX6A/pdf?s=109", "total_taxes": [], "account_name": "Example Software", "auto_advance": true, "effective_at": 1799100690, "from_invoice": null, "on_behalf_of": null, "period_start": 1799100689, "attempt_count": 1, "automatic_tax": {"status": null, "enabled": false, "provider": null, "liability": null, "disabled_reason": null}, "custom_fields": null, "customer_name": "Café Ōtaki 株式会社", "shipping_cost": null, "billing_reason": "subscription_cycle", "customer_email": "2jl2gitw@example.com", "customer_phone": null, "default_source": null, "ending_balance": 0, "receipt_number": null, "account_country": "US", "account_tax_ids": null, "amount_overpaid": 0, "amount_shipping": 0, "latest_revision": null, "amount_remaining": 2000, "customer_account": null, "customer_address": null, "customer_tax_ids": [], "payment_settings": {"default_mandate": null, "payment_method_types": null, "payment_method_options": null}, "shipping_details": null, "starting_balance": 0, "collection_method": "charge_automatically", "customer_shipping": null, "default_tax_rates": [], "hosted_invoice_url": "https://invoice.stripe.com/i/acct_fyFaFc5OqBPUJ6OS/test_AvM4vs71UwGmUDyUVzmSl9B7eNSnPpWuhKncvU0UYj52f7uUsDi4PclJLI1RXX6A?s=108", "status_transitions": {"paid_at": null, "voided_at": null, "finalized_at": 1799100690, "marked_uncollectible_at": null}, "customer_tax_exempt": "none", "total_excluding_tax": 2000, "next_payment_attempt": 1799359890, "statement_descriptor": null, "webhooks_delivered_at": null, "default_payment_method": null, "subtotal_excluding_tax": 2000, "total_discount_amounts": [], "last_finalization_error": null, "automatically_finalizes_at": null, "total_pretax_credit_amounts": [], "pre_payment_credit_notes_amount": 0, "post_payment_credit_notes_amount": 0}', false, 'open', 'cus_EFEm9bs0joAtlN', 1799100690, '2027-01-04 22:11:30.52+00');
INSERT INTO hookledger.objects VALUES ('cus_hTyU6nqr27Ro4j|customer|acct_ObOOpGuaE5B4HqhA', 'cus_hTyU6nqr27Ro4j', 'customer', 'acct_ObOOpGuaE5B4HqhA', '{"id": "cus_hTyU6nqr27Ro4j", "name": null, "email": null, "phone": null, "object": "customer", "address": null, "balance": 0, "created": 1799100689, "currency": null, "discount": null, "livemode": false, "metadata": {}, "shipping": null, "delinquent": false, "tax_exempt": null, "test_clock": null, "description": null, "default_source": null, "invoice_prefix": null, "customer_account": null, "invoice_settings": {"footer": null, "custom_fields": null, "rendering_options": null, "default_payment_method": null}, "preferred_locales": [], "next_invoice_sequence": 1}', false, NULL, 'cus_hTyU6nqr27Ro4j', 1799100689, '2027-01-04 22:11:30.355+00');
INSERT INTO hookledger.objects VALUES ('ch_SYJfqduAEkWMQD4ZB9COpc3a|charge|', 'ch_SYJfqduAEkWMQD4ZB9COpc3a', 'charge', '', '{"id": "ch_SYJfqduAEkWMQD4ZB9COpc3a", "paid": true, "amount": 2000, "object": "charge", "review": null, "source": null, "status": "succeeded", "created": 1799100689, "outcome": {"type": "authorized", "reason": null, "risk_level": "normal", "risk_score": 12, "advice_code": null, "network_status": "approved_by_network", "seller_message": "Payment complete.", "network_advice_code": null, "network_decline_code": null}, "captured": true, "currency": "usd", "customer": null, "disputed": false, "livemode": false, "metadata": {}, "refunded": true, "shipping": null, "application": null, "description": null, "receipt_url": "https://pay.stripe.com/receipts/payment/5jzK4OjmWr2Zau9Zm1lGHwv1SmVk5FJHbS0vWa4xCnLn18xv6uo9EzT7TJNahOn0?s=104", "failure_code": null, "on_behalf_of": null, "fraud_details": {}, "radar_options": {}, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_VSbDQyBvv6x4m43OuMxfVwVe", "payment_method": "pm_qF4oWTIfZ3gaO3wvvL5A0hv1", "receipt_number": null, "transfer_group": null, "amount_captured": 2000, "amount_refunded": 2000, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "tax_id": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": null, "source_transfer": null, "balance_transaction": "txn_muvFaWzO6w49aQrrIs41QH1D", "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "checks": {"cvc_check": "pass", "address_line1_check": null, "address_postal_code_check": null}, "wallet": null, "country": "US", "funding": "credit", "mandate": null, "network": "visa", "exp_year": 2034, "exp_month": 12, "fingerprint": "Qm4xT7cLw2Zr9KpD", "installments": null, "network_token": {"used": false}, "three_d_secure": null, "regulated_status": "unregulated", "amount_authorized": null, "authorization_code": null, "transaction_link_id": null, "network_transaction_id": null, "electronic_commerce_indicator": null}, "type": "card"}, "failure_balance_transaction": null, "statement_descriptor_suffix": null, "calculated_statement_descriptor": "EXAMPLE SOFTWARE"}', false, 'succeeded', NULL, 1799100689, '2027-01-04 22:11:30.555+00');
INSERT INTO hookledger.objects VALUES ('re_qI85OzCqfPxBj9aP26Oan7LA|refund|', 're_qI85OzCqfPxBj9aP26Oan7LA', 'refund', '', '{"id": "re_qI85OzCqfPxBj9aP26Oan7LA", "amount": 2000, "charge": "ch_SYJfqduAEkWMQD4ZB9COpc3a", "object": "refund", "reason": null, "status": "succeeded", "created": 1799100690, "currency": "usd", "customer": null, "metadata": {}, "application": null, "payment_intent": "pi_VSbDQyBvv6x4m43OuMxfVwVe", "payment_method": "pm_qF4oWTIfZ3gaO3wvvL5A0hv1", "receipt_number": null, "customer_account": null, "transfer_reversal": null, "balance_transaction": "txn_8FwsqNBvCKfrcZr9ogdqzA1b", "destination_details": {"card": {"type": "refund", "reference_status": "pending"}, "type": "card"}, "source_transfer_reversal": null}', false, 'succeeded', NULL, 1799100690, '2027-01-04 22:11:30.555+00');
INSERT INTO hookledger.pipeline_samples VALUES ('2027-01-04 22:11:00+00', 1, 0, 1, 2, 0);
INSERT INTO hookledger.rate_slots VALUES ('account', '2027-01-04 22:11:30.002195+00');
INSERT INTO hookledger.rate_slots VALUES ('product', '2027-01-04 22:11:30.112548+00');
INSERT INTO hookledger.rate_slots VALUES ('entitlements.active_entitlement_summary', '2027-01-04 22:11:30.133004+00');
INSERT INTO hookledger.rate_slots VALUES ('invoice_payment', '2027-01-04 22:11:30.133373+00');
INSERT INTO hookledger.rate_slots VALUES ('event', '2027-01-04 22:11:30.153597+00');
INSERT INTO hookledger.rate_slots VALUES ('checkout.session', '2027-01-04 22:11:30.337166+00');
INSERT INTO hookledger.rate_slots VALUES ('customer', '2027-01-04 22:11:30.339895+00');
INSERT INTO hookledger.rate_slots VALUES ('charge', '2027-01-04 22:11:30.541022+00');
INSERT INTO hookledger.rate_slots VALUES ('refund', '2027-01-04 22:11:30.546397+00');
INSERT INTO hookledger.rate_slots VALUES ('payment_intent', '2027-01-04 22:11:30.575929+00');
INSERT INTO hookledger.rate_slots VALUES ('invoice', '2027-01-04 22:11:30.576808+00');
INSERT INTO hookledger.rate_slots VALUES ('*', '2027-01-04 22:11:30.996262+00');
INSERT INTO hookledger.rate_slots VALUES ('subscription', '2027-01-04 22:11:30.996265+00');
INSERT INTO hookledger.runs VALUES ('run_0myhu3lg6e500ca96d0', 'drift', 'completed', false, NULL, 'admin@example.com', 'Before the release', '{"types": ["subscription"], "checks": ["accounts"]}', NULL, NULL, NULL, 11, 'Finished', '{}', 1, '{"open": 2, "rows": 1, "objects": 1, "findings": 2, "inFlight": 0, "repaired": 0, "tasksDone": 0}', '{"sides": {"subscription": {"past_due": {"mirror": 1, "stripe": 1}}}}', '{}', '{}', 3, NULL, 0, NULL, '2027-01-04 22:11:31.025911+00', '2027-01-04 22:11:30.775+00', '2027-01-04 22:11:30.782+00', '2027-01-04 22:11:31.025+00');
INSERT INTO hookledger.stripe_reads VALUES ('2027-01-04', 'setup', 1);
INSERT INTO hookledger.stripe_reads VALUES ('2027-01-04', 'live', 24);
INSERT INTO hookledger.stripe_reads VALUES ('2027-01-04', 'drift', 3);
INSERT INTO hookledger.subscription_statuses VALUES ('sub_BoeY13IGnqMv1W9glIinSWsX', '', 'cus_EFEm9bs0joAtlN', 'past_due', '2027-01-04 22:11:30+00', '2027-01-04 22:11:30+00', '2027-01-04 22:11:29+00', '2027-01-04 22:11:30+00', NULL, true, '{price_Eah9ILoLkNw60VJXS9TqbaR4}', '{prod_Tooynt9XoHrruGBtNZBONFvl}');
INSERT INTO hookledger.syncs VALUES (67, 'cus_EFEm9bs0joAtlN|customer|', 1799100689, 1799100689, 'webhook', false, 'evt_ukk9KyyYKAMmR25mSTG4KDzz', NULL, NULL, 0, NULL, NULL, '2027-01-04 22:11:31.148+00', NULL, '2027-01-04 22:11:31.1478+00');
INSERT INTO hookledger.task_events VALUES (1, 'evt_iNipalSFrzW9CZ2X8NFgi6Wo');
INSERT INTO hookledger.task_events VALUES (1, 'evt_ih5nEcXl7kBVqZ2JuPYZqHSg');
INSERT INTO hookledger.task_events VALUES (1, 'evt_bHs5t1JGdtW6Xq4VvZYdLbcZ');
INSERT INTO hookledger.task_events VALUES (1, 'evt_DRMlTGWBK2rAgqzGP1dJWrgW');
INSERT INTO hookledger.task_events VALUES (1, 'evt_1asxabzKCfyCh3yfxB0OgGt4');
INSERT INTO hookledger.task_events VALUES (1, 'evt_WGWg95XYAQKlv8WoiFZ27UPS');
INSERT INTO hookledger.task_events VALUES (1, 'evt_mI7zRipXcTghN3FSkviCI2Wf');
INSERT INTO hookledger.task_events VALUES (2, 'evt_nZdIqIPgPLzwvAUgIhQm4bzM');
INSERT INTO hookledger.task_events VALUES (3, 'evt_0O4Uvd1dFoGixSf0jc9sp4Sp');
INSERT INTO hookledger.task_events VALUES (3, 'evt_tKheyehOre0YgzrdLt8S7jZ0');
INSERT INTO hookledger.task_events VALUES (4, 'evt_J3wbZwjTdt2S1QckcH7FpTi6');
INSERT INTO hookledger.tasks VALUES (1, 'licence', 'fulfillment', 'in_od0qO17KJ0VB7AloOX7S0Yjs 1', 'in_od0qO17KJ0VB7AloOX7S0Yjs|invoice|', NULL, 'in_od0qO17KJ0VB7AloOX7S0Yjs', 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-6ea27766', NULL, NULL, NULL, '2027-01-04 22:11:30.17+00', '2027-01-04 22:11:30.369894+00', '2027-01-04 22:11:30.17+00', '2027-01-04 22:11:30.333+00', '2027-01-04 22:11:30.333+00');
INSERT INTO hookledger.tasks VALUES (2, 'licence', 'fulfillment', 'cs_test_QAEChVrU8fggxvbd3xaewQFW 1', 'cs_test_QAEChVrU8fggxvbd3xaewQFW|checkout.session|', NULL, 'cs_test_QAEChVrU8fggxvbd3xaewQFW', 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-6ea27766', NULL, NULL, NULL, '2027-01-04 22:11:30.355+00', '2027-01-04 22:11:30.441871+00', '2027-01-04 22:11:30.355+00', '2027-01-04 22:11:30.433+00', '2027-01-04 22:11:30.433+00');
INSERT INTO hookledger.tasks VALUES (3, 'licence', 'fulfillment', 'cs_test_QAEChVrU8fggxvbd3xaewQFW 2', 'cs_test_QAEChVrU8fggxvbd3xaewQFW|checkout.session|', NULL, 'cs_test_QAEChVrU8fggxvbd3xaewQFW', 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-6ea27766', NULL, NULL, NULL, '2027-01-04 22:11:30.555+00', '2027-01-04 22:11:30.621902+00', '2027-01-04 22:11:30.555+00', '2027-01-04 22:11:30.602+00', '2027-01-04 22:11:30.602+00');
INSERT INTO hookledger.tasks VALUES (4, 'dunning', 'event', 'evt_J3wbZwjTdt2S1QckcH7FpTi6', 'in_ekr7TVHrK4iAxSYBFCPvjjMI|invoice|', 'evt_J3wbZwjTdt2S1QckcH7FpTi6', NULL, 'webhook', NULL, NULL, false, 'dead', 1, NULL, NULL, 'code-6ea27766', NULL, 'error', 'The mail server is down', '2027-01-04 22:11:30+00', '2027-01-04 22:11:30.6542+00', '2027-01-04 22:11:30.586+00', '2027-01-04 22:11:30.638+00', '2027-01-04 22:11:30.638+00');
INSERT INTO hookledger.team_rows VALUES ('accounts', 'sub_left', '[{"id": "sub_left"}]', '2027-01-04 22:11:30.988+00');
INSERT INTO hookledger.users VALUES ('997202ec-b973-41bd-a2bf-8dbb96051781', 'admin@example.com', 'admin@example.com', false, NULL, 'admin', '2027-01-04 22:11:31.103+00', '2027-01-04 22:11:31.124+00', true, NULL, false);
SELECT pg_catalog.setval('hookledger.alert_notices_id_seq', 2, true);
SELECT pg_catalog.setval('hookledger.alerts_id_seq', 2, true);
SELECT pg_catalog.setval('hookledger.attempts_id_seq', 4, true);
SELECT pg_catalog.setval('hookledger.audit_log_id_seq', 5, true);
SELECT pg_catalog.setval('hookledger.changes_id_seq', 18, true);
SELECT pg_catalog.setval('hookledger.deliveries_id_seq', 39, true);
SELECT pg_catalog.setval('hookledger.findings_id_seq', 2, true);
SELECT pg_catalog.setval('hookledger.password_tries_id_seq', 1, false);
SELECT pg_catalog.setval('hookledger.syncs_id_seq', 67, true);
SELECT pg_catalog.setval('hookledger.tasks_id_seq', 4, true);
ALTER TABLE ONLY hookledger._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.alert_notices
    ADD CONSTRAINT alert_notices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.alerts
    ADD CONSTRAINT alerts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.api_tokens
    ADD CONSTRAINT api_tokens_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.api_usage
    ADD CONSTRAINT api_usage_pkey PRIMARY KEY (token_id, kind);
ALTER TABLE ONLY hookledger.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.audit_log
    ADD CONSTRAINT audit_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.auth_secret
    ADD CONSTRAINT auth_secret_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.bookmarks
    ADD CONSTRAINT bookmarks_pkey PRIMARY KEY (name);
ALTER TABLE ONLY hookledger.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (name);
ALTER TABLE ONLY hookledger.connected_accounts
    ADD CONSTRAINT connected_accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.consumer_versions
    ADD CONSTRAINT consumer_versions_pkey PRIMARY KEY (name, version);
ALTER TABLE ONLY hookledger.consumers
    ADD CONSTRAINT consumers_pkey PRIMARY KEY (name);
ALTER TABLE ONLY hookledger.credentials
    ADD CONSTRAINT credentials_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.customers
    ADD CONSTRAINT customers_pkey PRIMARY KEY (customer_id);
ALTER TABLE ONLY hookledger.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.effects
    ADD CONSTRAINT effects_pkey PRIMARY KEY (consumer, key);
ALTER TABLE ONLY hookledger.endpoint_counts
    ADD CONSTRAINT endpoint_counts_pkey PRIMARY KEY (minute, status, outcome, secret, within_ms);
ALTER TABLE ONLY hookledger.erased_objects
    ADD CONSTRAINT erased_objects_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (subject);
ALTER TABLE ONLY hookledger.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.fences
    ADD CONSTRAINT fences_pkey PRIMARY KEY (key);
ALTER TABLE ONLY hookledger.findings
    ADD CONSTRAINT findings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.fulfillments
    ADD CONSTRAINT fulfillments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (term, kind, object_key);
ALTER TABLE ONLY hookledger.metric_totals
    ADD CONSTRAINT metric_totals_pkey PRIMARY KEY (metric, label, within_ms);
ALTER TABLE ONLY hookledger.objects
    ADD CONSTRAINT objects_pkey PRIMARY KEY (key);
ALTER TABLE ONLY hookledger.owed_events
    ADD CONSTRAINT owed_events_pkey PRIMARY KEY (event_id);
ALTER TABLE ONLY hookledger.password_tries
    ADD CONSTRAINT password_tries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.payout_transactions
    ADD CONSTRAINT payout_transactions_pkey PRIMARY KEY (balance_transaction_id);
ALTER TABLE ONLY hookledger.pipeline_samples
    ADD CONSTRAINT pipeline_samples_pkey PRIMARY KEY (minute);
ALTER TABLE ONLY hookledger.processed_counts
    ADD CONSTRAINT processed_counts_pkey PRIMARY KEY (minute, within_ms);
ALTER TABLE ONLY hookledger.rate_slots
    ADD CONSTRAINT rate_slots_pkey PRIMARY KEY (endpoint);
ALTER TABLE ONLY hookledger.run_items
    ADD CONSTRAINT run_items_pkey PRIMARY KEY (run_id, list, key);
ALTER TABLE ONLY hookledger.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.second_factors
    ADD CONSTRAINT second_factors_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.second_factors
    ADD CONSTRAINT second_factors_user_id_key UNIQUE (user_id);
ALTER TABLE ONLY hookledger.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.sign_in_policy
    ADD CONSTRAINT sign_in_policy_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.stripe_reads
    ADD CONSTRAINT stripe_reads_pkey PRIMARY KEY (day, purpose);
ALTER TABLE ONLY hookledger.submissions
    ADD CONSTRAINT submissions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.subscription_statuses
    ADD CONSTRAINT subscription_statuses_pkey PRIMARY KEY (subscription_id);
ALTER TABLE ONLY hookledger.syncs
    ADD CONSTRAINT syncs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.task_events
    ADD CONSTRAINT task_events_pkey PRIMARY KEY (task_id, event_id);
ALTER TABLE ONLY hookledger.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.team_rows
    ADD CONSTRAINT team_rows_pkey PRIMARY KEY (check_name, object_id);
ALTER TABLE ONLY hookledger.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.verifications
    ADD CONSTRAINT verifications_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
CREATE UNIQUE INDEX alert_notices_alert_id_status_channel_key ON hookledger.alert_notices USING btree (alert_id, status, channel);
CREATE INDEX alert_notices_due ON hookledger.alert_notices USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE UNIQUE INDEX alerts_one_per_cause ON hookledger.alerts USING btree (kind, subject) WHERE (resolved_at IS NULL);
CREATE UNIQUE INDEX api_tokens_hash_key ON hookledger.api_tokens USING btree (hash);
CREATE INDEX attempts_by_event ON hookledger.attempts USING btree (event_id) WHERE (event_id IS NOT NULL);
CREATE INDEX attempts_started_at_idx ON hookledger.attempts USING btree (started_at);
CREATE INDEX attempts_task_id_idx ON hookledger.attempts USING btree (task_id);
CREATE INDEX audit_log_by_time ON hookledger.audit_log USING btree (at, id);
CREATE INDEX audit_log_subject_id_idx ON hookledger.audit_log USING btree (subject, id);
CREATE INDEX changes_at_idx ON hookledger.changes USING btree (at);
CREATE INDEX changes_by_run ON hookledger.changes USING btree (run_id) WHERE (run_id IS NOT NULL);
CREATE INDEX changes_object_key_id_idx ON hookledger.changes USING btree (object_key, id);
CREATE INDEX changes_repaired ON hookledger.changes USING btree (at) WHERE (cause = ANY (ARRAY['drift'::text, 'repair'::text]));
CREATE UNIQUE INDEX credentials_provider_id_account_id_key ON hookledger.credentials USING btree (provider_id, account_id);
CREATE INDEX credentials_user_id_idx ON hookledger.credentials USING btree (user_id);
CREATE INDEX customers_awaiting_handlers ON hookledger.customers USING btree (customer_id) WHERE awaits_handlers;
CREATE INDEX customers_by_account_id ON hookledger.customers USING btree (customer_account) WHERE (customer_account IS NOT NULL);
CREATE INDEX deliveries_duplicates ON hookledger.deliveries USING btree (received_at, id) WHERE duplicate;
CREATE INDEX deliveries_duplicates_by_event ON hookledger.deliveries USING btree (event_id) INCLUDE (received_at) WHERE duplicate;
CREATE INDEX deliveries_event_id_idx ON hookledger.deliveries USING btree (event_id);
CREATE INDEX deliveries_received_at_id_idx ON hookledger.deliveries USING btree (received_at, id);
CREATE UNIQUE INDEX effects_by_hashed_key ON hookledger.effects USING btree (consumer, hookledger.hashed_key(key));
CREATE INDEX effects_keyed_by_address ON hookledger.effects USING btree (consumer) WHERE (strpos(key, '@'::text) > 0);
CREATE INDEX effects_task_id_idx ON hookledger.effects USING btree (task_id);
CREATE INDEX effects_unknown ON hookledger.effects USING btree (started_at) WHERE (state = 'unknown'::text);
CREATE INDEX endpoint_counts_by_secret ON hookledger.endpoint_counts USING btree (secret, minute) WHERE (secret <> ''::text);
CREATE INDEX endpoint_counts_rejected ON hookledger.endpoint_counts USING btree (minute) WHERE (status <> 200);
CREATE INDEX erased_objects_subject_idx ON hookledger.erased_objects USING btree (subject);
CREATE INDEX erasures_to_sweep ON hookledger.erasures USING btree (sweep_at) WHERE (sweep_at IS NOT NULL);
CREATE INDEX events_by_account ON hookledger.events USING btree (account, received_at) WHERE (account <> ''::text);
CREATE INDEX events_by_customer ON hookledger.events USING btree (customer_id, received_at) WHERE (customer_id IS NOT NULL);
CREATE INDEX events_by_finish ON hookledger.events USING btree (processed_at, id) WHERE ((processed_at IS NOT NULL) AND (payload IS NOT NULL));
CREATE INDEX events_by_request ON hookledger.events USING btree (request_id) WHERE (request_id IS NOT NULL);
CREATE INDEX events_created_id_idx ON hookledger.events USING btree (created, id);
CREATE INDEX events_not_processed ON hookledger.events USING btree (state, received_at) WHERE (state <> 'processed'::text);
CREATE INDEX events_object_id_received_at_idx ON hookledger.events USING btree (object_id, received_at);
CREATE INDEX events_received_at_id_idx ON hookledger.events USING btree (received_at, id);
CREATE INDEX events_recovered ON hookledger.events USING btree (received_at) WHERE (source = 'reconcile'::text);
CREATE INDEX events_type_received_at_idx ON hookledger.events USING btree (type, received_at);
CREATE INDEX findings_customer_id_idx ON hookledger.findings USING btree (customer_id);
CREATE INDEX findings_object_id_idx ON hookledger.findings USING btree (object_id);
CREATE UNIQUE INDEX findings_one_while_it_lasts ON hookledger.findings USING btree (check_name, object_key, kind) WHERE (closed_at IS NULL);
CREATE INDEX findings_run_ids_idx ON hookledger.findings USING gin (run_ids);
CREATE INDEX findings_state_id_idx ON hookledger.findings USING btree (state, id);
CREATE INDEX fulfillments_customer_id_idx ON hookledger.fulfillments USING btree (customer_id);
CREATE INDEX fulfillments_invoice_id_idx ON hookledger.fulfillments USING btree (invoice_id);
CREATE INDEX fulfillments_session_id_idx ON hookledger.fulfillments USING btree (session_id);
CREATE UNIQUE INDEX invitations_email_key ON hookledger.invitations USING btree (email);
CREATE UNIQUE INDEX invitations_hash_key ON hookledger.invitations USING btree (hash);
CREATE INDEX objects_attached_customer ON hookledger.objects USING btree (((data ->> 'customer'::text))) WHERE (type = ANY (ARRAY['payment_method'::text, 'source'::text]));
CREATE INDEX objects_customer_id_type_idx ON hookledger.objects USING btree (customer_id, type);
CREATE INDEX objects_id_idx ON hookledger.objects USING btree (id);
CREATE INDEX objects_paid_charges ON hookledger.objects USING btree (listed_at) WHERE ((type = 'charge'::text) AND (status = 'succeeded'::text));
CREATE INDEX objects_type_account_listed_at_idx ON hookledger.objects USING btree (type, account, listed_at);
CREATE INDEX password_tries_address_idx ON hookledger.password_tries USING btree (address);
CREATE INDEX password_tries_at_idx ON hookledger.password_tries USING btree (at);
CREATE INDEX password_tries_email_idx ON hookledger.password_tries USING btree (email);
CREATE INDEX payout_transactions_payout_id_idx ON hookledger.payout_transactions USING btree (payout_id);
CREATE UNIQUE INDEX runs_claim_key ON hookledger.runs USING btree (claim);
CREATE INDEX runs_due ON hookledger.runs USING btree (due_at) WHERE (state = 'running'::text);
CREATE INDEX runs_failed ON hookledger.runs USING btree (finished_at) WHERE (state = 'failed'::text);
CREATE UNIQUE INDEX runs_idempotency_key_key ON hookledger.runs USING btree (idempotency_key);
CREATE UNIQUE INDEX runs_preview_id_key ON hookledger.runs USING btree (preview_id);
CREATE INDEX runs_schedule_id_idx ON hookledger.runs USING btree (schedule, id);
CREATE UNIQUE INDEX sessions_token_key ON hookledger.sessions USING btree (token);
CREATE INDEX sessions_user_id_idx ON hookledger.sessions USING btree (user_id);
CREATE INDEX subscription_statuses_customer_id_idx ON hookledger.subscription_statuses USING btree (customer_id);
CREATE INDEX subscription_statuses_past_due ON hookledger.subscription_statuses USING btree (subscription_id) WHERE (status = 'past_due'::text);
CREATE INDEX syncs_background_due_at_idx ON hookledger.syncs USING btree (background, due_at);
CREATE INDEX syncs_by_run ON hookledger.syncs USING btree (run_id) WHERE (run_id IS NOT NULL);
CREATE INDEX syncs_event_id_idx ON hookledger.syncs USING btree (event_id);
CREATE INDEX syncs_object_key_idx ON hookledger.syncs USING btree (object_key);
CREATE INDEX task_events_event_id_idx ON hookledger.task_events USING btree (event_id);
CREATE INDEX tasks_by_run ON hookledger.tasks USING btree (run_id, state) WHERE (run_id IS NOT NULL);
CREATE INDEX tasks_cut_off ON hookledger.tasks USING btree (consumer) WHERE ((state = 'retrying'::text) AND (error_code = 'cut_off'::text));
CREATE INDEX tasks_in_trouble ON hookledger.tasks USING btree (state, consumer) WHERE (state = ANY (ARRAY['retrying'::text, 'held'::text, 'dead'::text]));
CREATE INDEX tasks_object_key_consumer_idx ON hookledger.tasks USING btree (object_key, consumer);
CREATE UNIQUE INDEX tasks_occasion_consumer_key ON hookledger.tasks USING btree (occasion, consumer);
CREATE UNIQUE INDEX tasks_one_at_a_time ON hookledger.tasks USING btree (consumer, object_key) WHERE (state = 'running'::text);
CREATE INDEX tasks_waiting ON hookledger.tasks USING btree (consumer, background, due_at) WHERE (state = ANY (ARRAY['pending'::text, 'retrying'::text]));
CREATE UNIQUE INDEX users_email_key ON hookledger.users USING btree (email);
CREATE INDEX verifications_identifier_idx ON hookledger.verifications USING btree (identifier);
ALTER TABLE ONLY hookledger.alert_notices
    ADD CONSTRAINT alert_notices_alert_id_fkey FOREIGN KEY (alert_id) REFERENCES hookledger.alerts(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY hookledger.consumer_versions
    ADD CONSTRAINT consumer_versions_name_fkey FOREIGN KEY (name) REFERENCES hookledger.consumers(name) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY hookledger.credentials
    ADD CONSTRAINT credentials_user_id_fkey FOREIGN KEY (user_id) REFERENCES hookledger.users(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY hookledger.second_factors
    ADD CONSTRAINT second_factors_user_id_fkey FOREIGN KEY (user_id) REFERENCES hookledger.users(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY hookledger.sessions
    ADD CONSTRAINT sessions_user_id_fkey FOREIGN KEY (user_id) REFERENCES hookledger.users(id) ON UPDATE CASCADE ON DELETE CASCADE;
