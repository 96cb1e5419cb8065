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
SET default_tablespace = '';
SET default_table_access_method = heap;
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
    CONSTRAINT api_tokens_role CHECK ((role = ANY (ARRAY['support'::text, 'engineer'::text, 'admin'::text])))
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
    duration_ms integer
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
    direct_until timestamp(3) with time zone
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
    CONSTRAINT effects_state CHECK ((state = ANY (ARRAY['started'::text, 'failed'::text, 'unknown'::text, 'done'::text])))
);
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
CREATE TABLE hookledger.erasures (
    customer_id text NOT NULL,
    erased_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    sweep_at timestamp(3) with time zone
);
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
    CONSTRAINT fulfillments_state CHECK ((state = ANY (ARRAY['awaiting_payment'::text, 'fulfilled'::text, 'withheld'::text, 'reversed'::text])))
);
CREATE TABLE hookledger.installation (
    id integer DEFAULT 1 NOT NULL,
    installed_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    livemode boolean NOT NULL,
    account_id text,
    key_fingerprint text,
    address text,
    new_address text,
    project_fingerprint text,
    past_due_grace_seconds integer NOT NULL,
    paused_at timestamp(3) with time zone,
    restored_at timestamp(3) with time zone,
    ticked_at timestamp(3) with time zone,
    stripe_error_code text,
    stripe_error text,
    stripe_failing_since timestamp(3) with time zone,
    stripe_retry_at timestamp(3) with time zone,
    CONSTRAINT installation_is_one_row CHECK ((id = 1))
);
CREATE TABLE hookledger.invitations (
    id text NOT NULL,
    hash text NOT NULL,
    email text,
    role text NOT NULL,
    created_by text NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL,
    CONSTRAINT invitations_role CHECK ((role = ANY (ARRAY['support'::text, 'engineer'::text, 'admin'::text])))
);
CREATE TABLE hookledger.links (
    term text NOT NULL,
    kind text NOT NULL,
    object_key text NOT NULL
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
CREATE TABLE hookledger.sessions (
    id text NOT NULL,
    token text NOT NULL,
    user_id text NOT NULL,
    ip_address text,
    user_agent text,
    expires_at timestamp(3) with time zone NOT NULL,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    updated_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE hookledger.stripe_reads (
    day date NOT NULL,
    purpose text NOT NULL,
    count integer NOT NULL
);
CREATE TABLE hookledger.subscription_statuses (
    subscription_id text NOT NULL,
    account text NOT NULL,
    customer_id text NOT NULL,
    status text NOT NULL,
    since timestamp(3) with time zone NOT NULL,
    access_until timestamp(3) with time zone
);
CREATE VIEW hookledger.subscription_access AS
 SELECT s.subscription_id,
    s.account,
    s.customer_id,
    s.status,
    s.since,
    grace.ends_at AS grace_ends_at,
    ((s.status = ANY (ARRAY['active'::text, 'trialing'::text])) OR COALESCE((grace.ends_at > now()), false)) AS has_access,
        CASE s.status
            WHEN 'active'::text THEN 'The subscription is active'::text
            WHEN 'trialing'::text THEN 'The subscription is in its trial'::text
            WHEN 'past_due'::text THEN
            CASE
                WHEN (grace.ends_at > now()) THEN 'A payment is overdue, within the grace period'::text
                ELSE 'A payment is overdue, and the grace period has ended'::text
            END
            WHEN 'unpaid'::text THEN 'Stripe stopped retrying an overdue payment'::text
            WHEN 'canceled'::text THEN 'The subscription was canceled'::text
            WHEN 'paused'::text THEN 'The subscription is paused'::text
            WHEN 'incomplete'::text THEN 'The first payment has not gone through'::text
            WHEN 'incomplete_expired'::text THEN 'The first payment never went through'::text
            ELSE ('The subscription is '::text || s.status)
        END AS reason,
        CASE
            WHEN ((s.status = ANY (ARRAY['active'::text, 'trialing'::text, 'incomplete'::text, 'incomplete_expired'::text])) OR (grace.ends_at > now())) THEN NULL::timestamp with time zone
            ELSE COALESCE(grace.ends_at, s.access_until, s.since)
        END AS access_ended_at
   FROM ((hookledger.subscription_statuses s
     CROSS JOIN hookledger.installation i)
     CROSS JOIN LATERAL ( SELECT
                CASE
                    WHEN (s.status = 'past_due'::text) THEN (s.since + ((i.past_due_grace_seconds)::double precision * '00:00:01'::interval))
                    ELSE NULL::timestamp with time zone
                END AS ends_at) grace);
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
INSERT INTO hookledger._prisma_migrations VALUES ('e5cdb1f9-4b74-4d2e-a103-520fa0b8ea17', '1f68e0d811728301f4c6b2647a3ff81d138e682d2169ac996f4c7baa259676d1', '2027-01-04 21:55:49.355192+00', '0001_ledger', NULL, NULL, '2027-01-04 21:55:49.355192+00', 1);
INSERT INTO hookledger._prisma_migrations VALUES ('6b8301e5-f618-4eee-b707-41728ef67cff', 'd5f327824094905540624e2e998e34ec0913e600816475dce2c45e197a1f9825', '2027-01-04 21:55:49.355192+00', '0002_auth', NULL, NULL, '2027-01-04 21:55:49.355192+00', 1);
INSERT INTO hookledger._prisma_migrations VALUES ('72ae4220-4240-49aa-a728-c66500030428', '3f90d25aae08978b1efdac7079cff63dde8859744dd311f775a7edf214b03b53', '2027-01-04 21:55:49.355192+00', '0003_runs', NULL, NULL, '2027-01-04 21:55:49.355192+00', 1);
INSERT INTO hookledger._prisma_migrations VALUES ('39595de3-5755-47af-9d01-f0f61a3adac6', '3d7207ccc07b3eb12fe4963a5dc2bd51a82935b5740af9a4a1889478322ce6e6', '2027-01-04 21:55:49.355192+00', '0004_operations', NULL, NULL, '2027-01-04 21:55:49.355192+00', 1);
INSERT INTO hookledger._prisma_migrations VALUES ('2d788711-ad4b-409e-8eed-f2be3ad1e80d', '8a96cc86d98775b224ac7925e7870afce1c419f521ccb35089412e1b5515cf9a', '2027-01-04 21:55:49.355192+00', '0005_console', NULL, NULL, '2027-01-04 21:55:49.355192+00', 1);
INSERT INTO hookledger.alerts VALUES (1, 'dead_letters', 'dunning', 'critical', '"dunning" has dead tasks', '1 dead letter. Nothing is tried again until a person retries or dismisses it.', '/failures', '2027-01-04 21:55:55.088+00', NULL);
INSERT INTO hookledger.api_tokens VALUES ('bf97c75b-1563-4739-af27-bca4e68aee53', 'operations', '401a86984a0dca3362279118d31ebe57b9cce8f4fa91ee0b9b6e66b83e762c87', '4b87', 'engineer', 'admin@example.com', '2027-01-04 21:55:55.634+00', NULL, NULL);
INSERT INTO hookledger.attempts VALUES (1, 35, NULL, 'succeeded', NULL, NULL, 'code-be451131', NULL, '2027-01-04 21:55:51.937+00', 83);
INSERT INTO hookledger.attempts VALUES (2, 37, NULL, 'succeeded', NULL, NULL, 'code-be451131', NULL, '2027-01-04 21:55:51.958+00', 91);
INSERT INTO hookledger.attempts VALUES (3, 36, NULL, 'succeeded', NULL, NULL, 'code-be451131', NULL, '2027-01-04 21:55:51.945+00', 104);
INSERT INTO hookledger.attempts VALUES (4, 38, NULL, 'succeeded', NULL, NULL, 'code-be451131', NULL, '2027-01-04 21:55:51.944+00', 105);
INSERT INTO hookledger.attempts VALUES (5, 25, NULL, 'succeeded', NULL, NULL, 'code-be451131', NULL, '2027-01-04 21:55:52.105+00', 54);
INSERT INTO hookledger.attempts VALUES (6, 28, NULL, 'succeeded', NULL, NULL, 'code-be451131', NULL, '2027-01-04 21:55:52.153+00', 113);
INSERT INTO hookledger.attempts VALUES (7, 30, NULL, 'succeeded', NULL, NULL, 'code-be451131', NULL, '2027-01-04 21:55:52.152+00', 114);
INSERT INTO hookledger.attempts VALUES (8, 31, NULL, 'succeeded', NULL, NULL, 'code-be451131', NULL, '2027-01-04 21:55:52.504+00', 1);
INSERT INTO hookledger.attempts VALUES (9, 3, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.579+00', 96);
INSERT INTO hookledger.attempts VALUES (10, 10, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.642+00', 108);
INSERT INTO hookledger.attempts VALUES (11, 11, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.63+00', 120);
INSERT INTO hookledger.attempts VALUES (12, 14, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.624+00', 126);
INSERT INTO hookledger.attempts VALUES (13, 15, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.618+00', 132);
INSERT INTO hookledger.attempts VALUES (14, 22, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.616+00', 134);
INSERT INTO hookledger.attempts VALUES (15, 23, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.616+00', 134);
INSERT INTO hookledger.attempts VALUES (16, 24, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.615+00', 135);
INSERT INTO hookledger.attempts VALUES (17, 27, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.602+00', 148);
INSERT INTO hookledger.attempts VALUES (18, 29, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.594+00', 156);
INSERT INTO hookledger.attempts VALUES (19, 1, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.799+00', 24);
INSERT INTO hookledger.attempts VALUES (20, 4, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.828+00', 25);
INSERT INTO hookledger.attempts VALUES (21, 8, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.828+00', 25);
INSERT INTO hookledger.attempts VALUES (22, 12, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.828+00', 25);
INSERT INTO hookledger.attempts VALUES (23, 16, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.828+00', 25);
INSERT INTO hookledger.attempts VALUES (24, 20, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.828+00', 25);
INSERT INTO hookledger.attempts VALUES (25, 26, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.828+00', 25);
INSERT INTO hookledger.attempts VALUES (26, 32, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.822+00', 31);
INSERT INTO hookledger.attempts VALUES (27, 33, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.821+00', 32);
INSERT INTO hookledger.attempts VALUES (28, 34, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.821+00', 32);
INSERT INTO hookledger.attempts VALUES (29, 2, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.89+00', 37);
INSERT INTO hookledger.attempts VALUES (30, 5, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.936+00', 46);
INSERT INTO hookledger.attempts VALUES (31, 9, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.936+00', 46);
INSERT INTO hookledger.attempts VALUES (32, 13, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.936+00', 46);
INSERT INTO hookledger.attempts VALUES (33, 17, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.936+00', 46);
INSERT INTO hookledger.attempts VALUES (34, 21, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:52.936+00', 46);
INSERT INTO hookledger.attempts VALUES (35, 6, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:53.024+00', 10);
INSERT INTO hookledger.attempts VALUES (36, 18, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:53.046+00', 11);
INSERT INTO hookledger.attempts VALUES (37, 7, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:53.088+00', 29);
INSERT INTO hookledger.attempts VALUES (38, 19, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:53.102+00', 29);
INSERT INTO hookledger.attempts VALUES (39, 45, NULL, 'failed', 'permanent', 'There is no such template', 'code-be451131', NULL, '2027-01-04 21:55:53.368+00', 18);
INSERT INTO hookledger.attempts VALUES (40, 39, NULL, 'succeeded', NULL, NULL, 'code-be451131', NULL, '2027-01-04 21:55:53.451+00', 8);
INSERT INTO hookledger.attempts VALUES (41, 40, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:53.534+00', 9);
INSERT INTO hookledger.attempts VALUES (42, 42, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:53.545+00', 14);
INSERT INTO hookledger.attempts VALUES (43, 44, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:53.545+00', 14);
INSERT INTO hookledger.attempts VALUES (44, 46, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:53.545+00', 14);
INSERT INTO hookledger.attempts VALUES (45, 41, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:53.595+00', 5);
INSERT INTO hookledger.attempts VALUES (46, 43, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:53.606+00', 7);
INSERT INTO hookledger.attempts VALUES (47, 47, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:53.606+00', 7);
INSERT INTO hookledger.attempts VALUES (48, 48, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:53.629+00', 5);
INSERT INTO hookledger.attempts VALUES (49, 49, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:53.659+00', 2);
INSERT INTO hookledger.attempts VALUES (50, 50, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:55.806+00', 7);
INSERT INTO hookledger.attempts VALUES (51, 51, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:55.829+00', 14);
INSERT INTO hookledger.attempts VALUES (52, 53, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:55.829+00', 14);
INSERT INTO hookledger.attempts VALUES (53, 52, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:55.864+00', 3);
INSERT INTO hookledger.attempts VALUES (54, 58, NULL, 'succeeded', NULL, NULL, 'code-be451131', NULL, '2027-01-04 21:55:57.143+00', 6);
INSERT INTO hookledger.attempts VALUES (55, 56, NULL, 'failed', 'error', 'The mail server is down', 'code-be451131', NULL, '2027-01-04 21:55:57.203+00', 7);
INSERT INTO hookledger.attempts VALUES (56, 55, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:57.282+00', 5);
INSERT INTO hookledger.attempts VALUES (57, 57, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:57.305+00', 7);
INSERT INTO hookledger.attempts VALUES (58, 59, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:57.445+00', 8);
INSERT INTO hookledger.attempts VALUES (59, 60, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:57.473+00', 8);
INSERT INTO hookledger.attempts VALUES (60, 61, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:57.473+00', 8);
INSERT INTO hookledger.attempts VALUES (61, 62, NULL, 'succeeded', NULL, 'Answered 200', 'code-be451131', NULL, '2027-01-04 21:55:57.537+00', 4);
INSERT INTO hookledger.audit_log VALUES (1, '2027-01-04 21:55:53.708+00', 'admin@example.com', 'customer.erase', 'cus_cO90M7O1xMQ7XI', '{}');
INSERT INTO hookledger.audit_log VALUES (2, '2027-01-04 21:55:53.834+00', 'admin@example.com', 'reconcile.start', 'run_0myhtjii149efcfeede', '{"typed": {}, "dryRun": false, "reason": "Before the upgrade", "window": {"to": "2027-01-04T21:55:53.802Z", "from": "2027-01-04T21:55:49.000Z", "text": "2027-01-04 21:55:49 UTC to 2027-01-04 21:55:53 UTC"}}');
INSERT INTO hookledger.audit_log VALUES (3, '2027-01-04 21:55:53.872+00', 'admin@example.com', 'drift.start', 'run_0myhtjij3829def3eab', '{"typed": {}, "checks": [], "dryRun": false, "reason": "Before the upgrade"}');
INSERT INTO hookledger.audit_log VALUES (4, '2027-01-04 21:55:55.526+00', 'admin@example.com', 'user.add', 'admin@example.com', '{"role": "admin"}');
INSERT INTO hookledger.audit_log VALUES (5, '2027-01-04 21:55:55.621+00', 'admin@example.com', 'token.create', 'operations', '{"role": "engineer", "ending": "4b87"}');
INSERT INTO hookledger.audit_log VALUES (6, '2027-01-04 21:55:55.656+00', 'admin@example.com', 'work.pause', 'licence', '{}');
INSERT INTO hookledger.audit_log VALUES (7, '2027-01-04 21:55:55.891+00', 'admin@example.com', 'installation.restore', NULL, '{}');
INSERT INTO hookledger.audit_log VALUES (8, '2027-01-04 21:55:55.897+00', 'admin@example.com', 'work.resume', 'licence', '{}');
INSERT INTO hookledger.audit_log VALUES (9, '2027-01-04 21:55:57.349+00', 'admin@example.com', 'work.pause', 'licence', '{}');
INSERT INTO hookledger.audit_log VALUES (10, '2027-01-04 21:55:57.58+00', 'admin@example.com', 'work.resume', 'licence', '{}');
INSERT INTO hookledger.bookmarks VALUES ('alerts dead_letters', '2027-01-04 21:55:55.061+00', '');
INSERT INTO hookledger.bookmarks VALUES ('erasures', '2027-01-04 21:55:55.149+00', '');
INSERT INTO hookledger.changes VALUES (1, 'pi_mxae3ooQikArqWj2ouZa0pfc|payment_intent|', 'created', '[]', 'webhook', '{evt_70WWr04VMk9fQEUbBXEFBOe4,evt_asdjOVTkJukCwZ6KSdd96VrB}', NULL, false, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.changes VALUES (2, 'ch_3jZCGKxVTlObMeMLSpFqhaRt|charge|', 'created', '[]', 'webhook', '{evt_7zKmoFDDj9cO7QwH543qniBJ}', NULL, false, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.changes VALUES (3, 'in_U5n8wjYqvFNANMyBdc4dw9Bb|invoice|', 'created', '[]', 'webhook', '{evt_x4Tr0OFsBrnW3fuzZbq8b4kP,evt_Owv88IvxDW9i4tZR20eKLUo1,evt_bIWKkPCT8HV6eRBlM5eYi9Qk,evt_TtJYuaZiYiCtOSDPDnAZL4b8}', NULL, false, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.changes VALUES (4, 'pi_qtSHtXv0OsTBSESqlGEWv4ge|payment_intent|', 'created', '[]', 'webhook', '{evt_uxBPlfJ3hcs2SJloyB4j1zNP,evt_R1Z0EjxhVyMDwzHDctvDT7FN}', NULL, false, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.changes VALUES (5, 'ch_TkHaug45rPRVDLOIcZRYZ2iq|charge|', 'created', '[]', 'webhook', '{evt_z29Rr66U9M0KoaxK0UVGJS8U}', NULL, false, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.changes VALUES (6, 'cs_test_GxPwruXwrxpHDMnodvTBLC4q|checkout.session|', 'created', '[]', 'webhook', '{evt_YNGpyh9j5X12iMBXFRCs0dUM}', NULL, false, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.changes VALUES (7, 'pi_oS6WMOz3c6OJTLRQiegjTNx9|payment_intent|', 'created', '[]', 'webhook', '{evt_mqh8oOYaDKMYg9YdVxI1GYmZ,evt_U9KpURwTPaoJtn55uI0o26md}', NULL, false, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.changes VALUES (8, 'ch_dAHtfO9yE0sZ5Kc1h0z0ZobA|charge|', 'created', '[]', 'webhook', '{evt_tTsnpCXKO8LBV1iAad5NdT3m}', NULL, false, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.changes VALUES (9, 'cs_test_v40MnV45bzaTDFBSyzfZUq9i|checkout.session|', 'created', '[]', 'webhook', '{evt_bhIl7Px8X1z4Kx20KjzI4CDi}', NULL, false, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.changes VALUES (10, 'in_WVA4uTgUaubj4jDllzT3ZKmg|invoice|', 'created', '[]', 'webhook', '{evt_HVrrWF2bClokkR1Vs33ucPeE,evt_om0HjTPPVHetxcbidePzY3go,evt_6OtMnmDLczYEQLDPyW4SBUMt,evt_FtzNWjL7qbeHyMrgXZEM3lMl}', NULL, false, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.changes VALUES (11, 'pi_wXeRHuX3MSzZF8fUwBO28aeN|payment_intent|', 'created', '[]', 'webhook', '{evt_wX62y9RSngyngzNoB4zIQTNt,evt_bamayzfS2wrEoH5tDlCOvPbA}', NULL, false, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.changes VALUES (12, 'ch_qqfzTo8TB4AyLWOCA7GtVqC1|charge|', 'created', '[]', 'webhook', '{evt_HvU9fdmd1Bgv3e2tFpoLWZtZ}', NULL, false, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.changes VALUES (13, 'cs_test_6URuaLdwxXkmjVa0hJuWcer1|checkout.session|', 'created', '[]', 'webhook', '{evt_uedR9FqC4bHgSVMe7IeSyjiT}', NULL, false, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.changes VALUES (14, 'cus_9mIfhtOQwDGQQn|customer|', 'created', '[]', 'webhook', '{evt_Y1rYcM4IwGTTV4oKsPuBbqAG}', NULL, false, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.changes VALUES (15, 'prod_UDfsXDY3jghkje2vcGfEOOF7|product|', 'created', '[]', 'webhook', '{evt_DW5ZhMjpAEF6q08FNcYOIcuo}', NULL, false, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.changes VALUES (16, 'cus_cO90M7O1xMQ7XI|customer|', 'created', '[]', 'webhook', '{evt_RKqZxcp2HdWA2IBCDszEXvMw}', NULL, false, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.changes VALUES (17, 'cus_1nrbgs8pcoDVd6|customer|', 'created', '[]', 'webhook', '{evt_dHeY456vYDdQOUouw0Vqepal}', NULL, false, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.changes VALUES (18, 'sub_EfJgUK4Vo0h4m5Vw1TwZYph2|subscription|', 'created', '[]', 'webhook', '{evt_Xx4U9RSuiVTAbCM6AxoXNoE6}', NULL, false, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.changes VALUES (19, 'inpay_tdNeE2wF7lHZmb0IfhQ1V6bj|invoice_payment|', 'created', '[]', 'webhook', '{evt_3LcxzAhIWfgva4OYi0GbOJcF}', NULL, false, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.changes VALUES (20, 'inpay_KLEx45bzRRhqlQ8TokrjqQkR|invoice_payment|', 'created', '[]', 'webhook', '{evt_Ydu8tKkFkC9ACPT9cqzyt2yF}', NULL, false, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.changes VALUES (21, 'sub_EfJgUK4Vo0h4m5Vw1TwZYph2|subscription|', 'updated', '[{"path": "items.data.0.current_period_end", "after": 1801778153, "before": 1801778151}, {"path": "items.data.0.current_period_start", "after": 1799099753, "before": 1799099751}, {"path": "status", "after": "past_due", "before": "active"}, {"path": "latest_invoice", "after": "in_qKTvqaLEaag2praWteruhfv1", "before": "in_U5n8wjYqvFNANMyBdc4dw9Bb"}]', 'webhook', '{evt_KXhWCubqOhN8G6ZV1C5UeKaM,evt_LnI7AZa7ogf4aBxflAhVxVpd}', NULL, false, '2027-01-04 21:55:53.267+00');
INSERT INTO hookledger.changes VALUES (22, 'pi_h5lTZBFSe9MWabcuYQ9IceYO|payment_intent|', 'created', '[]', 'webhook', '{evt_WPbapxfFgdj2f7DFK0OG31qd,evt_LTXcbE9snrRg7EzLQG7maypA}', NULL, false, '2027-01-04 21:55:53.267+00');
INSERT INTO hookledger.changes VALUES (23, 'ch_yvgDaygP3vIqm5AapumIRGLp|charge|', 'created', '[]', 'webhook', '{evt_dxTXUV6nC9jcwSdeE6gCoCeE}', NULL, false, '2027-01-04 21:55:53.267+00');
INSERT INTO hookledger.changes VALUES (24, 'in_qKTvqaLEaag2praWteruhfv1|invoice|', 'created', '[]', 'webhook', '{evt_5Ktl59xNJtHBFxVuHAIvOT8n,evt_gOybfftG8p77mhV7fcmAzKIe,evt_WqbbgtJmsWgxCfLqPMzXVj6y,evt_QBNgQqmrTUstSOIFaVHBqZT3}', NULL, false, '2027-01-04 21:55:53.267+00');
INSERT INTO hookledger.changes VALUES (25, 'inpay_6LHciHEORjoAkoRTFQzdZbem|invoice_payment|', 'created', '[]', 'drift', '{}', 'run_0myhtjij3829def3eab', false, '2027-01-04 21:55:54.74+00');
INSERT INTO hookledger.changes VALUES (26, 'cs_test_KSxqLbKwcAOb3mn3vqjxcJqq|checkout.session|', 'created', '[]', 'webhook', '{evt_EfEToRXlaFcKcAGf1fGMYkug}', NULL, false, '2027-01-04 21:55:55.758+00');
INSERT INTO hookledger.changes VALUES (27, 'pi_uX75DlO8eLt7AddBZzTylvZi|payment_intent|', 'created', '[]', 'webhook', '{evt_d0PnMhEZS5KKBy96Ihg9yHx1,evt_NBu4O8hq1LAwhKQgt1DLMcVc}', NULL, false, '2027-01-04 21:55:55.758+00');
INSERT INTO hookledger.changes VALUES (28, 'ch_thOM7Y6gIdli1gpYlZiFxXOs|charge|', 'created', '[]', 'webhook', '{evt_uEIEK4mBaqECRffhLJNhPxiO}', NULL, false, '2027-01-04 21:55:55.758+00');
INSERT INTO hookledger.changes VALUES (29, 're_EpnjhlmbXxxtqDZSOyut1vdG|refund|', 'created', '[]', 'webhook', '{evt_WGuyop1zTC0hkzZivIlGhuQL}', NULL, false, '2027-01-04 21:55:57.066+00');
INSERT INTO hookledger.changes VALUES (30, 'ch_qqfzTo8TB4AyLWOCA7GtVqC1|charge|', 'updated', '[{"path": "refunded", "after": true, "before": false}, {"path": "amount_refunded", "after": 2000, "before": 0}]', 'webhook', '{evt_ddjDE69F9lPkqNjwBzt2u57G}', NULL, false, '2027-01-04 21:55:57.066+00');
INSERT INTO hookledger.changes VALUES (31, 'cs_test_sYkvY3yKscsoQocXbjfxJgut|checkout.session|', 'created', '[]', 'webhook', '{evt_JOO6mRaLDLDSI04VmxATiSys}', NULL, false, '2027-01-04 21:55:57.402+00');
INSERT INTO hookledger.changes VALUES (32, 'ch_HOOTDTVS3s6lB5wyxq8Fk6Q5|charge|', 'created', '[]', 'webhook', '{evt_MARAKO5MXxsCFZf0JfmMvwfw}', NULL, false, '2027-01-04 21:55:57.402+00');
INSERT INTO hookledger.changes VALUES (33, 'pi_7vnHSC5RvB58UuukQLAnO6xx|payment_intent|', 'created', '[]', 'webhook', '{evt_baSWpR5Q3PRfGhBjl9iAEGwI,evt_LfuqWWteCI6qHBdfcInwSAKJ}', NULL, false, '2027-01-04 21:55:57.402+00');
INSERT INTO hookledger.checkpoints VALUES ('endpoints', '2027-01-04 21:55:54.009+00', NULL, '[{"types": ["*"], "format": "snapshot", "certain": false, "connect": false}]');
INSERT INTO hookledger.checkpoints VALUES ('snapshot events', '2027-01-04 21:55:53.837+00', '2027-01-04 21:53:53+00', NULL);
INSERT INTO hookledger.consumers VALUES ('apology', 'event', '{charge.refunded}', '{snapshot,thin}', '2027-01-04 21:55:49.836+00', NULL, NULL, 0, NULL, NULL, NULL);
INSERT INTO hookledger.consumers VALUES ('dunning', 'event', '{invoice.payment_failed}', '{snapshot,thin}', '2027-01-04 21:55:49.836+00', NULL, NULL, 0, NULL, NULL, NULL);
INSERT INTO hookledger.consumers VALUES ('plan', 'object', '{subscription}', '{snapshot,thin}', '2027-01-04 21:55:49.836+00', NULL, NULL, 0, NULL, NULL, NULL);
INSERT INTO hookledger.consumers VALUES ('welcome', 'event', '{customer.created}', '{snapshot,thin}', '2027-01-04 21:55:49.836+00', NULL, NULL, 0, NULL, NULL, NULL);
INSERT INTO hookledger.consumers VALUES ('shop', 'destination', '{*}', '{snapshot}', '2027-01-04 21:55:49.836+00', NULL, NULL, 0, NULL, false, NULL);
INSERT INTO hookledger.consumers VALUES ('licence', 'fulfillment', '{}', '{snapshot,thin}', '2027-01-04 21:55:49.836+00', NULL, NULL, 0, NULL, NULL, NULL);
INSERT INTO hookledger.credentials VALUES ('ad422185-8b7c-44a0-8bc5-f1abcf2a1d74', 'ad422185-8b7c-44a0-8bc5-f1abcf2a1d74', 'credential', 'ad422185-8b7c-44a0-8bc5-f1abcf2a1d74', '4d2d58b11d845f0f5ff8da86560c566e:f8fa6772fe6d35dbd7d009dae885a61d5799f6570301ab540117ee3eeb383f835e5d8b5618c5ad248b37bb3648556da296b12a2dd86a3d1cc005946ca1ba1fc7', NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-04 21:55:55.588+00', '2027-01-04 21:55:55.588+00');
INSERT INTO hookledger.deliveries VALUES (1, 'evt_Y1rYcM4IwGTTV4oKsPuBbqAG', false, '5a4014ce', '2027-01-04 21:55:51.399+00');
INSERT INTO hookledger.deliveries VALUES (2, 'evt_Y1rYcM4IwGTTV4oKsPuBbqAG', true, '5a4014ce', '2027-01-04 21:55:51.414+00');
INSERT INTO hookledger.deliveries VALUES (3, 'evt_DW5ZhMjpAEF6q08FNcYOIcuo', false, '5a4014ce', '2027-01-04 21:55:51.419+00');
INSERT INTO hookledger.deliveries VALUES (4, 'evt_DW5ZhMjpAEF6q08FNcYOIcuo', true, '5a4014ce', '2027-01-04 21:55:51.421+00');
INSERT INTO hookledger.deliveries VALUES (5, 'evt_Xx4U9RSuiVTAbCM6AxoXNoE6', false, '5a4014ce', '2027-01-04 21:55:51.423+00');
INSERT INTO hookledger.deliveries VALUES (6, 'evt_x4Tr0OFsBrnW3fuzZbq8b4kP', false, '5a4014ce', '2027-01-04 21:55:51.427+00');
INSERT INTO hookledger.deliveries VALUES (7, 'evt_70WWr04VMk9fQEUbBXEFBOe4', false, '5a4014ce', '2027-01-04 21:55:51.43+00');
INSERT INTO hookledger.deliveries VALUES (8, 'evt_Owv88IvxDW9i4tZR20eKLUo1', false, '5a4014ce', '2027-01-04 21:55:51.435+00');
INSERT INTO hookledger.deliveries VALUES (9, 'evt_7zKmoFDDj9cO7QwH543qniBJ', false, '5a4014ce', '2027-01-04 21:55:51.436+00');
INSERT INTO hookledger.deliveries VALUES (10, 'evt_asdjOVTkJukCwZ6KSdd96VrB', false, '5a4014ce', '2027-01-04 21:55:51.437+00');
INSERT INTO hookledger.deliveries VALUES (11, 'evt_asdjOVTkJukCwZ6KSdd96VrB', true, '5a4014ce', '2027-01-04 21:55:51.438+00');
INSERT INTO hookledger.deliveries VALUES (12, 'evt_bIWKkPCT8HV6eRBlM5eYi9Qk', false, '5a4014ce', '2027-01-04 21:55:51.44+00');
INSERT INTO hookledger.deliveries VALUES (13, 'evt_bIWKkPCT8HV6eRBlM5eYi9Qk', true, '5a4014ce', '2027-01-04 21:55:51.443+00');
INSERT INTO hookledger.deliveries VALUES (14, 'evt_TtJYuaZiYiCtOSDPDnAZL4b8', false, '5a4014ce', '2027-01-04 21:55:51.444+00');
INSERT INTO hookledger.deliveries VALUES (15, 'evt_3LcxzAhIWfgva4OYi0GbOJcF', false, '5a4014ce', '2027-01-04 21:55:51.446+00');
INSERT INTO hookledger.deliveries VALUES (16, 'evt_RKqZxcp2HdWA2IBCDszEXvMw', false, '5a4014ce', '2027-01-04 21:55:51.448+00');
INSERT INTO hookledger.deliveries VALUES (17, 'evt_uxBPlfJ3hcs2SJloyB4j1zNP', false, '5a4014ce', '2027-01-04 21:55:51.449+00');
INSERT INTO hookledger.deliveries VALUES (18, 'evt_uxBPlfJ3hcs2SJloyB4j1zNP', true, '5a4014ce', '2027-01-04 21:55:51.451+00');
INSERT INTO hookledger.deliveries VALUES (19, 'evt_z29Rr66U9M0KoaxK0UVGJS8U', false, '5a4014ce', '2027-01-04 21:55:51.452+00');
INSERT INTO hookledger.deliveries VALUES (20, 'evt_R1Z0EjxhVyMDwzHDctvDT7FN', false, '5a4014ce', '2027-01-04 21:55:51.454+00');
INSERT INTO hookledger.deliveries VALUES (21, 'evt_YNGpyh9j5X12iMBXFRCs0dUM', false, '5a4014ce', '2027-01-04 21:55:51.456+00');
INSERT INTO hookledger.deliveries VALUES (22, 'evt_dHeY456vYDdQOUouw0Vqepal', false, '5a4014ce', '2027-01-04 21:55:51.458+00');
INSERT INTO hookledger.deliveries VALUES (23, 'evt_mqh8oOYaDKMYg9YdVxI1GYmZ', false, '5a4014ce', '2027-01-04 21:55:51.459+00');
INSERT INTO hookledger.deliveries VALUES (24, 'evt_tTsnpCXKO8LBV1iAad5NdT3m', false, '5a4014ce', '2027-01-04 21:55:51.463+00');
INSERT INTO hookledger.deliveries VALUES (25, 'evt_tTsnpCXKO8LBV1iAad5NdT3m', true, '5a4014ce', '2027-01-04 21:55:51.464+00');
INSERT INTO hookledger.deliveries VALUES (26, 'evt_U9KpURwTPaoJtn55uI0o26md', false, '5a4014ce', '2027-01-04 21:55:51.465+00');
INSERT INTO hookledger.deliveries VALUES (27, 'evt_HVrrWF2bClokkR1Vs33ucPeE', false, '5a4014ce', '2027-01-04 21:55:51.465+00');
INSERT INTO hookledger.deliveries VALUES (28, 'evt_om0HjTPPVHetxcbidePzY3go', false, '5a4014ce', '2027-01-04 21:55:51.468+00');
INSERT INTO hookledger.deliveries VALUES (29, 'evt_6OtMnmDLczYEQLDPyW4SBUMt', false, '5a4014ce', '2027-01-04 21:55:51.473+00');
INSERT INTO hookledger.deliveries VALUES (30, 'evt_FtzNWjL7qbeHyMrgXZEM3lMl', false, '5a4014ce', '2027-01-04 21:55:51.479+00');
INSERT INTO hookledger.deliveries VALUES (31, 'evt_Ydu8tKkFkC9ACPT9cqzyt2yF', false, '5a4014ce', '2027-01-04 21:55:51.48+00');
INSERT INTO hookledger.deliveries VALUES (32, 'evt_bhIl7Px8X1z4Kx20KjzI4CDi', false, '5a4014ce', '2027-01-04 21:55:51.481+00');
INSERT INTO hookledger.deliveries VALUES (33, 'evt_wX62y9RSngyngzNoB4zIQTNt', false, '5a4014ce', '2027-01-04 21:55:51.482+00');
INSERT INTO hookledger.deliveries VALUES (34, 'evt_HvU9fdmd1Bgv3e2tFpoLWZtZ', false, '5a4014ce', '2027-01-04 21:55:51.482+00');
INSERT INTO hookledger.deliveries VALUES (35, 'evt_bamayzfS2wrEoH5tDlCOvPbA', false, '5a4014ce', '2027-01-04 21:55:51.483+00');
INSERT INTO hookledger.deliveries VALUES (36, 'evt_uedR9FqC4bHgSVMe7IeSyjiT', false, '5a4014ce', '2027-01-04 21:55:51.484+00');
INSERT INTO hookledger.deliveries VALUES (37, 'evt_uedR9FqC4bHgSVMe7IeSyjiT', true, '5a4014ce', '2027-01-04 21:55:51.485+00');
INSERT INTO hookledger.deliveries VALUES (38, 'evt_KXhWCubqOhN8G6ZV1C5UeKaM', false, '5a4014ce', '2027-01-04 21:55:53.193+00');
INSERT INTO hookledger.deliveries VALUES (39, 'evt_5Ktl59xNJtHBFxVuHAIvOT8n', false, '5a4014ce', '2027-01-04 21:55:53.195+00');
INSERT INTO hookledger.deliveries VALUES (40, 'evt_5Ktl59xNJtHBFxVuHAIvOT8n', true, '5a4014ce', '2027-01-04 21:55:53.196+00');
INSERT INTO hookledger.deliveries VALUES (41, 'evt_WPbapxfFgdj2f7DFK0OG31qd', false, '5a4014ce', '2027-01-04 21:55:53.197+00');
INSERT INTO hookledger.deliveries VALUES (42, 'evt_gOybfftG8p77mhV7fcmAzKIe', false, '5a4014ce', '2027-01-04 21:55:53.202+00');
INSERT INTO hookledger.deliveries VALUES (43, 'evt_dxTXUV6nC9jcwSdeE6gCoCeE', false, '5a4014ce', '2027-01-04 21:55:53.211+00');
INSERT INTO hookledger.deliveries VALUES (44, 'evt_LTXcbE9snrRg7EzLQG7maypA', false, '5a4014ce', '2027-01-04 21:55:53.214+00');
INSERT INTO hookledger.deliveries VALUES (45, 'evt_WqbbgtJmsWgxCfLqPMzXVj6y', false, '5a4014ce', '2027-01-04 21:55:53.219+00');
INSERT INTO hookledger.deliveries VALUES (46, 'evt_QBNgQqmrTUstSOIFaVHBqZT3', false, '5a4014ce', '2027-01-04 21:55:53.22+00');
INSERT INTO hookledger.deliveries VALUES (47, 'evt_LnI7AZa7ogf4aBxflAhVxVpd', false, '5a4014ce', '2027-01-04 21:55:53.225+00');
INSERT INTO hookledger.deliveries VALUES (48, 'evt_d0PnMhEZS5KKBy96Ihg9yHx1', false, '5a4014ce', '2027-01-04 21:55:55.691+00');
INSERT INTO hookledger.deliveries VALUES (49, 'evt_d0PnMhEZS5KKBy96Ihg9yHx1', true, '5a4014ce', '2027-01-04 21:55:55.694+00');
INSERT INTO hookledger.deliveries VALUES (50, 'evt_uEIEK4mBaqECRffhLJNhPxiO', false, '5a4014ce', '2027-01-04 21:55:55.698+00');
INSERT INTO hookledger.deliveries VALUES (51, 'evt_uEIEK4mBaqECRffhLJNhPxiO', true, '5a4014ce', '2027-01-04 21:55:55.71+00');
INSERT INTO hookledger.deliveries VALUES (52, 'evt_NBu4O8hq1LAwhKQgt1DLMcVc', false, '5a4014ce', '2027-01-04 21:55:55.711+00');
INSERT INTO hookledger.deliveries VALUES (53, 'evt_EfEToRXlaFcKcAGf1fGMYkug', false, '5a4014ce', '2027-01-04 21:55:55.717+00');
INSERT INTO hookledger.deliveries VALUES (54, 'evt_WGuyop1zTC0hkzZivIlGhuQL', false, '5a4014ce', '2027-01-04 21:55:57.022+00');
INSERT INTO hookledger.deliveries VALUES (55, 'evt_ddjDE69F9lPkqNjwBzt2u57G', false, '5a4014ce', '2027-01-04 21:55:57.026+00');
INSERT INTO hookledger.deliveries VALUES (56, 'evt_ddjDE69F9lPkqNjwBzt2u57G', true, '5a4014ce', '2027-01-04 21:55:57.033+00');
INSERT INTO hookledger.deliveries VALUES (57, 'evt_baSWpR5Q3PRfGhBjl9iAEGwI', false, '5a4014ce', '2027-01-04 21:55:57.353+00');
INSERT INTO hookledger.deliveries VALUES (58, 'evt_MARAKO5MXxsCFZf0JfmMvwfw', false, '5a4014ce', '2027-01-04 21:55:57.357+00');
INSERT INTO hookledger.deliveries VALUES (59, 'evt_MARAKO5MXxsCFZf0JfmMvwfw', true, '5a4014ce', '2027-01-04 21:55:57.359+00');
INSERT INTO hookledger.deliveries VALUES (60, 'evt_LfuqWWteCI6qHBdfcInwSAKJ', false, '5a4014ce', '2027-01-04 21:55:57.363+00');
INSERT INTO hookledger.deliveries VALUES (61, 'evt_LfuqWWteCI6qHBdfcInwSAKJ', true, '5a4014ce', '2027-01-04 21:55:57.364+00');
INSERT INTO hookledger.deliveries VALUES (62, 'evt_JOO6mRaLDLDSI04VmxATiSys', false, '5a4014ce', '2027-01-04 21:55:57.367+00');
INSERT INTO hookledger.deliveries VALUES (63, 'evt_8TcQdc6BnltIwDUOrP0J5LFR', false, '5a4014ce', '2027-01-04 21:55:57.585+00');
INSERT INTO hookledger.deliveries VALUES (64, 'evt_8MzEDRdJwlzrfwaXj0z4nO4C', false, '5a4014ce', '2027-01-04 21:55:57.587+00');
INSERT INTO hookledger.deliveries VALUES (65, 'evt_Uo9UP9SLFZMuiBKnUqJ5Mag5', false, '5a4014ce', '2027-01-04 21:55:57.588+00');
INSERT INTO hookledger.deliveries VALUES (66, 'evt_CWn132cUJaGeXGGQjO791Em6', false, '5a4014ce', '2027-01-04 21:55:57.59+00');
INSERT INTO hookledger.effects VALUES ('licence', 'cs_test_v40MnV45bzaTDFBSyzfZUq9i', 'done', 'hookledger_d1de668eed7e4cada6efb0aa5b3bdf428331f2b1d5a122fd', '"cs_test_v40MnV45bzaTDFBSyzfZUq9i"', '{"licence":"cs_test_v40MnV45bzaTDFBSyzfZUq9i"}', 37, NULL, '10441c43-ec33-424f-9f75-fb77be32779c', NULL, '2027-01-04 21:55:51.996+00', '2027-01-04 21:55:52.016+00');
INSERT INTO hookledger.effects VALUES ('dunning', 'in_qKTvqaLEaag2praWteruhfv1', 'failed', 'hookledger_3568e5681909f56d49a57433b24f60bd2bee783739ee3552', '"in_qKTvqaLEaag2praWteruhfv1"', NULL, 45, NULL, '51dbb73d-0c71-40e2-a15b-33c4187ed689', NULL, '2027-01-04 21:55:53.373+00', NULL);
INSERT INTO hookledger.effects VALUES ('licence', 'cs_test_6URuaLdwxXkmjVa0hJuWcer1', 'done', 'hookledger_23f22d4d010004f193071f7e43eaba1fa6126e56fe832602', '"cs_test_6URuaLdwxXkmjVa0hJuWcer1"', '{"licence":"cs_test_6URuaLdwxXkmjVa0hJuWcer1"}', 38, NULL, '10441c43-ec33-424f-9f75-fb77be32779c', NULL, '2027-01-04 21:55:52.03+00', '2027-01-04 21:55:52.031+00');
INSERT INTO hookledger.effects VALUES ('welcome', 'welcome:leaver@example.com', 'done', 'hookledger_8daf90f8cc49c0fd2f0f03d45609ce96760e3d25130fbab1', NULL, NULL, 28, NULL, '09d1eaa2-dadd-4fe4-8191-79bcca875d9c', NULL, '2027-01-04 21:55:52.146+00', '2027-01-04 21:55:52.165+00');
INSERT INTO hookledger.effects VALUES ('welcome', 'welcome:cibaj2ir@example.com', 'done', 'hookledger_0211af3fe0265345049eccd2f06d70ed0800be5b4547bbba', '"cibaj2ir@example.com"', '{"welcome":"cibaj2ir@example.com"}', 30, NULL, '09d1eaa2-dadd-4fe4-8191-79bcca875d9c', NULL, '2027-01-04 21:55:52.145+00', '2027-01-04 21:55:52.164+00');
INSERT INTO hookledger.effects VALUES ('licence', 'cs_test_GxPwruXwrxpHDMnodvTBLC4q', 'done', 'hookledger_eefc10fd622a15bfe03ce731b2a3b268a9fef39de1c90b4a', NULL, NULL, 36, NULL, '10441c43-ec33-424f-9f75-fb77be32779c', NULL, '2027-01-04 21:55:52.031+00', '2027-01-04 21:55:52.032+00');
INSERT INTO hookledger.effects VALUES ('apology', 'ch_qqfzTo8TB4AyLWOCA7GtVqC1', 'failed', 'hookledger_21e282001944cc447535e57263db6317d5e772d691def259', '"ch_qqfzTo8TB4AyLWOCA7GtVqC1"', NULL, 56, NULL, '3463bd5b-8c73-4480-9214-860dd68913c6', NULL, '2027-01-04 21:55:57.203+00', NULL);
INSERT INTO hookledger.effects VALUES ('licence', 'in_U5n8wjYqvFNANMyBdc4dw9Bb', 'done', 'hookledger_6206088c833e403991d2b4e378a768b97aaab4a7214becb5', '"in_U5n8wjYqvFNANMyBdc4dw9Bb"', '{"licence":"in_U5n8wjYqvFNANMyBdc4dw9Bb"}', 35, NULL, '10441c43-ec33-424f-9f75-fb77be32779c', NULL, '2027-01-04 21:55:51.997+00', '2027-01-04 21:55:52.006+00');
INSERT INTO hookledger.effects VALUES ('welcome', 'welcome:member@example.com', 'done', 'hookledger_b7e3b39d845e4913dd753bbb48f31c088a95395c575b32d1', '"member@example.com"', '{"welcome":"member@example.com"}', 25, NULL, '09d1eaa2-dadd-4fe4-8191-79bcca875d9c', NULL, '2027-01-04 21:55:52.108+00', '2027-01-04 21:55:52.133+00');
INSERT INTO hookledger.endpoint_counts VALUES ('2027-01-04 21:55:00+00', 200, 'accepted', '5a4014ce', 2, 27);
INSERT INTO hookledger.endpoint_counts VALUES ('2027-01-04 21:55:00+00', 200, 'accepted', '5a4014ce', 5, 18);
INSERT INTO hookledger.endpoint_counts VALUES ('2027-01-04 21:55:00+00', 200, 'accepted', '5a4014ce', 10, 4);
INSERT INTO hookledger.endpoint_counts VALUES ('2027-01-04 21:55:00+00', 200, 'accepted', '5a4014ce', 25, 3);
INSERT INTO hookledger.endpoint_counts VALUES ('2027-01-04 21:55:00+00', 200, 'accepted', '5a4014ce', 100, 1);
INSERT INTO hookledger.endpoint_counts VALUES ('2027-01-04 21:55:00+00', 200, 'duplicate', '5a4014ce', 2, 9);
INSERT INTO hookledger.endpoint_counts VALUES ('2027-01-04 21:55:00+00', 200, 'duplicate', '5a4014ce', 5, 4);
INSERT INTO hookledger.erasures VALUES ('cus_cO90M7O1xMQ7XI', '2027-01-04 21:55:53.717+00', NULL);
INSERT INTO hookledger.events VALUES ('evt_Y1rYcM4IwGTTV4oKsPuBbqAG', 'customer.created', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_Q0LmqmAobYCO1N', 'cus_9mIfhtOQwDGQQn', 'customer', 'cus_9mIfhtOQwDGQQn|customer|', NULL, 'cus_9mIfhtOQwDGQQn', '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{
  "id": "evt_Y1rYcM4IwGTTV4oKsPuBbqAG",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099751,
  "data": {
    "object": {
      "id": "cus_9mIfhtOQwDGQQn",
      "object": "customer",
      "address": null,
      "balance": 0,
      "created": 1799099751,
      "currency": null,
      "customer_account": null,
      "default_source": null,
      "delinquent": false,
      "description": null,
      "discount": null,
      "email": "member@example.com",
      "invoice_prefix": "XVVRWWD1",
      "invoice_settings": {
        "custom_fields": null,
        "default_payment_method": null,
        "footer": null,
        "rendering_options": null
      },
      "livemode": false,
      "metadata": {},
      "name": null,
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
    "id": "req_Q0LmqmAobYCO1N",
    "idempotency_key": null
  },
  "type": "customer.created"
}', NULL, '2027-01-04 21:55:51.399+00', '2027-01-04 21:55:52.779+00');
INSERT INTO hookledger.events VALUES ('evt_70WWr04VMk9fQEUbBXEFBOe4', 'payment_intent.created', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_UDn1J809YZ3d5O', 'pi_mxae3ooQikArqWj2ouZa0pfc', 'payment_intent', 'pi_mxae3ooQikArqWj2ouZa0pfc|payment_intent|', NULL, 'cus_9mIfhtOQwDGQQn', '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{"id":"evt_70WWr04VMk9fQEUbBXEFBOe4","object":"event","api_version":"2026-12-16.endive","created":1799099751,"data":{"object":{"id":"pi_mxae3ooQikArqWj2ouZa0pfc","object":"payment_intent","allowed_payment_method_types":null,"amount":2000,"amount_capturable":0,"amount_details":{"tip":{}},"amount_received":0,"application":null,"application_fee_amount":null,"automatic_payment_methods":null,"canceled_at":null,"cancellation_reason":null,"capture_method":"automatic","confirmation_method":"automatic","created":1799099751,"currency":"usd","customer":"cus_9mIfhtOQwDGQQn","customer_account":null,"description":"Subscription update","excluded_payment_method_types":null,"last_payment_error":null,"latest_charge":null,"livemode":false,"managed_payments":null,"metadata":{},"next_action":null,"on_behalf_of":null,"payment_method":null,"payment_method_configuration_details":null,"payment_method_options":{"card":{"installments":null,"mandate_options":null,"network":null,"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_record":null,"processing":null,"receipt_email":null,"review":null,"setup_future_usage":null,"shipping":null,"source":null,"statement_descriptor":null,"statement_descriptor_suffix":null,"status":"requires_payment_method","transfer_data":null,"transfer_group":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_UDn1J809YZ3d5O","idempotency_key":null},"type":"payment_intent.created"}', NULL, '2027-01-04 21:55:51.43+00', '2027-01-04 21:55:52.851+00');
INSERT INTO hookledger.events VALUES ('evt_DW5ZhMjpAEF6q08FNcYOIcuo', 'product.created', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_UDn1J809YZ3d5O', 'prod_UDfsXDY3jghkje2vcGfEOOF7', 'product', 'prod_UDfsXDY3jghkje2vcGfEOOF7|product|', NULL, NULL, '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{
  "id": "evt_DW5ZhMjpAEF6q08FNcYOIcuo",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099751,
  "data": {
    "object": {
      "id": "prod_UDfsXDY3jghkje2vcGfEOOF7",
      "object": "product",
      "active": true,
      "created": 1799099751,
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
      "updated": 1799099751,
      "url": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_UDn1J809YZ3d5O",
    "idempotency_key": null
  },
  "type": "product.created"
}', NULL, '2027-01-04 21:55:51.419+00', '2027-01-04 21:55:52.868+00');
INSERT INTO hookledger.events VALUES ('evt_Xx4U9RSuiVTAbCM6AxoXNoE6', 'customer.subscription.created', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_UDn1J809YZ3d5O', 'sub_EfJgUK4Vo0h4m5Vw1TwZYph2', 'subscription', 'sub_EfJgUK4Vo0h4m5Vw1TwZYph2|subscription|', NULL, 'cus_9mIfhtOQwDGQQn', '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{
  "id": "evt_Xx4U9RSuiVTAbCM6AxoXNoE6",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099751,
  "data": {
    "object": {
      "id": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2",
      "object": "subscription",
      "application": null,
      "application_fee_percent": null,
      "automatic_tax": {
        "disabled_reason": null,
        "enabled": false,
        "liability": null
      },
      "billing_cycle_anchor": 1799099751,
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
        "reason": null
      },
      "collection_method": "charge_automatically",
      "created": 1799099751,
      "currency": "usd",
      "customer": "cus_9mIfhtOQwDGQQn",
      "customer_account": null,
      "days_until_due": null,
      "default_payment_method": "pm_G55psWIwdop3PdZtcFXr2S94",
      "default_source": null,
      "default_tax_rates": [],
      "description": null,
      "discounts": [],
      "ended_at": null,
      "invoice_settings": {
        "account_tax_ids": null,
        "issuer": {
          "type": "self"
        }
      },
      "items": {
        "object": "list",
        "data": [
          {
            "id": "si_WYEATreXM3iI6aCk7Gg2VTGd",
            "object": "subscription_item",
            "billing_thresholds": null,
            "created": 1799099751,
            "current_period_end": 1801778151,
            "current_period_start": 1799099751,
            "current_trial": null,
            "discounts": [],
            "metadata": {},
            "plan": {
              "id": "price_DavSN8QoDlOBsfzYWHEc2y7U",
              "object": "plan",
              "active": true,
              "amount": 2000,
              "amount_decimal": "2000",
              "billing_scheme": "per_unit",
              "created": 1799099751,
              "currency": "usd",
              "interval": "month",
              "interval_count": 1,
              "livemode": false,
              "metadata": {},
              "meter": null,
              "nickname": null,
              "product": "prod_UDfsXDY3jghkje2vcGfEOOF7",
              "tiers_mode": null,
              "transform_usage": null,
              "trial_period_days": null,
              "usage_type": "licensed"
            },
            "price": {
              "id": "price_DavSN8QoDlOBsfzYWHEc2y7U",
              "object": "price",
              "active": true,
              "billing_scheme": "per_unit",
              "created": 1799099751,
              "currency": "usd",
              "custom_unit_amount": null,
              "livemode": false,
              "lookup_key": null,
              "metadata": {},
              "nickname": null,
              "product": "prod_UDfsXDY3jghkje2vcGfEOOF7",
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
            "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2",
            "tax_rates": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/subscription_items?subscription=sub_EfJgUK4Vo0h4m5Vw1TwZYph2"
      },
      "latest_invoice": "in_U5n8wjYqvFNANMyBdc4dw9Bb",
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
      "start_date": 1799099751,
      "status": "active",
      "test_clock": null,
      "transfer_data": null,
      "trial_end": null,
      "trial_settings": {
        "end_behavior": {
          "missing_payment_method": "create_invoice"
        }
      },
      "trial_start": null
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_UDn1J809YZ3d5O",
    "idempotency_key": null
  },
  "type": "customer.subscription.created"
}', NULL, '2027-01-04 21:55:51.423+00', '2027-01-04 21:55:52.868+00');
INSERT INTO hookledger.events VALUES ('evt_x4Tr0OFsBrnW3fuzZbq8b4kP', 'invoice.created', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_UDn1J809YZ3d5O', 'in_U5n8wjYqvFNANMyBdc4dw9Bb', 'invoice', 'in_U5n8wjYqvFNANMyBdc4dw9Bb|invoice|', NULL, 'cus_9mIfhtOQwDGQQn', '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{
  "id": "evt_x4Tr0OFsBrnW3fuzZbq8b4kP",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099751,
  "data": {
    "object": {
      "id": "in_U5n8wjYqvFNANMyBdc4dw9Bb",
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
      "created": 1799099751,
      "currency": "usd",
      "custom_fields": null,
      "customer": "cus_9mIfhtOQwDGQQn",
      "customer_account": null,
      "customer_address": null,
      "customer_email": "member@example.com",
      "customer_name": null,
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
            "id": "il_JjbkvXJ0FqFAdKPJKWTFUvBu",
            "object": "line_item",
            "amount": 2000,
            "currency": "usd",
            "description": "1 × Team plan",
            "discount_amounts": [],
            "discountable": true,
            "discounts": [],
            "invoice": "in_U5n8wjYqvFNANMyBdc4dw9Bb",
            "livemode": false,
            "metadata": {},
            "parent": {
              "invoice_item_details": null,
              "subscription_item_details": {
                "proration": false,
                "proration_details": {
                  "credited_items": null
                },
                "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2",
                "invoice_item": null,
                "subscription_item": "si_WYEATreXM3iI6aCk7Gg2VTGd"
              },
              "type": "subscription_item_details"
            },
            "period": {
              "end": 1801778151,
              "start": 1799099751
            },
            "pretax_credit_amounts": [],
            "pricing": {
              "price_details": {
                "price": "price_DavSN8QoDlOBsfzYWHEc2y7U",
                "product": "prod_UDfsXDY3jghkje2vcGfEOOF7"
              },
              "type": "price_details",
              "unit_amount_decimal": "2000"
            },
            "quantity": 1,
            "quantity_decimal": "1",
            "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2",
            "subtotal": 2000,
            "taxes": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/invoices/in_U5n8wjYqvFNANMyBdc4dw9Bb/lines"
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
          "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2"
        },
        "type": "subscription_details"
      },
      "payment_settings": {
        "default_mandate": null,
        "payment_method_options": null,
        "payment_method_types": null
      },
      "period_end": 1799099751,
      "period_start": 1799099751,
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
    "id": "req_UDn1J809YZ3d5O",
    "idempotency_key": null
  },
  "type": "invoice.created"
}', NULL, '2027-01-04 21:55:51.427+00', '2027-01-04 21:55:52.868+00');
INSERT INTO hookledger.events VALUES ('evt_Owv88IvxDW9i4tZR20eKLUo1', 'invoice.finalized', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_UDn1J809YZ3d5O', 'in_U5n8wjYqvFNANMyBdc4dw9Bb', 'invoice', 'in_U5n8wjYqvFNANMyBdc4dw9Bb|invoice|', NULL, 'cus_9mIfhtOQwDGQQn', '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{
  "id": "evt_Owv88IvxDW9i4tZR20eKLUo1",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099751,
  "data": {
    "object": {
      "id": "in_U5n8wjYqvFNANMyBdc4dw9Bb",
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
      "created": 1799099751,
      "currency": "usd",
      "custom_fields": null,
      "customer": "cus_9mIfhtOQwDGQQn",
      "customer_account": null,
      "customer_address": null,
      "customer_email": "member@example.com",
      "customer_name": null,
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
      "effective_at": 1799099751,
      "ending_balance": 0,
      "footer": null,
      "from_invoice": null,
      "hosted_invoice_url": "https://invoice.stripe.com/i/acct_PkVKZktQQnUk7UIZ/test_F7TSV0818IH8JYEyByOm8v5r1ePFhqCdfsczWXgOweI5pqUx7RgO24zjkIqLzVxc",
      "invoice_pdf": "https://pay.stripe.com/invoice/acct_PkVKZktQQnUk7UIZ/test_F7TSV0818IH8JYEyByOm8v5r1ePFhqCdfsczWXgOweI5pqUx7RgO24zjkIqLzVxc/pdf",
      "issuer": {
        "type": "self"
      },
      "last_finalization_error": null,
      "latest_revision": null,
      "lines": {
        "object": "list",
        "data": [
          {
            "id": "il_JjbkvXJ0FqFAdKPJKWTFUvBu",
            "object": "line_item",
            "amount": 2000,
            "currency": "usd",
            "description": "1 × Team plan",
            "discount_amounts": [],
            "discountable": true,
            "discounts": [],
            "invoice": "in_U5n8wjYqvFNANMyBdc4dw9Bb",
            "livemode": false,
            "metadata": {},
            "parent": {
              "invoice_item_details": null,
              "subscription_item_details": {
                "proration": false,
                "proration_details": {
                  "credited_items": null
                },
                "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2",
                "invoice_item": null,
                "subscription_item": "si_WYEATreXM3iI6aCk7Gg2VTGd"
              },
              "type": "subscription_item_details"
            },
            "period": {
              "end": 1801778151,
              "start": 1799099751
            },
            "pretax_credit_amounts": [],
            "pricing": {
              "price_details": {
                "price": "price_DavSN8QoDlOBsfzYWHEc2y7U",
                "product": "prod_UDfsXDY3jghkje2vcGfEOOF7"
              },
              "type": "price_details",
              "unit_amount_decimal": "2000"
            },
            "quantity": 1,
            "quantity_decimal": "1",
            "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2",
            "subtotal": 2000,
            "taxes": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/invoices/in_U5n8wjYqvFNANMyBdc4dw9Bb/lines"
      },
      "livemode": false,
      "metadata": {},
      "next_payment_attempt": null,
      "number": "XVVRWWD1-0001",
      "on_behalf_of": null,
      "parent": {
        "quote_details": null,
        "subscription_details": {
          "metadata": {},
          "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2"
        },
        "type": "subscription_details"
      },
      "payment_settings": {
        "default_mandate": null,
        "payment_method_options": null,
        "payment_method_types": null
      },
      "period_end": 1799099751,
      "period_start": 1799099751,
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
        "finalized_at": 1799099751,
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
    "id": "req_UDn1J809YZ3d5O",
    "idempotency_key": null
  },
  "type": "invoice.finalized"
}', NULL, '2027-01-04 21:55:51.435+00', '2027-01-04 21:55:52.999+00');
INSERT INTO hookledger.events VALUES ('evt_gOybfftG8p77mhV7fcmAzKIe', 'invoice.finalized', 'snapshot', '', NULL, false, '2026-12-16.endive', NULL, 'in_qKTvqaLEaag2praWteruhfv1', 'invoice', 'in_qKTvqaLEaag2praWteruhfv1|invoice|', NULL, 'cus_9mIfhtOQwDGQQn', '2027-01-04 21:55:53+00', 'webhook', 'processed', NULL, '{
  "id": "evt_gOybfftG8p77mhV7fcmAzKIe",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099753,
  "data": {
    "object": {
      "id": "in_qKTvqaLEaag2praWteruhfv1",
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
      "created": 1799099753,
      "currency": "usd",
      "custom_fields": null,
      "customer": "cus_9mIfhtOQwDGQQn",
      "customer_account": null,
      "customer_address": null,
      "customer_email": "member@example.com",
      "customer_name": null,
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
      "effective_at": 1799099753,
      "ending_balance": 0,
      "footer": null,
      "from_invoice": null,
      "hosted_invoice_url": "https://invoice.stripe.com/i/acct_PkVKZktQQnUk7UIZ/test_pSIxrEgu8ZmseEO45JFtBKtyouuAYyUpGoJadYSnwdJCAsdJPKuMkDsnppRjGuOb",
      "invoice_pdf": "https://pay.stripe.com/invoice/acct_PkVKZktQQnUk7UIZ/test_pSIxrEgu8ZmseEO45JFtBKtyouuAYyUpGoJadYSnwdJCAsdJPKuMkDsnppRjGuOb/pdf",
      "issuer": {
        "type": "self"
      },
      "last_finalization_error": null,
      "latest_revision": null,
      "lines": {
        "object": "list",
        "data": [
          {
            "id": "il_cwjbmU5LUdWzbnYvucqzycnJ",
            "object": "line_item",
            "amount": 2000,
            "currency": "usd",
            "description": "1 × Team plan",
            "discount_amounts": [],
            "discountable": true,
            "discounts": [],
            "invoice": "in_qKTvqaLEaag2praWteruhfv1",
            "livemode": false,
            "metadata": {},
            "parent": {
              "invoice_item_details": null,
              "subscription_item_details": {
                "proration": false,
                "proration_details": {
                  "credited_items": null
                },
                "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2",
                "invoice_item": null,
                "subscription_item": "si_WYEATreXM3iI6aCk7Gg2VTGd"
              },
              "type": "subscription_item_details"
            },
            "period": {
              "end": 1801778153,
              "start": 1799099753
            },
            "pretax_credit_amounts": [],
            "pricing": {
              "price_details": {
                "price": "price_DavSN8QoDlOBsfzYWHEc2y7U",
                "product": "prod_UDfsXDY3jghkje2vcGfEOOF7"
              },
              "type": "price_details",
              "unit_amount_decimal": "2000"
            },
            "quantity": 1,
            "quantity_decimal": "1",
            "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2",
            "subtotal": 2000,
            "taxes": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/invoices/in_qKTvqaLEaag2praWteruhfv1/lines"
      },
      "livemode": false,
      "metadata": {},
      "next_payment_attempt": null,
      "number": "XVVRWWD1-0002",
      "on_behalf_of": null,
      "parent": {
        "quote_details": null,
        "subscription_details": {
          "metadata": {},
          "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2"
        },
        "type": "subscription_details"
      },
      "payment_settings": {
        "default_mandate": null,
        "payment_method_options": null,
        "payment_method_types": null
      },
      "period_end": 1799099753,
      "period_start": 1799099751,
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
        "finalized_at": 1799099753,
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
}', NULL, '2027-01-04 21:55:53.202+00', '2027-01-04 21:55:53.621+00');
INSERT INTO hookledger.events VALUES ('evt_3LcxzAhIWfgva4OYi0GbOJcF', 'invoice_payment.paid', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_UDn1J809YZ3d5O', 'inpay_tdNeE2wF7lHZmb0IfhQ1V6bj', 'invoice_payment', 'inpay_tdNeE2wF7lHZmb0IfhQ1V6bj|invoice_payment|', NULL, NULL, '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{
  "id": "evt_3LcxzAhIWfgva4OYi0GbOJcF",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099751,
  "data": {
    "object": {
      "id": "inpay_tdNeE2wF7lHZmb0IfhQ1V6bj",
      "object": "invoice_payment",
      "amount_paid": 2000,
      "amount_requested": 2000,
      "created": 1799099751,
      "currency": "usd",
      "invoice": "in_U5n8wjYqvFNANMyBdc4dw9Bb",
      "is_default": true,
      "livemode": false,
      "payment": {
        "payment_intent": "pi_mxae3ooQikArqWj2ouZa0pfc",
        "type": "payment_intent"
      },
      "status": "paid",
      "status_transitions": {
        "canceled_at": null,
        "paid_at": 1799099751
      }
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_UDn1J809YZ3d5O",
    "idempotency_key": null
  },
  "type": "invoice_payment.paid"
}', NULL, '2027-01-04 21:55:51.446+00', '2027-01-04 21:55:52.868+00');
INSERT INTO hookledger.events VALUES ('evt_asdjOVTkJukCwZ6KSdd96VrB', 'payment_intent.succeeded', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_UDn1J809YZ3d5O', 'pi_mxae3ooQikArqWj2ouZa0pfc', 'payment_intent', 'pi_mxae3ooQikArqWj2ouZa0pfc|payment_intent|', NULL, 'cus_9mIfhtOQwDGQQn', '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{"id":"evt_asdjOVTkJukCwZ6KSdd96VrB","object":"event","api_version":"2026-12-16.endive","created":1799099751,"data":{"object":{"id":"pi_mxae3ooQikArqWj2ouZa0pfc","object":"payment_intent","allowed_payment_method_types":null,"amount":2000,"amount_capturable":0,"amount_details":{"tip":{}},"amount_received":2000,"application":null,"application_fee_amount":null,"automatic_payment_methods":null,"canceled_at":null,"cancellation_reason":null,"capture_method":"automatic","confirmation_method":"automatic","created":1799099751,"currency":"usd","customer":"cus_9mIfhtOQwDGQQn","customer_account":null,"description":"Subscription update","excluded_payment_method_types":null,"last_payment_error":null,"latest_charge":"ch_3jZCGKxVTlObMeMLSpFqhaRt","livemode":false,"managed_payments":null,"metadata":{},"next_action":null,"on_behalf_of":null,"payment_method":"pm_j3FkrXaRCcLMoViggLrcl5A2","payment_method_configuration_details":null,"payment_method_options":{"card":{"installments":null,"mandate_options":null,"network":null,"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_record":null,"processing":null,"receipt_email":null,"review":null,"setup_future_usage":null,"shipping":null,"source":null,"statement_descriptor":null,"statement_descriptor_suffix":null,"status":"succeeded","transfer_data":null,"transfer_group":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_UDn1J809YZ3d5O","idempotency_key":null},"type":"payment_intent.succeeded"}', NULL, '2027-01-04 21:55:51.437+00', '2027-01-04 21:55:52.978+00');
INSERT INTO hookledger.events VALUES ('evt_bIWKkPCT8HV6eRBlM5eYi9Qk', 'invoice.paid', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_UDn1J809YZ3d5O', 'in_U5n8wjYqvFNANMyBdc4dw9Bb', 'invoice', 'in_U5n8wjYqvFNANMyBdc4dw9Bb|invoice|', NULL, 'cus_9mIfhtOQwDGQQn', '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{
  "id": "evt_bIWKkPCT8HV6eRBlM5eYi9Qk",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099751,
  "data": {
    "object": {
      "id": "in_U5n8wjYqvFNANMyBdc4dw9Bb",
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
      "created": 1799099751,
      "currency": "usd",
      "custom_fields": null,
      "customer": "cus_9mIfhtOQwDGQQn",
      "customer_account": null,
      "customer_address": null,
      "customer_email": "member@example.com",
      "customer_name": null,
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
      "effective_at": 1799099751,
      "ending_balance": 0,
      "footer": null,
      "from_invoice": null,
      "hosted_invoice_url": "https://invoice.stripe.com/i/acct_PkVKZktQQnUk7UIZ/test_F7TSV0818IH8JYEyByOm8v5r1ePFhqCdfsczWXgOweI5pqUx7RgO24zjkIqLzVxc",
      "invoice_pdf": "https://pay.stripe.com/invoice/acct_PkVKZktQQnUk7UIZ/test_F7TSV0818IH8JYEyByOm8v5r1ePFhqCdfsczWXgOweI5pqUx7RgO24zjkIqLzVxc/pdf",
      "issuer": {
        "type": "self"
      },
      "last_finalization_error": null,
      "latest_revision": null,
      "lines": {
        "object": "list",
        "data": [
          {
            "id": "il_JjbkvXJ0FqFAdKPJKWTFUvBu",
            "object": "line_item",
            "amount": 2000,
            "currency": "usd",
            "description": "1 × Team plan",
            "discount_amounts": [],
            "discountable": true,
            "discounts": [],
            "invoice": "in_U5n8wjYqvFNANMyBdc4dw9Bb",
            "livemode": false,
            "metadata": {},
            "parent": {
              "invoice_item_details": null,
              "subscription_item_details": {
                "proration": false,
                "proration_details": {
                  "credited_items": null
                },
                "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2",
                "invoice_item": null,
                "subscription_item": "si_WYEATreXM3iI6aCk7Gg2VTGd"
              },
              "type": "subscription_item_details"
            },
            "period": {
              "end": 1801778151,
              "start": 1799099751
            },
            "pretax_credit_amounts": [],
            "pricing": {
              "price_details": {
                "price": "price_DavSN8QoDlOBsfzYWHEc2y7U",
                "product": "prod_UDfsXDY3jghkje2vcGfEOOF7"
              },
              "type": "price_details",
              "unit_amount_decimal": "2000"
            },
            "quantity": 1,
            "quantity_decimal": "1",
            "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2",
            "subtotal": 2000,
            "taxes": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/invoices/in_U5n8wjYqvFNANMyBdc4dw9Bb/lines"
      },
      "livemode": false,
      "metadata": {},
      "next_payment_attempt": null,
      "number": "XVVRWWD1-0001",
      "on_behalf_of": null,
      "parent": {
        "quote_details": null,
        "subscription_details": {
          "metadata": {},
          "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2"
        },
        "type": "subscription_details"
      },
      "payment_settings": {
        "default_mandate": null,
        "payment_method_options": null,
        "payment_method_types": null
      },
      "period_end": 1799099751,
      "period_start": 1799099751,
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
        "finalized_at": 1799099751,
        "marked_uncollectible_at": null,
        "paid_at": 1799099751,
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
    "id": "req_UDn1J809YZ3d5O",
    "idempotency_key": null
  },
  "type": "invoice.paid"
}', NULL, '2027-01-04 21:55:51.44+00', '2027-01-04 21:55:53.055+00');
INSERT INTO hookledger.events VALUES ('evt_TtJYuaZiYiCtOSDPDnAZL4b8', 'invoice.payment_succeeded', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_UDn1J809YZ3d5O', 'in_U5n8wjYqvFNANMyBdc4dw9Bb', 'invoice', 'in_U5n8wjYqvFNANMyBdc4dw9Bb|invoice|', NULL, 'cus_9mIfhtOQwDGQQn', '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{
  "id": "evt_TtJYuaZiYiCtOSDPDnAZL4b8",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099751,
  "data": {
    "object": {
      "id": "in_U5n8wjYqvFNANMyBdc4dw9Bb",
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
      "created": 1799099751,
      "currency": "usd",
      "custom_fields": null,
      "customer": "cus_9mIfhtOQwDGQQn",
      "customer_account": null,
      "customer_address": null,
      "customer_email": "member@example.com",
      "customer_name": null,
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
      "effective_at": 1799099751,
      "ending_balance": 0,
      "footer": null,
      "from_invoice": null,
      "hosted_invoice_url": "https://invoice.stripe.com/i/acct_PkVKZktQQnUk7UIZ/test_F7TSV0818IH8JYEyByOm8v5r1ePFhqCdfsczWXgOweI5pqUx7RgO24zjkIqLzVxc",
      "invoice_pdf": "https://pay.stripe.com/invoice/acct_PkVKZktQQnUk7UIZ/test_F7TSV0818IH8JYEyByOm8v5r1ePFhqCdfsczWXgOweI5pqUx7RgO24zjkIqLzVxc/pdf",
      "issuer": {
        "type": "self"
      },
      "last_finalization_error": null,
      "latest_revision": null,
      "lines": {
        "object": "list",
        "data": [
          {
            "id": "il_JjbkvXJ0FqFAdKPJKWTFUvBu",
            "object": "line_item",
            "amount": 2000,
            "currency": "usd",
            "description": "1 × Team plan",
            "discount_amounts": [],
            "discountable": true,
            "discounts": [],
            "invoice": "in_U5n8wjYqvFNANMyBdc4dw9Bb",
            "livemode": false,
            "metadata": {},
            "parent": {
              "invoice_item_details": null,
              "subscription_item_details": {
                "proration": false,
                "proration_details": {
                  "credited_items": null
                },
                "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2",
                "invoice_item": null,
                "subscription_item": "si_WYEATreXM3iI6aCk7Gg2VTGd"
              },
              "type": "subscription_item_details"
            },
            "period": {
              "end": 1801778151,
              "start": 1799099751
            },
            "pretax_credit_amounts": [],
            "pricing": {
              "price_details": {
                "price": "price_DavSN8QoDlOBsfzYWHEc2y7U",
                "product": "prod_UDfsXDY3jghkje2vcGfEOOF7"
              },
              "type": "price_details",
              "unit_amount_decimal": "2000"
            },
            "quantity": 1,
            "quantity_decimal": "1",
            "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2",
            "subtotal": 2000,
            "taxes": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/invoices/in_U5n8wjYqvFNANMyBdc4dw9Bb/lines"
      },
      "livemode": false,
      "metadata": {},
      "next_payment_attempt": null,
      "number": "XVVRWWD1-0001",
      "on_behalf_of": null,
      "parent": {
        "quote_details": null,
        "subscription_details": {
          "metadata": {},
          "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2"
        },
        "type": "subscription_details"
      },
      "payment_settings": {
        "default_mandate": null,
        "payment_method_options": null,
        "payment_method_types": null
      },
      "period_end": 1799099751,
      "period_start": 1799099751,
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
        "finalized_at": 1799099751,
        "marked_uncollectible_at": null,
        "paid_at": 1799099751,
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
    "id": "req_UDn1J809YZ3d5O",
    "idempotency_key": null
  },
  "type": "invoice.payment_succeeded"
}', NULL, '2027-01-04 21:55:51.444+00', '2027-01-04 21:55:53.13+00');
INSERT INTO hookledger.events VALUES ('evt_WGuyop1zTC0hkzZivIlGhuQL', 'refund.created', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_xZNFa8XOgxjVS6', 're_EpnjhlmbXxxtqDZSOyut1vdG', 'refund', 're_EpnjhlmbXxxtqDZSOyut1vdG|refund|', NULL, NULL, '2027-01-04 21:55:57+00', 'webhook', 'processed', NULL, '{
  "id": "evt_WGuyop1zTC0hkzZivIlGhuQL",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099757,
  "data": {
    "object": {
      "id": "re_EpnjhlmbXxxtqDZSOyut1vdG",
      "object": "refund",
      "amount": 2000,
      "application": null,
      "balance_transaction": "txn_eeXjOB1u8tCJfAwgSPf7M6pc",
      "charge": "ch_qqfzTo8TB4AyLWOCA7GtVqC1",
      "created": 1799099757,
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
      "payment_intent": "pi_wXeRHuX3MSzZF8fUwBO28aeN",
      "payment_method": "pm_3UJtXyZ3xI5KmOLyI5Jk4BEP",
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
    "id": "req_xZNFa8XOgxjVS6",
    "idempotency_key": null
  },
  "type": "refund.created"
}', NULL, '2027-01-04 21:55:57.022+00', '2027-01-04 21:55:57.309+00');
INSERT INTO hookledger.events VALUES ('evt_JOO6mRaLDLDSI04VmxATiSys', 'checkout.session.completed', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_Vv4yU1MO3i74DD', 'cs_test_sYkvY3yKscsoQocXbjfxJgut', 'checkout.session', 'cs_test_sYkvY3yKscsoQocXbjfxJgut|checkout.session|', NULL, NULL, '2027-01-04 21:55:57+00', 'webhook', 'pending', NULL, '{"id":"evt_JOO6mRaLDLDSI04VmxATiSys","object":"event","api_version":"2026-12-16.endive","created":1799099757,"data":{"object":{"id":"cs_test_sYkvY3yKscsoQocXbjfxJgut","object":"checkout.session","adaptive_pricing":{"enabled":false},"after_expiration":null,"allow_promotion_codes":null,"allowed_payment_method_types":null,"amount_subtotal":2000,"amount_total":2000,"automatic_tax":{"enabled":false,"liability":null,"provider":null,"status":null},"billing_address_collection":null,"cancel_url":"https://example.com/cart","client_reference_id":null,"collected_information":null,"consent":null,"consent_collection":null,"created":1799099757,"currency":"usd","currency_conversion":null,"custom_fields":[],"custom_text":{"after_submit":null,"shipping_address":null,"submit":null,"terms_of_service_acceptance":null},"customer":null,"customer_account":null,"customer_creation":"if_required","customer_details":{"address":{"city":null,"country":null,"line1":null,"line2":null,"postal_code":null,"state":null},"email":"guest@example.com","name":null,"phone":null,"tax_exempt":"none","tax_ids":[]},"customer_email":null,"discounts":[],"expires_at":1799186157,"integration_identifier":null,"invoice":null,"invoice_creation":{"enabled":false,"invoice_data":{"metadata":{}}},"livemode":false,"locale":null,"managed_payments":null,"metadata":{},"mode":"payment","origin_context":null,"payment_intent":"pi_7vnHSC5RvB58UuukQLAnO6xx","payment_link":null,"payment_method_collection":"if_required","payment_method_configuration_details":null,"payment_method_options":{"card":{"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_status":"paid","permissions":null,"phone_number_collection":{"enabled":false},"recovered_from":null,"saved_payment_method_options":null,"setup_intent":null,"shipping_address_collection":null,"shipping_cost":null,"shipping_options":[],"status":"complete","submit_type":null,"subscription":null,"success_url":"https://example.com/thanks","total_details":{"amount_discount":0,"amount_shipping":0,"amount_tax":0},"ui_mode":"hosted_page","url":null,"wallet_options":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_Vv4yU1MO3i74DD","idempotency_key":null},"type":"checkout.session.completed"}', NULL, '2027-01-04 21:55:57.367+00', NULL);
INSERT INTO hookledger.events VALUES ('evt_dHeY456vYDdQOUouw0Vqepal', 'customer.created', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_flCaGjgzsRYxcf', 'cus_1nrbgs8pcoDVd6', 'customer', 'cus_1nrbgs8pcoDVd6|customer|', NULL, 'cus_1nrbgs8pcoDVd6', '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{
  "id": "evt_dHeY456vYDdQOUouw0Vqepal",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099751,
  "data": {
    "object": {
      "id": "cus_1nrbgs8pcoDVd6",
      "object": "customer",
      "address": null,
      "balance": 0,
      "created": 1799099751,
      "currency": null,
      "customer_account": null,
      "default_source": null,
      "delinquent": false,
      "description": null,
      "discount": null,
      "email": "cibaj2ir@example.com",
      "invoice_prefix": "CIBAJ2IR",
      "invoice_settings": {
        "custom_fields": null,
        "default_payment_method": null,
        "footer": null,
        "rendering_options": null
      },
      "livemode": false,
      "metadata": {},
      "name": null,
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
    "id": "req_flCaGjgzsRYxcf",
    "idempotency_key": null
  },
  "type": "customer.created"
}', NULL, '2027-01-04 21:55:51.458+00', '2027-01-04 21:55:52.78+00');
INSERT INTO hookledger.events VALUES ('evt_R1Z0EjxhVyMDwzHDctvDT7FN', 'payment_intent.succeeded', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_ICOGVTWKJYrIql', 'pi_qtSHtXv0OsTBSESqlGEWv4ge', 'payment_intent', 'pi_qtSHtXv0OsTBSESqlGEWv4ge|payment_intent|', NULL, 'cus_cO90M7O1xMQ7XI', '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{"id":"evt_R1Z0EjxhVyMDwzHDctvDT7FN","object":"event","api_version":"2026-12-16.endive","created":1799099751,"data":{"object":{"id":"pi_qtSHtXv0OsTBSESqlGEWv4ge","object":"payment_intent","allowed_payment_method_types":null,"amount":2000,"amount_capturable":0,"amount_details":{"tip":{}},"amount_received":2000,"application":null,"application_fee_amount":null,"automatic_payment_methods":null,"canceled_at":null,"cancellation_reason":null,"capture_method":"automatic","confirmation_method":"automatic","created":1799099751,"currency":"usd","customer":"cus_cO90M7O1xMQ7XI","customer_account":null,"description":null,"excluded_payment_method_types":null,"last_payment_error":null,"latest_charge":"ch_TkHaug45rPRVDLOIcZRYZ2iq","livemode":false,"managed_payments":null,"metadata":{},"next_action":null,"on_behalf_of":null,"payment_method":"pm_CG8PlvruZofUOrrX7zqZNsnO","payment_method_configuration_details":null,"payment_method_options":{"card":{"installments":null,"mandate_options":null,"network":null,"request_three_d_secure":null}},"payment_method_types":["card"],"payment_record":null,"processing":null,"receipt_email":null,"review":null,"setup_future_usage":null,"shipping":null,"source":null,"statement_descriptor":null,"statement_descriptor_suffix":null,"status":"succeeded","transfer_data":null,"transfer_group":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_ICOGVTWKJYrIql","idempotency_key":null},"type":"payment_intent.succeeded"}', NULL, '2027-01-04 21:55:51.454+00', '2027-01-04 21:55:52.999+00');
INSERT INTO hookledger.events VALUES ('evt_mqh8oOYaDKMYg9YdVxI1GYmZ', 'payment_intent.created', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_flCaGjgzsRYxcf', 'pi_oS6WMOz3c6OJTLRQiegjTNx9', 'payment_intent', 'pi_oS6WMOz3c6OJTLRQiegjTNx9|payment_intent|', NULL, 'cus_1nrbgs8pcoDVd6', '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{"id":"evt_mqh8oOYaDKMYg9YdVxI1GYmZ","object":"event","api_version":"2026-12-16.endive","created":1799099751,"data":{"object":{"id":"pi_oS6WMOz3c6OJTLRQiegjTNx9","object":"payment_intent","allowed_payment_method_types":null,"amount":2000,"amount_capturable":0,"amount_details":{"tip":{}},"amount_received":0,"application":null,"application_fee_amount":null,"automatic_payment_methods":null,"canceled_at":null,"cancellation_reason":null,"capture_method":"automatic","confirmation_method":"automatic","created":1799099751,"currency":"usd","customer":"cus_1nrbgs8pcoDVd6","customer_account":null,"description":null,"excluded_payment_method_types":null,"last_payment_error":null,"latest_charge":null,"livemode":false,"managed_payments":null,"metadata":{},"next_action":null,"on_behalf_of":null,"payment_method":null,"payment_method_configuration_details":null,"payment_method_options":{"card":{"installments":null,"mandate_options":null,"network":null,"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_record":null,"processing":null,"receipt_email":null,"review":null,"setup_future_usage":null,"shipping":null,"source":null,"statement_descriptor":null,"statement_descriptor_suffix":null,"status":"requires_payment_method","transfer_data":null,"transfer_group":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_flCaGjgzsRYxcf","idempotency_key":null},"type":"payment_intent.created"}', NULL, '2027-01-04 21:55:51.459+00', '2027-01-04 21:55:52.868+00');
INSERT INTO hookledger.events VALUES ('evt_HVrrWF2bClokkR1Vs33ucPeE', 'invoice.created', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_flCaGjgzsRYxcf', 'in_WVA4uTgUaubj4jDllzT3ZKmg', 'invoice', 'in_WVA4uTgUaubj4jDllzT3ZKmg|invoice|', NULL, 'cus_1nrbgs8pcoDVd6', '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{
  "id": "evt_HVrrWF2bClokkR1Vs33ucPeE",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099751,
  "data": {
    "object": {
      "id": "in_WVA4uTgUaubj4jDllzT3ZKmg",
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
      "auto_advance": false,
      "automatic_tax": {
        "disabled_reason": null,
        "enabled": false,
        "liability": null,
        "provider": null,
        "status": null
      },
      "automatically_finalizes_at": null,
      "billing_reason": "manual",
      "collection_method": "charge_automatically",
      "created": 1799099751,
      "currency": "usd",
      "custom_fields": null,
      "customer": "cus_1nrbgs8pcoDVd6",
      "customer_account": null,
      "customer_address": null,
      "customer_email": "cibaj2ir@example.com",
      "customer_name": null,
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
            "id": "il_7hVlEYqnsF7HHcDlGUAHYYTU",
            "object": "line_item",
            "amount": 2000,
            "currency": "usd",
            "description": "1 × Team plan",
            "discount_amounts": [],
            "discountable": true,
            "discounts": [],
            "invoice": "in_WVA4uTgUaubj4jDllzT3ZKmg",
            "livemode": false,
            "metadata": {},
            "parent": {
              "invoice_item_details": {
                "proration": false,
                "proration_details": {
                  "credited_items": null
                },
                "subscription": null,
                "invoice_item": "ii_vswp8BXzprNGgzyPjpBUML65"
              },
              "subscription_item_details": null,
              "type": "invoice_item_details"
            },
            "period": {
              "end": 1799099751,
              "start": 1799099751
            },
            "pretax_credit_amounts": [],
            "pricing": {
              "price_details": {
                "price": "price_cxsui9IFFVCKjiPiprIgM14j",
                "product": "prod_UDfsXDY3jghkje2vcGfEOOF7"
              },
              "type": "price_details",
              "unit_amount_decimal": "2000"
            },
            "quantity": 1,
            "quantity_decimal": "1",
            "subscription": null,
            "subtotal": 2000,
            "taxes": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/invoices/in_WVA4uTgUaubj4jDllzT3ZKmg/lines"
      },
      "livemode": false,
      "metadata": {},
      "next_payment_attempt": null,
      "number": null,
      "on_behalf_of": null,
      "parent": null,
      "payment_settings": {
        "default_mandate": null,
        "payment_method_options": null,
        "payment_method_types": null
      },
      "period_end": 1799099751,
      "period_start": 1799099751,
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
    "id": "req_flCaGjgzsRYxcf",
    "idempotency_key": null
  },
  "type": "invoice.created"
}', NULL, '2027-01-04 21:55:51.465+00', '2027-01-04 21:55:52.868+00');
INSERT INTO hookledger.events VALUES ('evt_U9KpURwTPaoJtn55uI0o26md', 'payment_intent.succeeded', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_flCaGjgzsRYxcf', 'pi_oS6WMOz3c6OJTLRQiegjTNx9', 'payment_intent', 'pi_oS6WMOz3c6OJTLRQiegjTNx9|payment_intent|', NULL, 'cus_1nrbgs8pcoDVd6', '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{"id":"evt_U9KpURwTPaoJtn55uI0o26md","object":"event","api_version":"2026-12-16.endive","created":1799099751,"data":{"object":{"id":"pi_oS6WMOz3c6OJTLRQiegjTNx9","object":"payment_intent","allowed_payment_method_types":null,"amount":2000,"amount_capturable":0,"amount_details":{"tip":{}},"amount_received":2000,"application":null,"application_fee_amount":null,"automatic_payment_methods":null,"canceled_at":null,"cancellation_reason":null,"capture_method":"automatic","confirmation_method":"automatic","created":1799099751,"currency":"usd","customer":"cus_1nrbgs8pcoDVd6","customer_account":null,"description":null,"excluded_payment_method_types":null,"last_payment_error":null,"latest_charge":"ch_dAHtfO9yE0sZ5Kc1h0z0ZobA","livemode":false,"managed_payments":null,"metadata":{},"next_action":null,"on_behalf_of":null,"payment_method":"pm_nJXlIERJo8TVfNLcBfW8BWlh","payment_method_configuration_details":null,"payment_method_options":{"card":{"installments":null,"mandate_options":null,"network":null,"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_record":null,"processing":null,"receipt_email":null,"review":null,"setup_future_usage":null,"shipping":null,"source":null,"statement_descriptor":null,"statement_descriptor_suffix":null,"status":"succeeded","transfer_data":null,"transfer_group":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_flCaGjgzsRYxcf","idempotency_key":null},"type":"payment_intent.succeeded"}', NULL, '2027-01-04 21:55:51.465+00', '2027-01-04 21:55:52.999+00');
INSERT INTO hookledger.events VALUES ('evt_om0HjTPPVHetxcbidePzY3go', 'invoice.finalized', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_flCaGjgzsRYxcf', 'in_WVA4uTgUaubj4jDllzT3ZKmg', 'invoice', 'in_WVA4uTgUaubj4jDllzT3ZKmg|invoice|', NULL, 'cus_1nrbgs8pcoDVd6', '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{
  "id": "evt_om0HjTPPVHetxcbidePzY3go",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099751,
  "data": {
    "object": {
      "id": "in_WVA4uTgUaubj4jDllzT3ZKmg",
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
      "auto_advance": false,
      "automatic_tax": {
        "disabled_reason": null,
        "enabled": false,
        "liability": null,
        "provider": null,
        "status": null
      },
      "automatically_finalizes_at": null,
      "billing_reason": "manual",
      "collection_method": "charge_automatically",
      "created": 1799099751,
      "currency": "usd",
      "custom_fields": null,
      "customer": "cus_1nrbgs8pcoDVd6",
      "customer_account": null,
      "customer_address": null,
      "customer_email": "cibaj2ir@example.com",
      "customer_name": null,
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
      "effective_at": 1799099751,
      "ending_balance": 0,
      "footer": null,
      "from_invoice": null,
      "hosted_invoice_url": "https://invoice.stripe.com/i/acct_PkVKZktQQnUk7UIZ/test_C5jETEt2mhXQLv44Y2HwEPfRb4Ed7aIb14eBcUJwC633je7WmzAtdJMGYkvzBLzo",
      "invoice_pdf": "https://pay.stripe.com/invoice/acct_PkVKZktQQnUk7UIZ/test_C5jETEt2mhXQLv44Y2HwEPfRb4Ed7aIb14eBcUJwC633je7WmzAtdJMGYkvzBLzo/pdf",
      "issuer": {
        "type": "self"
      },
      "last_finalization_error": null,
      "latest_revision": null,
      "lines": {
        "object": "list",
        "data": [
          {
            "id": "il_7hVlEYqnsF7HHcDlGUAHYYTU",
            "object": "line_item",
            "amount": 2000,
            "currency": "usd",
            "description": "1 × Team plan",
            "discount_amounts": [],
            "discountable": true,
            "discounts": [],
            "invoice": "in_WVA4uTgUaubj4jDllzT3ZKmg",
            "livemode": false,
            "metadata": {},
            "parent": {
              "invoice_item_details": {
                "proration": false,
                "proration_details": {
                  "credited_items": null
                },
                "subscription": null,
                "invoice_item": "ii_vswp8BXzprNGgzyPjpBUML65"
              },
              "subscription_item_details": null,
              "type": "invoice_item_details"
            },
            "period": {
              "end": 1799099751,
              "start": 1799099751
            },
            "pretax_credit_amounts": [],
            "pricing": {
              "price_details": {
                "price": "price_cxsui9IFFVCKjiPiprIgM14j",
                "product": "prod_UDfsXDY3jghkje2vcGfEOOF7"
              },
              "type": "price_details",
              "unit_amount_decimal": "2000"
            },
            "quantity": 1,
            "quantity_decimal": "1",
            "subscription": null,
            "subtotal": 2000,
            "taxes": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/invoices/in_WVA4uTgUaubj4jDllzT3ZKmg/lines"
      },
      "livemode": false,
      "metadata": {},
      "next_payment_attempt": null,
      "number": "CIBAJ2IR-0001",
      "on_behalf_of": null,
      "parent": null,
      "payment_settings": {
        "default_mandate": null,
        "payment_method_options": null,
        "payment_method_types": null
      },
      "period_end": 1799099751,
      "period_start": 1799099751,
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
        "finalized_at": 1799099751,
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
    "id": "req_flCaGjgzsRYxcf",
    "idempotency_key": null
  },
  "type": "invoice.finalized"
}', NULL, '2027-01-04 21:55:51.468+00', '2027-01-04 21:55:52.999+00');
INSERT INTO hookledger.events VALUES ('evt_6OtMnmDLczYEQLDPyW4SBUMt', 'invoice.paid', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_flCaGjgzsRYxcf', 'in_WVA4uTgUaubj4jDllzT3ZKmg', 'invoice', 'in_WVA4uTgUaubj4jDllzT3ZKmg|invoice|', NULL, 'cus_1nrbgs8pcoDVd6', '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{
  "id": "evt_6OtMnmDLczYEQLDPyW4SBUMt",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099751,
  "data": {
    "object": {
      "id": "in_WVA4uTgUaubj4jDllzT3ZKmg",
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
      "billing_reason": "manual",
      "collection_method": "charge_automatically",
      "created": 1799099751,
      "currency": "usd",
      "custom_fields": null,
      "customer": "cus_1nrbgs8pcoDVd6",
      "customer_account": null,
      "customer_address": null,
      "customer_email": "cibaj2ir@example.com",
      "customer_name": null,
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
      "effective_at": 1799099751,
      "ending_balance": 0,
      "footer": null,
      "from_invoice": null,
      "hosted_invoice_url": "https://invoice.stripe.com/i/acct_PkVKZktQQnUk7UIZ/test_C5jETEt2mhXQLv44Y2HwEPfRb4Ed7aIb14eBcUJwC633je7WmzAtdJMGYkvzBLzo",
      "invoice_pdf": "https://pay.stripe.com/invoice/acct_PkVKZktQQnUk7UIZ/test_C5jETEt2mhXQLv44Y2HwEPfRb4Ed7aIb14eBcUJwC633je7WmzAtdJMGYkvzBLzo/pdf",
      "issuer": {
        "type": "self"
      },
      "last_finalization_error": null,
      "latest_revision": null,
      "lines": {
        "object": "list",
        "data": [
          {
            "id": "il_7hVlEYqnsF7HHcDlGUAHYYTU",
            "object": "line_item",
            "amount": 2000,
            "currency": "usd",
            "description": "1 × Team plan",
            "discount_amounts": [],
            "discountable": true,
            "discounts": [],
            "invoice": "in_WVA4uTgUaubj4jDllzT3ZKmg",
            "livemode": false,
            "metadata": {},
            "parent": {
              "invoice_item_details": {
                "proration": false,
                "proration_details": {
                  "credited_items": null
                },
                "subscription": null,
                "invoice_item": "ii_vswp8BXzprNGgzyPjpBUML65"
              },
              "subscription_item_details": null,
              "type": "invoice_item_details"
            },
            "period": {
              "end": 1799099751,
              "start": 1799099751
            },
            "pretax_credit_amounts": [],
            "pricing": {
              "price_details": {
                "price": "price_cxsui9IFFVCKjiPiprIgM14j",
                "product": "prod_UDfsXDY3jghkje2vcGfEOOF7"
              },
              "type": "price_details",
              "unit_amount_decimal": "2000"
            },
            "quantity": 1,
            "quantity_decimal": "1",
            "subscription": null,
            "subtotal": 2000,
            "taxes": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/invoices/in_WVA4uTgUaubj4jDllzT3ZKmg/lines"
      },
      "livemode": false,
      "metadata": {},
      "next_payment_attempt": null,
      "number": "CIBAJ2IR-0001",
      "on_behalf_of": null,
      "parent": null,
      "payment_settings": {
        "default_mandate": null,
        "payment_method_options": null,
        "payment_method_types": null
      },
      "period_end": 1799099751,
      "period_start": 1799099751,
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
        "finalized_at": 1799099751,
        "marked_uncollectible_at": null,
        "paid_at": 1799099751,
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
    "id": "req_flCaGjgzsRYxcf",
    "idempotency_key": null
  },
  "type": "invoice.paid"
}', NULL, '2027-01-04 21:55:51.473+00', '2027-01-04 21:55:53.072+00');
INSERT INTO hookledger.events VALUES ('evt_FtzNWjL7qbeHyMrgXZEM3lMl', 'invoice.payment_succeeded', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_flCaGjgzsRYxcf', 'in_WVA4uTgUaubj4jDllzT3ZKmg', 'invoice', 'in_WVA4uTgUaubj4jDllzT3ZKmg|invoice|', NULL, 'cus_1nrbgs8pcoDVd6', '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{
  "id": "evt_FtzNWjL7qbeHyMrgXZEM3lMl",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099751,
  "data": {
    "object": {
      "id": "in_WVA4uTgUaubj4jDllzT3ZKmg",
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
      "billing_reason": "manual",
      "collection_method": "charge_automatically",
      "created": 1799099751,
      "currency": "usd",
      "custom_fields": null,
      "customer": "cus_1nrbgs8pcoDVd6",
      "customer_account": null,
      "customer_address": null,
      "customer_email": "cibaj2ir@example.com",
      "customer_name": null,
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
      "effective_at": 1799099751,
      "ending_balance": 0,
      "footer": null,
      "from_invoice": null,
      "hosted_invoice_url": "https://invoice.stripe.com/i/acct_PkVKZktQQnUk7UIZ/test_C5jETEt2mhXQLv44Y2HwEPfRb4Ed7aIb14eBcUJwC633je7WmzAtdJMGYkvzBLzo",
      "invoice_pdf": "https://pay.stripe.com/invoice/acct_PkVKZktQQnUk7UIZ/test_C5jETEt2mhXQLv44Y2HwEPfRb4Ed7aIb14eBcUJwC633je7WmzAtdJMGYkvzBLzo/pdf",
      "issuer": {
        "type": "self"
      },
      "last_finalization_error": null,
      "latest_revision": null,
      "lines": {
        "object": "list",
        "data": [
          {
            "id": "il_7hVlEYqnsF7HHcDlGUAHYYTU",
            "object": "line_item",
            "amount": 2000,
            "currency": "usd",
            "description": "1 × Team plan",
            "discount_amounts": [],
            "discountable": true,
            "discounts": [],
            "invoice": "in_WVA4uTgUaubj4jDllzT3ZKmg",
            "livemode": false,
            "metadata": {},
            "parent": {
              "invoice_item_details": {
                "proration": false,
                "proration_details": {
                  "credited_items": null
                },
                "subscription": null,
                "invoice_item": "ii_vswp8BXzprNGgzyPjpBUML65"
              },
              "subscription_item_details": null,
              "type": "invoice_item_details"
            },
            "period": {
              "end": 1799099751,
              "start": 1799099751
            },
            "pretax_credit_amounts": [],
            "pricing": {
              "price_details": {
                "price": "price_cxsui9IFFVCKjiPiprIgM14j",
                "product": "prod_UDfsXDY3jghkje2vcGfEOOF7"
              },
              "type": "price_details",
              "unit_amount_decimal": "2000"
            },
            "quantity": 1,
            "quantity_decimal": "1",
            "subscription": null,
            "subtotal": 2000,
            "taxes": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/invoices/in_WVA4uTgUaubj4jDllzT3ZKmg/lines"
      },
      "livemode": false,
      "metadata": {},
      "next_payment_attempt": null,
      "number": "CIBAJ2IR-0001",
      "on_behalf_of": null,
      "parent": null,
      "payment_settings": {
        "default_mandate": null,
        "payment_method_options": null,
        "payment_method_types": null
      },
      "period_end": 1799099751,
      "period_start": 1799099751,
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
        "finalized_at": 1799099751,
        "marked_uncollectible_at": null,
        "paid_at": 1799099751,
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
    "id": "req_flCaGjgzsRYxcf",
    "idempotency_key": null
  },
  "type": "invoice.payment_succeeded"
}', NULL, '2027-01-04 21:55:51.479+00', '2027-01-04 21:55:53.151+00');
INSERT INTO hookledger.events VALUES ('evt_wX62y9RSngyngzNoB4zIQTNt', 'payment_intent.created', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_7zrGyNwq5OYgWc', 'pi_wXeRHuX3MSzZF8fUwBO28aeN', 'payment_intent', 'pi_wXeRHuX3MSzZF8fUwBO28aeN|payment_intent|', NULL, NULL, '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{"id":"evt_wX62y9RSngyngzNoB4zIQTNt","object":"event","api_version":"2026-12-16.endive","created":1799099751,"data":{"object":{"id":"pi_wXeRHuX3MSzZF8fUwBO28aeN","object":"payment_intent","allowed_payment_method_types":null,"amount":2000,"amount_capturable":0,"amount_details":{"tip":{}},"amount_received":0,"application":null,"application_fee_amount":null,"automatic_payment_methods":null,"canceled_at":null,"cancellation_reason":null,"capture_method":"automatic","confirmation_method":"automatic","created":1799099751,"currency":"usd","customer":null,"customer_account":null,"description":null,"excluded_payment_method_types":null,"last_payment_error":null,"latest_charge":null,"livemode":false,"managed_payments":null,"metadata":{},"next_action":null,"on_behalf_of":null,"payment_method":null,"payment_method_configuration_details":null,"payment_method_options":{"card":{"installments":null,"mandate_options":null,"network":null,"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_record":null,"processing":null,"receipt_email":null,"review":null,"setup_future_usage":null,"shipping":null,"source":null,"statement_descriptor":null,"statement_descriptor_suffix":null,"status":"requires_payment_method","transfer_data":null,"transfer_group":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_7zrGyNwq5OYgWc","idempotency_key":null},"type":"payment_intent.created"}', NULL, '2027-01-04 21:55:51.482+00', '2027-01-04 21:55:52.868+00');
INSERT INTO hookledger.events VALUES ('evt_bamayzfS2wrEoH5tDlCOvPbA', 'payment_intent.succeeded', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_7zrGyNwq5OYgWc', 'pi_wXeRHuX3MSzZF8fUwBO28aeN', 'payment_intent', 'pi_wXeRHuX3MSzZF8fUwBO28aeN|payment_intent|', NULL, NULL, '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{"id":"evt_bamayzfS2wrEoH5tDlCOvPbA","object":"event","api_version":"2026-12-16.endive","created":1799099751,"data":{"object":{"id":"pi_wXeRHuX3MSzZF8fUwBO28aeN","object":"payment_intent","allowed_payment_method_types":null,"amount":2000,"amount_capturable":0,"amount_details":{"tip":{}},"amount_received":2000,"application":null,"application_fee_amount":null,"automatic_payment_methods":null,"canceled_at":null,"cancellation_reason":null,"capture_method":"automatic","confirmation_method":"automatic","created":1799099751,"currency":"usd","customer":null,"customer_account":null,"description":null,"excluded_payment_method_types":null,"last_payment_error":null,"latest_charge":"ch_qqfzTo8TB4AyLWOCA7GtVqC1","livemode":false,"managed_payments":null,"metadata":{},"next_action":null,"on_behalf_of":null,"payment_method":"pm_3UJtXyZ3xI5KmOLyI5Jk4BEP","payment_method_configuration_details":null,"payment_method_options":{"card":{"installments":null,"mandate_options":null,"network":null,"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_record":null,"processing":null,"receipt_email":null,"review":null,"setup_future_usage":null,"shipping":null,"source":null,"statement_descriptor":null,"statement_descriptor_suffix":null,"status":"succeeded","transfer_data":null,"transfer_group":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_7zrGyNwq5OYgWc","idempotency_key":null},"type":"payment_intent.succeeded"}', NULL, '2027-01-04 21:55:51.483+00', '2027-01-04 21:55:52.999+00');
INSERT INTO hookledger.events VALUES ('evt_7zKmoFDDj9cO7QwH543qniBJ', 'charge.succeeded', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_UDn1J809YZ3d5O', 'ch_3jZCGKxVTlObMeMLSpFqhaRt', 'charge', 'ch_3jZCGKxVTlObMeMLSpFqhaRt|charge|', NULL, 'cus_9mIfhtOQwDGQQn', '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{
  "id": "evt_7zKmoFDDj9cO7QwH543qniBJ",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099751,
  "data": {
    "object": {
      "id": "ch_3jZCGKxVTlObMeMLSpFqhaRt",
      "object": "charge",
      "amount": 2000,
      "amount_captured": 2000,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": "txn_B4vzYr1qw8zo5TSpWClMXQ8F",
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
      "created": 1799099751,
      "currency": "usd",
      "customer": "cus_9mIfhtOQwDGQQn",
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
      "payment_intent": "pi_mxae3ooQikArqWj2ouZa0pfc",
      "payment_method": "pm_j3FkrXaRCcLMoViggLrcl5A2",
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
          "wallet": null,
          "authorization_code": null,
          "installments": null,
          "mandate": null,
          "three_d_secure": null,
          "network": "visa",
          "network_token": {
            "used": false
          },
          "regulated_status": "unregulated"
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "receipt_url": "https://pay.stripe.com/receipts/payment/svjVoNzX6ue8uZFgcXLPquu2Z3bNpOgNCFqavPA0aYKibzsglkzjEKheudoMsYET",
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
    "id": "req_UDn1J809YZ3d5O",
    "idempotency_key": null
  },
  "type": "charge.succeeded"
}', NULL, '2027-01-04 21:55:51.436+00', '2027-01-04 21:55:52.742+00');
INSERT INTO hookledger.events VALUES ('evt_5Ktl59xNJtHBFxVuHAIvOT8n', 'invoice.created', 'snapshot', '', NULL, false, '2026-12-16.endive', NULL, 'in_qKTvqaLEaag2praWteruhfv1', 'invoice', 'in_qKTvqaLEaag2praWteruhfv1|invoice|', NULL, 'cus_9mIfhtOQwDGQQn', '2027-01-04 21:55:53+00', 'webhook', 'processed', NULL, '{
  "id": "evt_5Ktl59xNJtHBFxVuHAIvOT8n",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099753,
  "data": {
    "object": {
      "id": "in_qKTvqaLEaag2praWteruhfv1",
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
      "created": 1799099753,
      "currency": "usd",
      "custom_fields": null,
      "customer": "cus_9mIfhtOQwDGQQn",
      "customer_account": null,
      "customer_address": null,
      "customer_email": "member@example.com",
      "customer_name": null,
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
            "id": "il_cwjbmU5LUdWzbnYvucqzycnJ",
            "object": "line_item",
            "amount": 2000,
            "currency": "usd",
            "description": "1 × Team plan",
            "discount_amounts": [],
            "discountable": true,
            "discounts": [],
            "invoice": "in_qKTvqaLEaag2praWteruhfv1",
            "livemode": false,
            "metadata": {},
            "parent": {
              "invoice_item_details": null,
              "subscription_item_details": {
                "proration": false,
                "proration_details": {
                  "credited_items": null
                },
                "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2",
                "invoice_item": null,
                "subscription_item": "si_WYEATreXM3iI6aCk7Gg2VTGd"
              },
              "type": "subscription_item_details"
            },
            "period": {
              "end": 1801778153,
              "start": 1799099753
            },
            "pretax_credit_amounts": [],
            "pricing": {
              "price_details": {
                "price": "price_DavSN8QoDlOBsfzYWHEc2y7U",
                "product": "prod_UDfsXDY3jghkje2vcGfEOOF7"
              },
              "type": "price_details",
              "unit_amount_decimal": "2000"
            },
            "quantity": 1,
            "quantity_decimal": "1",
            "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2",
            "subtotal": 2000,
            "taxes": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/invoices/in_qKTvqaLEaag2praWteruhfv1/lines"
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
          "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2"
        },
        "type": "subscription_details"
      },
      "payment_settings": {
        "default_mandate": null,
        "payment_method_options": null,
        "payment_method_types": null
      },
      "period_end": 1799099753,
      "period_start": 1799099751,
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
}', NULL, '2027-01-04 21:55:53.195+00', '2027-01-04 21:55:53.576+00');
INSERT INTO hookledger.events VALUES ('evt_z29Rr66U9M0KoaxK0UVGJS8U', 'charge.succeeded', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_ICOGVTWKJYrIql', 'ch_TkHaug45rPRVDLOIcZRYZ2iq', 'charge', 'ch_TkHaug45rPRVDLOIcZRYZ2iq|charge|', NULL, 'cus_cO90M7O1xMQ7XI', '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{"id":"evt_z29Rr66U9M0KoaxK0UVGJS8U","object":"event","api_version":"2026-12-16.endive","created":1799099751,"data":{"object":{"id":"ch_TkHaug45rPRVDLOIcZRYZ2iq","object":"charge","amount":2000,"amount_captured":2000,"amount_refunded":0,"application":null,"application_fee":null,"application_fee_amount":null,"balance_transaction":"txn_7riFZPnyznJY16bIX1G6dRyE","billing_details":{"address":{"city":null,"country":null,"line1":null,"line2":null,"postal_code":null,"state":null},"email":null,"name":null,"phone":null,"tax_id":null},"calculated_statement_descriptor":null,"captured":true,"created":1799099751,"currency":"usd","customer":"cus_cO90M7O1xMQ7XI","description":null,"disputed":false,"failure_balance_transaction":null,"failure_code":null,"failure_message":null,"fraud_details":{},"livemode":false,"metadata":{},"on_behalf_of":null,"outcome":{"advice_code":null,"network_advice_code":null,"network_decline_code":null,"reason":null,"network_status":"approved_by_network","risk_level":null,"risk_score":12,"seller_message":null,"type":"authorized"},"paid":true,"payment_intent":"pi_qtSHtXv0OsTBSESqlGEWv4ge","payment_method":"pm_CG8PlvruZofUOrrX7zqZNsnO","payment_method_details":{"card":{"brand":null,"checks":{"address_line1_check":null,"address_postal_code_check":null,"cvc_check":null},"country":null,"exp_month":null,"exp_year":null,"fingerprint":null,"funding":null,"last4":null,"wallet":null,"authorization_code":null,"installments":null,"mandate":null,"three_d_secure":null,"network":null,"network_token":{"used":false},"regulated_status":"unregulated"},"type":"card"},"receipt_email":null,"receipt_number":null,"receipt_url":null,"refunded":false,"review":null,"shipping":null,"source":null,"source_transfer":null,"statement_descriptor":null,"statement_descriptor_suffix":null,"status":"succeeded","transfer_data":null,"transfer_group":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_ICOGVTWKJYrIql","idempotency_key":null},"type":"charge.succeeded"}', NULL, '2027-01-04 21:55:51.452+00', '2027-01-04 21:55:52.779+00');
INSERT INTO hookledger.events VALUES ('evt_tTsnpCXKO8LBV1iAad5NdT3m', 'charge.succeeded', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_flCaGjgzsRYxcf', 'ch_dAHtfO9yE0sZ5Kc1h0z0ZobA', 'charge', 'ch_dAHtfO9yE0sZ5Kc1h0z0ZobA|charge|', NULL, 'cus_1nrbgs8pcoDVd6', '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{
  "id": "evt_tTsnpCXKO8LBV1iAad5NdT3m",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099751,
  "data": {
    "object": {
      "id": "ch_dAHtfO9yE0sZ5Kc1h0z0ZobA",
      "object": "charge",
      "amount": 2000,
      "amount_captured": 2000,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": "txn_vtJo27TGhpdU32GC238O0Ilj",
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
      "created": 1799099751,
      "currency": "usd",
      "customer": "cus_1nrbgs8pcoDVd6",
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
      "payment_intent": "pi_oS6WMOz3c6OJTLRQiegjTNx9",
      "payment_method": "pm_nJXlIERJo8TVfNLcBfW8BWlh",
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
          "wallet": null,
          "authorization_code": null,
          "installments": null,
          "mandate": null,
          "three_d_secure": null,
          "network": "visa",
          "network_token": {
            "used": false
          },
          "regulated_status": "unregulated"
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "receipt_url": "https://pay.stripe.com/receipts/payment/mSk5tlqudf4c8dMGVQsPtwXSMj7zAXnbhYkR7apW758ZfzSvARcOXJ7g7FNSpIrq",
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
    "id": "req_flCaGjgzsRYxcf",
    "idempotency_key": null
  },
  "type": "charge.succeeded"
}', NULL, '2027-01-04 21:55:51.463+00', '2027-01-04 21:55:52.78+00');
INSERT INTO hookledger.events VALUES ('evt_bhIl7Px8X1z4Kx20KjzI4CDi', 'checkout.session.completed', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_flCaGjgzsRYxcf', 'cs_test_v40MnV45bzaTDFBSyzfZUq9i', 'checkout.session', 'cs_test_v40MnV45bzaTDFBSyzfZUq9i|checkout.session|', NULL, 'cus_1nrbgs8pcoDVd6', '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{"id":"evt_bhIl7Px8X1z4Kx20KjzI4CDi","object":"event","api_version":"2026-12-16.endive","created":1799099751,"data":{"object":{"id":"cs_test_v40MnV45bzaTDFBSyzfZUq9i","object":"checkout.session","adaptive_pricing":{"enabled":false},"after_expiration":null,"allow_promotion_codes":null,"allowed_payment_method_types":null,"amount_subtotal":2000,"amount_total":2000,"automatic_tax":{"enabled":false,"liability":null,"provider":null,"status":null},"billing_address_collection":null,"cancel_url":"https://example.com/cart","client_reference_id":null,"collected_information":null,"consent":null,"consent_collection":null,"created":1799099751,"currency":"usd","currency_conversion":null,"custom_fields":[],"custom_text":{"after_submit":null,"shipping_address":null,"submit":null,"terms_of_service_acceptance":null},"customer":"cus_1nrbgs8pcoDVd6","customer_account":null,"customer_creation":"if_required","customer_details":{"address":{"city":null,"country":null,"line1":null,"line2":null,"postal_code":null,"state":null},"email":"cibaj2ir@example.com","name":null,"phone":null,"tax_exempt":"none","tax_ids":[]},"customer_email":null,"discounts":[],"expires_at":1799186151,"integration_identifier":null,"invoice":"in_WVA4uTgUaubj4jDllzT3ZKmg","invoice_creation":{"enabled":true,"invoice_data":{"metadata":{}}},"livemode":false,"locale":null,"managed_payments":null,"metadata":{},"mode":"payment","origin_context":null,"payment_intent":"pi_oS6WMOz3c6OJTLRQiegjTNx9","payment_link":null,"payment_method_collection":"if_required","payment_method_configuration_details":null,"payment_method_options":{"card":{"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_status":"paid","permissions":null,"phone_number_collection":{"enabled":false},"recovered_from":null,"saved_payment_method_options":null,"setup_intent":null,"shipping_address_collection":null,"shipping_cost":null,"shipping_options":[],"status":"complete","submit_type":null,"subscription":null,"success_url":"https://example.com/thanks","total_details":{"amount_discount":0,"amount_shipping":0,"amount_tax":0},"ui_mode":"hosted_page","url":null,"wallet_options":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_flCaGjgzsRYxcf","idempotency_key":null},"type":"checkout.session.completed"}', NULL, '2027-01-04 21:55:51.481+00', '2027-01-04 21:55:52.78+00');
INSERT INTO hookledger.events VALUES ('evt_HvU9fdmd1Bgv3e2tFpoLWZtZ', 'charge.succeeded', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_7zrGyNwq5OYgWc', 'ch_qqfzTo8TB4AyLWOCA7GtVqC1', 'charge', 'ch_qqfzTo8TB4AyLWOCA7GtVqC1|charge|', NULL, NULL, '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{
  "id": "evt_HvU9fdmd1Bgv3e2tFpoLWZtZ",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099751,
  "data": {
    "object": {
      "id": "ch_qqfzTo8TB4AyLWOCA7GtVqC1",
      "object": "charge",
      "amount": 2000,
      "amount_captured": 2000,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": "txn_AnUeqcDuYB0Rwj6fiRzhlrN5",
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
      "created": 1799099751,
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
      "payment_intent": "pi_wXeRHuX3MSzZF8fUwBO28aeN",
      "payment_method": "pm_3UJtXyZ3xI5KmOLyI5Jk4BEP",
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
          "wallet": null,
          "authorization_code": null,
          "installments": null,
          "mandate": null,
          "three_d_secure": null,
          "network": "visa",
          "network_token": {
            "used": false
          },
          "regulated_status": "unregulated"
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "receipt_url": "https://pay.stripe.com/receipts/payment/thSY2zzfbtADtbjqbEF0djxZ5SyX4M8o7YvT3FY5EnhnfkinTin1SN8YmDXj4PFX",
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
    "id": "req_7zrGyNwq5OYgWc",
    "idempotency_key": null
  },
  "type": "charge.succeeded"
}', NULL, '2027-01-04 21:55:51.482+00', '2027-01-04 21:55:52.78+00');
INSERT INTO hookledger.events VALUES ('evt_uedR9FqC4bHgSVMe7IeSyjiT', 'checkout.session.completed', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_7zrGyNwq5OYgWc', 'cs_test_6URuaLdwxXkmjVa0hJuWcer1', 'checkout.session', 'cs_test_6URuaLdwxXkmjVa0hJuWcer1|checkout.session|', NULL, NULL, '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{"id":"evt_uedR9FqC4bHgSVMe7IeSyjiT","object":"event","api_version":"2026-12-16.endive","created":1799099751,"data":{"object":{"id":"cs_test_6URuaLdwxXkmjVa0hJuWcer1","object":"checkout.session","adaptive_pricing":{"enabled":false},"after_expiration":null,"allow_promotion_codes":null,"allowed_payment_method_types":null,"amount_subtotal":2000,"amount_total":2000,"automatic_tax":{"enabled":false,"liability":null,"provider":null,"status":null},"billing_address_collection":null,"cancel_url":"https://example.com/cart","client_reference_id":null,"collected_information":null,"consent":null,"consent_collection":null,"created":1799099751,"currency":"usd","currency_conversion":null,"custom_fields":[],"custom_text":{"after_submit":null,"shipping_address":null,"submit":null,"terms_of_service_acceptance":null},"customer":null,"customer_account":null,"customer_creation":"if_required","customer_details":{"address":{"city":null,"country":null,"line1":null,"line2":null,"postal_code":null,"state":null},"email":"guest@example.com","name":null,"phone":null,"tax_exempt":"none","tax_ids":[]},"customer_email":null,"discounts":[],"expires_at":1799186151,"integration_identifier":null,"invoice":null,"invoice_creation":{"enabled":false,"invoice_data":{"metadata":{}}},"livemode":false,"locale":null,"managed_payments":null,"metadata":{},"mode":"payment","origin_context":null,"payment_intent":"pi_wXeRHuX3MSzZF8fUwBO28aeN","payment_link":null,"payment_method_collection":"if_required","payment_method_configuration_details":null,"payment_method_options":{"card":{"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_status":"paid","permissions":null,"phone_number_collection":{"enabled":false},"recovered_from":null,"saved_payment_method_options":null,"setup_intent":null,"shipping_address_collection":null,"shipping_cost":null,"shipping_options":[],"status":"complete","submit_type":null,"subscription":null,"success_url":"https://example.com/thanks","total_details":{"amount_discount":0,"amount_shipping":0,"amount_tax":0},"ui_mode":"hosted_page","url":null,"wallet_options":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_7zrGyNwq5OYgWc","idempotency_key":null},"type":"checkout.session.completed"}', NULL, '2027-01-04 21:55:51.484+00', '2027-01-04 21:55:52.78+00');
INSERT INTO hookledger.events VALUES ('evt_Ydu8tKkFkC9ACPT9cqzyt2yF', 'invoice_payment.paid', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_flCaGjgzsRYxcf', 'inpay_KLEx45bzRRhqlQ8TokrjqQkR', 'invoice_payment', 'inpay_KLEx45bzRRhqlQ8TokrjqQkR|invoice_payment|', NULL, NULL, '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{
  "id": "evt_Ydu8tKkFkC9ACPT9cqzyt2yF",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099751,
  "data": {
    "object": {
      "id": "inpay_KLEx45bzRRhqlQ8TokrjqQkR",
      "object": "invoice_payment",
      "amount_paid": 2000,
      "amount_requested": 2000,
      "created": 1799099751,
      "currency": "usd",
      "invoice": "in_WVA4uTgUaubj4jDllzT3ZKmg",
      "is_default": true,
      "livemode": false,
      "payment": {
        "payment_intent": "pi_oS6WMOz3c6OJTLRQiegjTNx9",
        "type": "payment_intent"
      },
      "status": "paid",
      "status_transitions": {
        "canceled_at": null,
        "paid_at": 1799099751
      }
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": "req_flCaGjgzsRYxcf",
    "idempotency_key": null
  },
  "type": "invoice_payment.paid"
}', NULL, '2027-01-04 21:55:51.48+00', '2027-01-04 21:55:52.868+00');
INSERT INTO hookledger.events VALUES ('evt_uxBPlfJ3hcs2SJloyB4j1zNP', 'payment_intent.created', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_ICOGVTWKJYrIql', 'pi_qtSHtXv0OsTBSESqlGEWv4ge', 'payment_intent', 'pi_qtSHtXv0OsTBSESqlGEWv4ge|payment_intent|', NULL, 'cus_cO90M7O1xMQ7XI', '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{"id":"evt_uxBPlfJ3hcs2SJloyB4j1zNP","object":"event","api_version":"2026-12-16.endive","created":1799099751,"data":{"object":{"id":"pi_qtSHtXv0OsTBSESqlGEWv4ge","object":"payment_intent","allowed_payment_method_types":null,"amount":2000,"amount_capturable":0,"amount_details":{"tip":{}},"amount_received":0,"application":null,"application_fee_amount":null,"automatic_payment_methods":null,"canceled_at":null,"cancellation_reason":null,"capture_method":"automatic","confirmation_method":"automatic","created":1799099751,"currency":"usd","customer":"cus_cO90M7O1xMQ7XI","customer_account":null,"description":null,"excluded_payment_method_types":null,"last_payment_error":null,"latest_charge":null,"livemode":false,"managed_payments":null,"metadata":{},"next_action":null,"on_behalf_of":null,"payment_method":null,"payment_method_configuration_details":null,"payment_method_options":{"card":{"installments":null,"mandate_options":null,"network":null,"request_three_d_secure":null}},"payment_method_types":["card"],"payment_record":null,"processing":null,"receipt_email":null,"review":null,"setup_future_usage":null,"shipping":null,"source":null,"statement_descriptor":null,"statement_descriptor_suffix":null,"status":"requires_payment_method","transfer_data":null,"transfer_group":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_ICOGVTWKJYrIql","idempotency_key":null},"type":"payment_intent.created"}', NULL, '2027-01-04 21:55:51.449+00', '2027-01-04 21:55:52.868+00');
INSERT INTO hookledger.events VALUES ('evt_WqbbgtJmsWgxCfLqPMzXVj6y', 'invoice.payment_failed', 'snapshot', '', NULL, false, '2026-12-16.endive', NULL, 'in_qKTvqaLEaag2praWteruhfv1', 'invoice', 'in_qKTvqaLEaag2praWteruhfv1|invoice|', NULL, 'cus_9mIfhtOQwDGQQn', '2027-01-04 21:55:53+00', 'webhook', 'dead', NULL, '{
  "id": "evt_WqbbgtJmsWgxCfLqPMzXVj6y",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099753,
  "data": {
    "object": {
      "id": "in_qKTvqaLEaag2praWteruhfv1",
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
      "created": 1799099753,
      "currency": "usd",
      "custom_fields": null,
      "customer": "cus_9mIfhtOQwDGQQn",
      "customer_account": null,
      "customer_address": null,
      "customer_email": "member@example.com",
      "customer_name": null,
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
      "effective_at": 1799099753,
      "ending_balance": 0,
      "footer": null,
      "from_invoice": null,
      "hosted_invoice_url": "https://invoice.stripe.com/i/acct_PkVKZktQQnUk7UIZ/test_pSIxrEgu8ZmseEO45JFtBKtyouuAYyUpGoJadYSnwdJCAsdJPKuMkDsnppRjGuOb",
      "invoice_pdf": "https://pay.stripe.com/invoice/acct_PkVKZktQQnUk7UIZ/test_pSIxrEgu8ZmseEO45JFtBKtyouuAYyUpGoJadYSnwdJCAsdJPKuMkDsnppRjGuOb/pdf",
      "issuer": {
        "type": "self"
      },
      "last_finalization_error": null,
      "latest_revision": null,
      "lines": {
        "object": "list",
        "data": [
          {
            "id": "il_cwjbmU5LUdWzbnYvucqzycnJ",
            "object": "line_item",
            "amount": 2000,
            "currency": "usd",
            "description": "1 × Team plan",
            "discount_amounts": [],
            "discountable": true,
            "discounts": [],
            "invoice": "in_qKTvqaLEaag2praWteruhfv1",
            "livemode": false,
            "metadata": {},
            "parent": {
              "invoice_item_details": null,
              "subscription_item_details": {
                "proration": false,
                "proration_details": {
                  "credited_items": null
                },
                "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2",
                "invoice_item": null,
                "subscription_item": "si_WYEATreXM3iI6aCk7Gg2VTGd"
              },
              "type": "subscription_item_details"
            },
            "period": {
              "end": 1801778153,
              "start": 1799099753
            },
            "pretax_credit_amounts": [],
            "pricing": {
              "price_details": {
                "price": "price_DavSN8QoDlOBsfzYWHEc2y7U",
                "product": "prod_UDfsXDY3jghkje2vcGfEOOF7"
              },
              "type": "price_details",
              "unit_amount_decimal": "2000"
            },
            "quantity": 1,
            "quantity_decimal": "1",
            "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2",
            "subtotal": 2000,
            "taxes": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/invoices/in_qKTvqaLEaag2praWteruhfv1/lines"
      },
      "livemode": false,
      "metadata": {},
      "next_payment_attempt": 1799358953,
      "number": "XVVRWWD1-0002",
      "on_behalf_of": null,
      "parent": {
        "quote_details": null,
        "subscription_details": {
          "metadata": {},
          "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2"
        },
        "type": "subscription_details"
      },
      "payment_settings": {
        "default_mandate": null,
        "payment_method_options": null,
        "payment_method_types": null
      },
      "period_end": 1799099753,
      "period_start": 1799099751,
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
        "finalized_at": 1799099753,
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
}', NULL, '2027-01-04 21:55:53.219+00', NULL);
INSERT INTO hookledger.events VALUES ('evt_KXhWCubqOhN8G6ZV1C5UeKaM', 'customer.subscription.updated', 'snapshot', '', NULL, false, '2026-12-16.endive', NULL, 'sub_EfJgUK4Vo0h4m5Vw1TwZYph2', 'subscription', 'sub_EfJgUK4Vo0h4m5Vw1TwZYph2|subscription|', NULL, 'cus_9mIfhtOQwDGQQn', '2027-01-04 21:55:53+00', 'webhook', 'processed', NULL, '{
  "id": "evt_KXhWCubqOhN8G6ZV1C5UeKaM",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099753,
  "data": {
    "object": {
      "id": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2",
      "object": "subscription",
      "application": null,
      "application_fee_percent": null,
      "automatic_tax": {
        "disabled_reason": null,
        "enabled": false,
        "liability": null
      },
      "billing_cycle_anchor": 1799099751,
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
        "reason": null
      },
      "collection_method": "charge_automatically",
      "created": 1799099751,
      "currency": "usd",
      "customer": "cus_9mIfhtOQwDGQQn",
      "customer_account": null,
      "days_until_due": null,
      "default_payment_method": "pm_G55psWIwdop3PdZtcFXr2S94",
      "default_source": null,
      "default_tax_rates": [],
      "description": null,
      "discounts": [],
      "ended_at": null,
      "invoice_settings": {
        "account_tax_ids": null,
        "issuer": {
          "type": "self"
        }
      },
      "items": {
        "object": "list",
        "data": [
          {
            "id": "si_WYEATreXM3iI6aCk7Gg2VTGd",
            "object": "subscription_item",
            "billing_thresholds": null,
            "created": 1799099751,
            "current_period_end": 1801778153,
            "current_period_start": 1799099753,
            "current_trial": null,
            "discounts": [],
            "metadata": {},
            "plan": {
              "id": "price_DavSN8QoDlOBsfzYWHEc2y7U",
              "object": "plan",
              "active": true,
              "amount": 2000,
              "amount_decimal": "2000",
              "billing_scheme": "per_unit",
              "created": 1799099751,
              "currency": "usd",
              "interval": "month",
              "interval_count": 1,
              "livemode": false,
              "metadata": {},
              "meter": null,
              "nickname": null,
              "product": "prod_UDfsXDY3jghkje2vcGfEOOF7",
              "tiers_mode": null,
              "transform_usage": null,
              "trial_period_days": null,
              "usage_type": "licensed"
            },
            "price": {
              "id": "price_DavSN8QoDlOBsfzYWHEc2y7U",
              "object": "price",
              "active": true,
              "billing_scheme": "per_unit",
              "created": 1799099751,
              "currency": "usd",
              "custom_unit_amount": null,
              "livemode": false,
              "lookup_key": null,
              "metadata": {},
              "nickname": null,
              "product": "prod_UDfsXDY3jghkje2vcGfEOOF7",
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
            "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2",
            "tax_rates": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/subscription_items?subscription=sub_EfJgUK4Vo0h4m5Vw1TwZYph2"
      },
      "latest_invoice": "in_qKTvqaLEaag2praWteruhfv1",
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
      "start_date": 1799099751,
      "status": "active",
      "test_clock": null,
      "transfer_data": null,
      "trial_end": null,
      "trial_settings": {
        "end_behavior": {
          "missing_payment_method": "create_invoice"
        }
      },
      "trial_start": null
    },
    "previous_attributes": {
      "items": {
        "data": [
          {
            "id": "si_WYEATreXM3iI6aCk7Gg2VTGd",
            "object": "subscription_item",
            "billing_thresholds": null,
            "created": 1799099751,
            "current_period_end": 1801778151,
            "current_period_start": 1799099751,
            "current_trial": null,
            "discounts": [],
            "metadata": {},
            "plan": {
              "id": "price_DavSN8QoDlOBsfzYWHEc2y7U",
              "object": "plan",
              "active": true,
              "amount": 2000,
              "amount_decimal": "2000",
              "billing_scheme": "per_unit",
              "created": 1799099751,
              "currency": "usd",
              "interval": "month",
              "interval_count": 1,
              "livemode": false,
              "metadata": {},
              "meter": null,
              "nickname": null,
              "product": "prod_UDfsXDY3jghkje2vcGfEOOF7",
              "tiers_mode": null,
              "transform_usage": null,
              "trial_period_days": null,
              "usage_type": "licensed"
            },
            "price": {
              "id": "price_DavSN8QoDlOBsfzYWHEc2y7U",
              "object": "price",
              "active": true,
              "billing_scheme": "per_unit",
              "created": 1799099751,
              "currency": "usd",
              "custom_unit_amount": null,
              "livemode": false,
              "lookup_key": null,
              "metadata": {},
              "nickname": null,
              "product": "prod_UDfsXDY3jghkje2vcGfEOOF7",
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
            "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2",
            "tax_rates": []
          }
        ]
      },
      "latest_invoice": "in_U5n8wjYqvFNANMyBdc4dw9Bb"
    }
  },
  "livemode": false,
  "pending_webhooks": 1,
  "request": {
    "id": null,
    "idempotency_key": null
  },
  "type": "customer.subscription.updated"
}', NULL, '2027-01-04 21:55:53.193+00', '2027-01-04 21:55:53.554+00');
INSERT INTO hookledger.events VALUES ('evt_WPbapxfFgdj2f7DFK0OG31qd', 'payment_intent.created', 'snapshot', '', NULL, false, '2026-12-16.endive', NULL, 'pi_h5lTZBFSe9MWabcuYQ9IceYO', 'payment_intent', 'pi_h5lTZBFSe9MWabcuYQ9IceYO|payment_intent|', NULL, 'cus_9mIfhtOQwDGQQn', '2027-01-04 21:55:53+00', 'webhook', 'processed', NULL, '{"id":"evt_WPbapxfFgdj2f7DFK0OG31qd","object":"event","api_version":"2026-12-16.endive","created":1799099753,"data":{"object":{"id":"pi_h5lTZBFSe9MWabcuYQ9IceYO","object":"payment_intent","allowed_payment_method_types":null,"amount":2000,"amount_capturable":0,"amount_details":{"tip":{}},"amount_received":0,"application":null,"application_fee_amount":null,"automatic_payment_methods":null,"canceled_at":null,"cancellation_reason":null,"capture_method":"automatic","confirmation_method":"automatic","created":1799099753,"currency":"usd","customer":"cus_9mIfhtOQwDGQQn","customer_account":null,"description":"Subscription update","excluded_payment_method_types":null,"last_payment_error":null,"latest_charge":null,"livemode":false,"managed_payments":null,"metadata":{},"next_action":null,"on_behalf_of":null,"payment_method":null,"payment_method_configuration_details":null,"payment_method_options":{"card":{"installments":null,"mandate_options":null,"network":null,"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_record":null,"processing":null,"receipt_email":null,"review":null,"setup_future_usage":null,"shipping":null,"source":null,"statement_descriptor":null,"statement_descriptor_suffix":null,"status":"requires_payment_method","transfer_data":null,"transfer_group":null}},"livemode":false,"pending_webhooks":1,"request":{"id":null,"idempotency_key":null},"type":"payment_intent.created"}', NULL, '2027-01-04 21:55:53.197+00', '2027-01-04 21:55:53.576+00');
INSERT INTO hookledger.events VALUES ('evt_LnI7AZa7ogf4aBxflAhVxVpd', 'customer.subscription.updated', 'snapshot', '', NULL, false, '2026-12-16.endive', NULL, 'sub_EfJgUK4Vo0h4m5Vw1TwZYph2', 'subscription', 'sub_EfJgUK4Vo0h4m5Vw1TwZYph2|subscription|', NULL, 'cus_9mIfhtOQwDGQQn', '2027-01-04 21:55:53+00', 'webhook', 'processed', NULL, '{
  "id": "evt_LnI7AZa7ogf4aBxflAhVxVpd",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099753,
  "data": {
    "object": {
      "id": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2",
      "object": "subscription",
      "application": null,
      "application_fee_percent": null,
      "automatic_tax": {
        "disabled_reason": null,
        "enabled": false,
        "liability": null
      },
      "billing_cycle_anchor": 1799099751,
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
        "reason": null
      },
      "collection_method": "charge_automatically",
      "created": 1799099751,
      "currency": "usd",
      "customer": "cus_9mIfhtOQwDGQQn",
      "customer_account": null,
      "days_until_due": null,
      "default_payment_method": "pm_G55psWIwdop3PdZtcFXr2S94",
      "default_source": null,
      "default_tax_rates": [],
      "description": null,
      "discounts": [],
      "ended_at": null,
      "invoice_settings": {
        "account_tax_ids": null,
        "issuer": {
          "type": "self"
        }
      },
      "items": {
        "object": "list",
        "data": [
          {
            "id": "si_WYEATreXM3iI6aCk7Gg2VTGd",
            "object": "subscription_item",
            "billing_thresholds": null,
            "created": 1799099751,
            "current_period_end": 1801778153,
            "current_period_start": 1799099753,
            "current_trial": null,
            "discounts": [],
            "metadata": {},
            "plan": {
              "id": "price_DavSN8QoDlOBsfzYWHEc2y7U",
              "object": "plan",
              "active": true,
              "amount": 2000,
              "amount_decimal": "2000",
              "billing_scheme": "per_unit",
              "created": 1799099751,
              "currency": "usd",
              "interval": "month",
              "interval_count": 1,
              "livemode": false,
              "metadata": {},
              "meter": null,
              "nickname": null,
              "product": "prod_UDfsXDY3jghkje2vcGfEOOF7",
              "tiers_mode": null,
              "transform_usage": null,
              "trial_period_days": null,
              "usage_type": "licensed"
            },
            "price": {
              "id": "price_DavSN8QoDlOBsfzYWHEc2y7U",
              "object": "price",
              "active": true,
              "billing_scheme": "per_unit",
              "created": 1799099751,
              "currency": "usd",
              "custom_unit_amount": null,
              "livemode": false,
              "lookup_key": null,
              "metadata": {},
              "nickname": null,
              "product": "prod_UDfsXDY3jghkje2vcGfEOOF7",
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
            "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2",
            "tax_rates": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/subscription_items?subscription=sub_EfJgUK4Vo0h4m5Vw1TwZYph2"
      },
      "latest_invoice": "in_qKTvqaLEaag2praWteruhfv1",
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
      "start_date": 1799099751,
      "status": "past_due",
      "test_clock": null,
      "transfer_data": null,
      "trial_end": null,
      "trial_settings": {
        "end_behavior": {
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
}', NULL, '2027-01-04 21:55:53.225+00', '2027-01-04 21:55:53.609+00');
INSERT INTO hookledger.events VALUES ('evt_LTXcbE9snrRg7EzLQG7maypA', 'payment_intent.payment_failed', 'snapshot', '', NULL, false, '2026-12-16.endive', NULL, 'pi_h5lTZBFSe9MWabcuYQ9IceYO', 'payment_intent', 'pi_h5lTZBFSe9MWabcuYQ9IceYO|payment_intent|', NULL, 'cus_9mIfhtOQwDGQQn', '2027-01-04 21:55:53+00', 'webhook', 'processed', NULL, '{"id":"evt_LTXcbE9snrRg7EzLQG7maypA","object":"event","api_version":"2026-12-16.endive","created":1799099753,"data":{"object":{"id":"pi_h5lTZBFSe9MWabcuYQ9IceYO","object":"payment_intent","allowed_payment_method_types":null,"amount":2000,"amount_capturable":0,"amount_details":{"tip":{}},"amount_received":0,"application":null,"application_fee_amount":null,"automatic_payment_methods":null,"canceled_at":null,"cancellation_reason":null,"capture_method":"automatic","confirmation_method":"automatic","created":1799099753,"currency":"usd","customer":"cus_9mIfhtOQwDGQQn","customer_account":null,"description":"Subscription update","excluded_payment_method_types":null,"last_payment_error":{"charge":"ch_yvgDaygP3vIqm5AapumIRGLp","code":"card_declined","decline_code":"insufficient_funds","message":"Your card was declined.","type":"card_error"},"latest_charge":"ch_yvgDaygP3vIqm5AapumIRGLp","livemode":false,"managed_payments":null,"metadata":{},"next_action":null,"on_behalf_of":null,"payment_method":null,"payment_method_configuration_details":null,"payment_method_options":{"card":{"installments":null,"mandate_options":null,"network":null,"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_record":null,"processing":null,"receipt_email":null,"review":null,"setup_future_usage":null,"shipping":null,"source":null,"statement_descriptor":null,"statement_descriptor_suffix":null,"status":"requires_payment_method","transfer_data":null,"transfer_group":null}},"livemode":false,"pending_webhooks":1,"request":{"id":null,"idempotency_key":null},"type":"payment_intent.payment_failed"}', NULL, '2027-01-04 21:55:53.214+00', '2027-01-04 21:55:53.621+00');
INSERT INTO hookledger.events VALUES ('evt_QBNgQqmrTUstSOIFaVHBqZT3', 'invoice.updated', 'snapshot', '', NULL, false, '2026-12-16.endive', NULL, 'in_qKTvqaLEaag2praWteruhfv1', 'invoice', 'in_qKTvqaLEaag2praWteruhfv1|invoice|', NULL, 'cus_9mIfhtOQwDGQQn', '2027-01-04 21:55:53+00', 'webhook', 'processed', NULL, '{
  "id": "evt_QBNgQqmrTUstSOIFaVHBqZT3",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099753,
  "data": {
    "object": {
      "id": "in_qKTvqaLEaag2praWteruhfv1",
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
      "created": 1799099753,
      "currency": "usd",
      "custom_fields": null,
      "customer": "cus_9mIfhtOQwDGQQn",
      "customer_account": null,
      "customer_address": null,
      "customer_email": "member@example.com",
      "customer_name": null,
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
      "effective_at": 1799099753,
      "ending_balance": 0,
      "footer": null,
      "from_invoice": null,
      "hosted_invoice_url": "https://invoice.stripe.com/i/acct_PkVKZktQQnUk7UIZ/test_pSIxrEgu8ZmseEO45JFtBKtyouuAYyUpGoJadYSnwdJCAsdJPKuMkDsnppRjGuOb",
      "invoice_pdf": "https://pay.stripe.com/invoice/acct_PkVKZktQQnUk7UIZ/test_pSIxrEgu8ZmseEO45JFtBKtyouuAYyUpGoJadYSnwdJCAsdJPKuMkDsnppRjGuOb/pdf",
      "issuer": {
        "type": "self"
      },
      "last_finalization_error": null,
      "latest_revision": null,
      "lines": {
        "object": "list",
        "data": [
          {
            "id": "il_cwjbmU5LUdWzbnYvucqzycnJ",
            "object": "line_item",
            "amount": 2000,
            "currency": "usd",
            "description": "1 × Team plan",
            "discount_amounts": [],
            "discountable": true,
            "discounts": [],
            "invoice": "in_qKTvqaLEaag2praWteruhfv1",
            "livemode": false,
            "metadata": {},
            "parent": {
              "invoice_item_details": null,
              "subscription_item_details": {
                "proration": false,
                "proration_details": {
                  "credited_items": null
                },
                "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2",
                "invoice_item": null,
                "subscription_item": "si_WYEATreXM3iI6aCk7Gg2VTGd"
              },
              "type": "subscription_item_details"
            },
            "period": {
              "end": 1801778153,
              "start": 1799099753
            },
            "pretax_credit_amounts": [],
            "pricing": {
              "price_details": {
                "price": "price_DavSN8QoDlOBsfzYWHEc2y7U",
                "product": "prod_UDfsXDY3jghkje2vcGfEOOF7"
              },
              "type": "price_details",
              "unit_amount_decimal": "2000"
            },
            "quantity": 1,
            "quantity_decimal": "1",
            "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2",
            "subtotal": 2000,
            "taxes": []
          }
        ],
        "has_more": false,
        "total_count": 1,
        "url": "/v1/invoices/in_qKTvqaLEaag2praWteruhfv1/lines"
      },
      "livemode": false,
      "metadata": {},
      "next_payment_attempt": 1799358953,
      "number": "XVVRWWD1-0002",
      "on_behalf_of": null,
      "parent": {
        "quote_details": null,
        "subscription_details": {
          "metadata": {},
          "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2"
        },
        "type": "subscription_details"
      },
      "payment_settings": {
        "default_mandate": null,
        "payment_method_options": null,
        "payment_method_types": null
      },
      "period_end": 1799099753,
      "period_start": 1799099751,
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
        "finalized_at": 1799099753,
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
}', NULL, '2027-01-04 21:55:53.22+00', '2027-01-04 21:55:53.676+00');
INSERT INTO hookledger.events VALUES ('evt_dxTXUV6nC9jcwSdeE6gCoCeE', 'charge.failed', 'snapshot', '', NULL, false, '2026-12-16.endive', NULL, 'ch_yvgDaygP3vIqm5AapumIRGLp', 'charge', 'ch_yvgDaygP3vIqm5AapumIRGLp|charge|', NULL, 'cus_9mIfhtOQwDGQQn', '2027-01-04 21:55:53+00', 'webhook', 'processed', NULL, '{
  "id": "evt_dxTXUV6nC9jcwSdeE6gCoCeE",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099753,
  "data": {
    "object": {
      "id": "ch_yvgDaygP3vIqm5AapumIRGLp",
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
      "created": 1799099753,
      "currency": "usd",
      "customer": "cus_9mIfhtOQwDGQQn",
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
      "payment_intent": "pi_h5lTZBFSe9MWabcuYQ9IceYO",
      "payment_method": "pm_xxfo8H5YC2SPc5WOJr2SSZ1a",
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
          "wallet": null,
          "authorization_code": null,
          "installments": null,
          "mandate": null,
          "three_d_secure": null,
          "network": "visa",
          "network_token": {
            "used": false
          },
          "regulated_status": "unregulated"
        },
        "type": "card"
      },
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
}', NULL, '2027-01-04 21:55:53.211+00', '2027-01-04 21:55:53.576+00');
INSERT INTO hookledger.events VALUES ('evt_RKqZxcp2HdWA2IBCDszEXvMw', 'customer.created', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_DMoo75Hc4ZixzR', 'cus_cO90M7O1xMQ7XI', 'customer', 'cus_cO90M7O1xMQ7XI|customer|', NULL, 'cus_cO90M7O1xMQ7XI', '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{"id":"evt_RKqZxcp2HdWA2IBCDszEXvMw","object":"event","api_version":"2026-12-16.endive","created":1799099751,"data":{"object":{"id":"cus_cO90M7O1xMQ7XI","object":"customer","address":null,"balance":0,"created":1799099751,"currency":null,"customer_account":null,"default_source":null,"delinquent":false,"description":null,"discount":null,"email":null,"invoice_prefix":null,"invoice_settings":{"custom_fields":null,"default_payment_method":null,"footer":null,"rendering_options":null},"livemode":false,"metadata":{},"name":null,"next_invoice_sequence":1,"phone":null,"preferred_locales":[],"shipping":null,"tax_exempt":null,"test_clock":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_DMoo75Hc4ZixzR","idempotency_key":null},"type":"customer.created"}', NULL, '2027-01-04 21:55:51.448+00', '2027-01-04 21:55:52.779+00');
INSERT INTO hookledger.events VALUES ('evt_YNGpyh9j5X12iMBXFRCs0dUM', 'checkout.session.completed', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_ICOGVTWKJYrIql', 'cs_test_GxPwruXwrxpHDMnodvTBLC4q', 'checkout.session', 'cs_test_GxPwruXwrxpHDMnodvTBLC4q|checkout.session|', NULL, 'cus_cO90M7O1xMQ7XI', '2027-01-04 21:55:51+00', 'webhook', 'processed', NULL, '{"id":"evt_YNGpyh9j5X12iMBXFRCs0dUM","object":"event","api_version":"2026-12-16.endive","created":1799099751,"data":{"object":{"id":"cs_test_GxPwruXwrxpHDMnodvTBLC4q","object":"checkout.session","adaptive_pricing":{"enabled":false},"after_expiration":null,"allow_promotion_codes":null,"allowed_payment_method_types":null,"amount_subtotal":2000,"amount_total":2000,"automatic_tax":{"enabled":false,"liability":null,"provider":null,"status":null},"billing_address_collection":null,"cancel_url":null,"client_reference_id":null,"collected_information":null,"consent":null,"consent_collection":null,"created":1799099751,"currency":"usd","currency_conversion":null,"custom_fields":[],"custom_text":{"after_submit":null,"shipping_address":null,"submit":null,"terms_of_service_acceptance":null},"customer":"cus_cO90M7O1xMQ7XI","customer_account":null,"customer_creation":null,"customer_details":{"address":{"city":null,"country":null,"line1":null,"line2":null,"postal_code":null,"state":null},"email":null,"name":null,"phone":null,"tax_exempt":null,"tax_ids":[]},"customer_email":null,"discounts":[],"expires_at":1799186151,"integration_identifier":null,"invoice":null,"invoice_creation":{"enabled":false,"invoice_data":{"metadata":{}}},"livemode":false,"locale":null,"managed_payments":null,"metadata":{},"mode":"payment","origin_context":null,"payment_intent":"pi_qtSHtXv0OsTBSESqlGEWv4ge","payment_link":null,"payment_method_collection":null,"payment_method_configuration_details":null,"payment_method_options":{"card":{"request_three_d_secure":null}},"payment_method_types":["card"],"payment_status":"paid","permissions":null,"phone_number_collection":{"enabled":false},"recovered_from":null,"saved_payment_method_options":null,"setup_intent":null,"shipping_address_collection":null,"shipping_cost":null,"shipping_options":[],"status":"complete","submit_type":null,"subscription":null,"success_url":null,"total_details":{"amount_discount":0,"amount_shipping":null,"amount_tax":0},"ui_mode":"hosted_page","url":null,"wallet_options":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_ICOGVTWKJYrIql","idempotency_key":null},"type":"checkout.session.completed"}', NULL, '2027-01-04 21:55:51.456+00', '2027-01-04 21:55:52.779+00');
INSERT INTO hookledger.events VALUES ('evt_d0PnMhEZS5KKBy96Ihg9yHx1', 'payment_intent.created', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_bw7sbP9RlmEglG', 'pi_uX75DlO8eLt7AddBZzTylvZi', 'payment_intent', 'pi_uX75DlO8eLt7AddBZzTylvZi|payment_intent|', NULL, NULL, '2027-01-04 21:55:55+00', 'webhook', 'pending', NULL, '{"id":"evt_d0PnMhEZS5KKBy96Ihg9yHx1","object":"event","api_version":"2026-12-16.endive","created":1799099755,"data":{"object":{"id":"pi_uX75DlO8eLt7AddBZzTylvZi","object":"payment_intent","allowed_payment_method_types":null,"amount":2000,"amount_capturable":0,"amount_details":{"tip":{}},"amount_received":0,"application":null,"application_fee_amount":null,"automatic_payment_methods":null,"canceled_at":null,"cancellation_reason":null,"capture_method":"automatic","confirmation_method":"automatic","created":1799099755,"currency":"usd","customer":null,"customer_account":null,"description":null,"excluded_payment_method_types":null,"last_payment_error":null,"latest_charge":null,"livemode":false,"managed_payments":null,"metadata":{},"next_action":null,"on_behalf_of":null,"payment_method":null,"payment_method_configuration_details":null,"payment_method_options":{"card":{"installments":null,"mandate_options":null,"network":null,"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_record":null,"processing":null,"receipt_email":null,"review":null,"setup_future_usage":null,"shipping":null,"source":null,"statement_descriptor":null,"statement_descriptor_suffix":null,"status":"requires_payment_method","transfer_data":null,"transfer_group":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_bw7sbP9RlmEglG","idempotency_key":null},"type":"payment_intent.created"}', NULL, '2027-01-04 21:55:55.691+00', NULL);
INSERT INTO hookledger.events VALUES ('evt_uEIEK4mBaqECRffhLJNhPxiO', 'charge.succeeded', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_bw7sbP9RlmEglG', 'ch_thOM7Y6gIdli1gpYlZiFxXOs', 'charge', 'ch_thOM7Y6gIdli1gpYlZiFxXOs|charge|', NULL, NULL, '2027-01-04 21:55:55+00', 'webhook', 'pending', NULL, '{
  "id": "evt_uEIEK4mBaqECRffhLJNhPxiO",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099755,
  "data": {
    "object": {
      "id": "ch_thOM7Y6gIdli1gpYlZiFxXOs",
      "object": "charge",
      "amount": 2000,
      "amount_captured": 2000,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": "txn_VLEhDzCJrFlGVPvaqlsoer4w",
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
      "created": 1799099755,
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
      "payment_intent": "pi_uX75DlO8eLt7AddBZzTylvZi",
      "payment_method": "pm_AYQfDYQHyMclGofSTWMEpqJM",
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
          "wallet": null,
          "authorization_code": null,
          "installments": null,
          "mandate": null,
          "three_d_secure": null,
          "network": "visa",
          "network_token": {
            "used": false
          },
          "regulated_status": "unregulated"
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "receipt_url": "https://pay.stripe.com/receipts/payment/EgeZo3NEjN98U771utUs3gM83qzdF9WWeqiywBLyiNkVSJuiMYCqMK3x0bSPHtcP",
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
    "id": "req_bw7sbP9RlmEglG",
    "idempotency_key": null
  },
  "type": "charge.succeeded"
}', NULL, '2027-01-04 21:55:55.698+00', NULL);
INSERT INTO hookledger.events VALUES ('evt_NBu4O8hq1LAwhKQgt1DLMcVc', 'payment_intent.succeeded', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_bw7sbP9RlmEglG', 'pi_uX75DlO8eLt7AddBZzTylvZi', 'payment_intent', 'pi_uX75DlO8eLt7AddBZzTylvZi|payment_intent|', NULL, NULL, '2027-01-04 21:55:55+00', 'webhook', 'pending', NULL, '{"id":"evt_NBu4O8hq1LAwhKQgt1DLMcVc","object":"event","api_version":"2026-12-16.endive","created":1799099755,"data":{"object":{"id":"pi_uX75DlO8eLt7AddBZzTylvZi","object":"payment_intent","allowed_payment_method_types":null,"amount":2000,"amount_capturable":0,"amount_details":{"tip":{}},"amount_received":2000,"application":null,"application_fee_amount":null,"automatic_payment_methods":null,"canceled_at":null,"cancellation_reason":null,"capture_method":"automatic","confirmation_method":"automatic","created":1799099755,"currency":"usd","customer":null,"customer_account":null,"description":null,"excluded_payment_method_types":null,"last_payment_error":null,"latest_charge":"ch_thOM7Y6gIdli1gpYlZiFxXOs","livemode":false,"managed_payments":null,"metadata":{},"next_action":null,"on_behalf_of":null,"payment_method":"pm_AYQfDYQHyMclGofSTWMEpqJM","payment_method_configuration_details":null,"payment_method_options":{"card":{"installments":null,"mandate_options":null,"network":null,"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_record":null,"processing":null,"receipt_email":null,"review":null,"setup_future_usage":null,"shipping":null,"source":null,"statement_descriptor":null,"statement_descriptor_suffix":null,"status":"succeeded","transfer_data":null,"transfer_group":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_bw7sbP9RlmEglG","idempotency_key":null},"type":"payment_intent.succeeded"}', NULL, '2027-01-04 21:55:55.711+00', NULL);
INSERT INTO hookledger.events VALUES ('evt_EfEToRXlaFcKcAGf1fGMYkug', 'checkout.session.completed', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_bw7sbP9RlmEglG', 'cs_test_KSxqLbKwcAOb3mn3vqjxcJqq', 'checkout.session', 'cs_test_KSxqLbKwcAOb3mn3vqjxcJqq|checkout.session|', NULL, NULL, '2027-01-04 21:55:55+00', 'webhook', 'pending', NULL, '{"id":"evt_EfEToRXlaFcKcAGf1fGMYkug","object":"event","api_version":"2026-12-16.endive","created":1799099755,"data":{"object":{"id":"cs_test_KSxqLbKwcAOb3mn3vqjxcJqq","object":"checkout.session","adaptive_pricing":{"enabled":false},"after_expiration":null,"allow_promotion_codes":null,"allowed_payment_method_types":null,"amount_subtotal":2000,"amount_total":2000,"automatic_tax":{"enabled":false,"liability":null,"provider":null,"status":null},"billing_address_collection":null,"cancel_url":"https://example.com/cart","client_reference_id":null,"collected_information":null,"consent":null,"consent_collection":null,"created":1799099755,"currency":"usd","currency_conversion":null,"custom_fields":[],"custom_text":{"after_submit":null,"shipping_address":null,"submit":null,"terms_of_service_acceptance":null},"customer":null,"customer_account":null,"customer_creation":"if_required","customer_details":{"address":{"city":null,"country":null,"line1":null,"line2":null,"postal_code":null,"state":null},"email":"guest@example.com","name":null,"phone":null,"tax_exempt":"none","tax_ids":[]},"customer_email":null,"discounts":[],"expires_at":1799186155,"integration_identifier":null,"invoice":null,"invoice_creation":{"enabled":false,"invoice_data":{"metadata":{}}},"livemode":false,"locale":null,"managed_payments":null,"metadata":{},"mode":"payment","origin_context":null,"payment_intent":"pi_uX75DlO8eLt7AddBZzTylvZi","payment_link":null,"payment_method_collection":"if_required","payment_method_configuration_details":null,"payment_method_options":{"card":{"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_status":"paid","permissions":null,"phone_number_collection":{"enabled":false},"recovered_from":null,"saved_payment_method_options":null,"setup_intent":null,"shipping_address_collection":null,"shipping_cost":null,"shipping_options":[],"status":"complete","submit_type":null,"subscription":null,"success_url":"https://example.com/thanks","total_details":{"amount_discount":0,"amount_shipping":0,"amount_tax":0},"ui_mode":"hosted_page","url":null,"wallet_options":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_bw7sbP9RlmEglG","idempotency_key":null},"type":"checkout.session.completed"}', NULL, '2027-01-04 21:55:55.717+00', NULL);
INSERT INTO hookledger.events VALUES ('evt_ddjDE69F9lPkqNjwBzt2u57G', 'charge.refunded', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_xZNFa8XOgxjVS6', 'ch_qqfzTo8TB4AyLWOCA7GtVqC1', 'charge', 'ch_qqfzTo8TB4AyLWOCA7GtVqC1|charge|', NULL, NULL, '2027-01-04 21:55:57+00', 'webhook', 'retrying', NULL, '{
  "id": "evt_ddjDE69F9lPkqNjwBzt2u57G",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099757,
  "data": {
    "object": {
      "id": "ch_qqfzTo8TB4AyLWOCA7GtVqC1",
      "object": "charge",
      "amount": 2000,
      "amount_captured": 2000,
      "amount_refunded": 2000,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": "txn_AnUeqcDuYB0Rwj6fiRzhlrN5",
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
      "created": 1799099751,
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
      "payment_intent": "pi_wXeRHuX3MSzZF8fUwBO28aeN",
      "payment_method": "pm_3UJtXyZ3xI5KmOLyI5Jk4BEP",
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
          "wallet": null,
          "authorization_code": null,
          "installments": null,
          "mandate": null,
          "three_d_secure": null,
          "network": "visa",
          "network_token": {
            "used": false
          },
          "regulated_status": "unregulated"
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "receipt_url": "https://pay.stripe.com/receipts/payment/thSY2zzfbtADtbjqbEF0djxZ5SyX4M8o7YvT3FY5EnhnfkinTin1SN8YmDXj4PFX",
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
    "id": "req_xZNFa8XOgxjVS6",
    "idempotency_key": null
  },
  "type": "charge.refunded"
}', NULL, '2027-01-04 21:55:57.026+00', NULL);
INSERT INTO hookledger.events VALUES ('evt_baSWpR5Q3PRfGhBjl9iAEGwI', 'payment_intent.created', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_Vv4yU1MO3i74DD', 'pi_7vnHSC5RvB58UuukQLAnO6xx', 'payment_intent', 'pi_7vnHSC5RvB58UuukQLAnO6xx|payment_intent|', NULL, NULL, '2027-01-04 21:55:57+00', 'webhook', 'pending', NULL, '{"id":"evt_baSWpR5Q3PRfGhBjl9iAEGwI","object":"event","api_version":"2026-12-16.endive","created":1799099757,"data":{"object":{"id":"pi_7vnHSC5RvB58UuukQLAnO6xx","object":"payment_intent","allowed_payment_method_types":null,"amount":2000,"amount_capturable":0,"amount_details":{"tip":{}},"amount_received":0,"application":null,"application_fee_amount":null,"automatic_payment_methods":null,"canceled_at":null,"cancellation_reason":null,"capture_method":"automatic","confirmation_method":"automatic","created":1799099757,"currency":"usd","customer":null,"customer_account":null,"description":null,"excluded_payment_method_types":null,"last_payment_error":null,"latest_charge":null,"livemode":false,"managed_payments":null,"metadata":{},"next_action":null,"on_behalf_of":null,"payment_method":null,"payment_method_configuration_details":null,"payment_method_options":{"card":{"installments":null,"mandate_options":null,"network":null,"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_record":null,"processing":null,"receipt_email":null,"review":null,"setup_future_usage":null,"shipping":null,"source":null,"statement_descriptor":null,"statement_descriptor_suffix":null,"status":"requires_payment_method","transfer_data":null,"transfer_group":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_Vv4yU1MO3i74DD","idempotency_key":null},"type":"payment_intent.created"}', NULL, '2027-01-04 21:55:57.353+00', NULL);
INSERT INTO hookledger.events VALUES ('evt_MARAKO5MXxsCFZf0JfmMvwfw', 'charge.succeeded', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_Vv4yU1MO3i74DD', 'ch_HOOTDTVS3s6lB5wyxq8Fk6Q5', 'charge', 'ch_HOOTDTVS3s6lB5wyxq8Fk6Q5|charge|', NULL, NULL, '2027-01-04 21:55:57+00', 'webhook', 'pending', NULL, '{
  "id": "evt_MARAKO5MXxsCFZf0JfmMvwfw",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099757,
  "data": {
    "object": {
      "id": "ch_HOOTDTVS3s6lB5wyxq8Fk6Q5",
      "object": "charge",
      "amount": 2000,
      "amount_captured": 2000,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": "txn_RStJ3PmL2yaV3liSzEe133yN",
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
      "created": 1799099757,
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
      "payment_intent": "pi_7vnHSC5RvB58UuukQLAnO6xx",
      "payment_method": "pm_zmkrbhqwrC42GwZpBG4caL8e",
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
          "wallet": null,
          "authorization_code": null,
          "installments": null,
          "mandate": null,
          "three_d_secure": null,
          "network": "visa",
          "network_token": {
            "used": false
          },
          "regulated_status": "unregulated"
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "receipt_url": "https://pay.stripe.com/receipts/payment/v5a1Zk4YYpu4n4NFJV3ub3dP3mLeC4B3RJkI4QyXE6Xo20kYo39rsokwAuzIpRYv",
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
    "id": "req_Vv4yU1MO3i74DD",
    "idempotency_key": null
  },
  "type": "charge.succeeded"
}', NULL, '2027-01-04 21:55:57.357+00', NULL);
INSERT INTO hookledger.events VALUES ('evt_LfuqWWteCI6qHBdfcInwSAKJ', 'payment_intent.succeeded', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_Vv4yU1MO3i74DD', 'pi_7vnHSC5RvB58UuukQLAnO6xx', 'payment_intent', 'pi_7vnHSC5RvB58UuukQLAnO6xx|payment_intent|', NULL, NULL, '2027-01-04 21:55:57+00', 'webhook', 'pending', NULL, '{"id":"evt_LfuqWWteCI6qHBdfcInwSAKJ","object":"event","api_version":"2026-12-16.endive","created":1799099757,"data":{"object":{"id":"pi_7vnHSC5RvB58UuukQLAnO6xx","object":"payment_intent","allowed_payment_method_types":null,"amount":2000,"amount_capturable":0,"amount_details":{"tip":{}},"amount_received":2000,"application":null,"application_fee_amount":null,"automatic_payment_methods":null,"canceled_at":null,"cancellation_reason":null,"capture_method":"automatic","confirmation_method":"automatic","created":1799099757,"currency":"usd","customer":null,"customer_account":null,"description":null,"excluded_payment_method_types":null,"last_payment_error":null,"latest_charge":"ch_HOOTDTVS3s6lB5wyxq8Fk6Q5","livemode":false,"managed_payments":null,"metadata":{},"next_action":null,"on_behalf_of":null,"payment_method":"pm_zmkrbhqwrC42GwZpBG4caL8e","payment_method_configuration_details":null,"payment_method_options":{"card":{"installments":null,"mandate_options":null,"network":null,"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_record":null,"processing":null,"receipt_email":null,"review":null,"setup_future_usage":null,"shipping":null,"source":null,"statement_descriptor":null,"statement_descriptor_suffix":null,"status":"succeeded","transfer_data":null,"transfer_group":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_Vv4yU1MO3i74DD","idempotency_key":null},"type":"payment_intent.succeeded"}', NULL, '2027-01-04 21:55:57.363+00', NULL);
INSERT INTO hookledger.events VALUES ('evt_8TcQdc6BnltIwDUOrP0J5LFR', 'payment_intent.created', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_GKxN0j2v6CmfXc', 'pi_JM3vnNlGzWcPpDLCJoZ6Ecs7', 'payment_intent', 'pi_JM3vnNlGzWcPpDLCJoZ6Ecs7|payment_intent|', NULL, NULL, '2027-01-04 21:55:57+00', 'webhook', 'pending', NULL, '{"id":"evt_8TcQdc6BnltIwDUOrP0J5LFR","object":"event","api_version":"2026-12-16.endive","created":1799099757,"data":{"object":{"id":"pi_JM3vnNlGzWcPpDLCJoZ6Ecs7","object":"payment_intent","allowed_payment_method_types":null,"amount":2000,"amount_capturable":0,"amount_details":{"tip":{}},"amount_received":0,"application":null,"application_fee_amount":null,"automatic_payment_methods":null,"canceled_at":null,"cancellation_reason":null,"capture_method":"automatic","confirmation_method":"automatic","created":1799099757,"currency":"usd","customer":null,"customer_account":null,"description":null,"excluded_payment_method_types":null,"last_payment_error":null,"latest_charge":null,"livemode":false,"managed_payments":null,"metadata":{},"next_action":null,"on_behalf_of":null,"payment_method":null,"payment_method_configuration_details":null,"payment_method_options":{"card":{"installments":null,"mandate_options":null,"network":null,"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_record":null,"processing":null,"receipt_email":null,"review":null,"setup_future_usage":null,"shipping":null,"source":null,"statement_descriptor":null,"statement_descriptor_suffix":null,"status":"requires_payment_method","transfer_data":null,"transfer_group":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_GKxN0j2v6CmfXc","idempotency_key":null},"type":"payment_intent.created"}', NULL, '2027-01-04 21:55:57.585+00', NULL);
INSERT INTO hookledger.events VALUES ('evt_8MzEDRdJwlzrfwaXj0z4nO4C', 'charge.succeeded', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_GKxN0j2v6CmfXc', 'ch_kHftlIICaIeaZAXFHr6OmOXV', 'charge', 'ch_kHftlIICaIeaZAXFHr6OmOXV|charge|', NULL, NULL, '2027-01-04 21:55:57+00', 'webhook', 'pending', NULL, '{
  "id": "evt_8MzEDRdJwlzrfwaXj0z4nO4C",
  "object": "event",
  "api_version": "2026-12-16.endive",
  "created": 1799099757,
  "data": {
    "object": {
      "id": "ch_kHftlIICaIeaZAXFHr6OmOXV",
      "object": "charge",
      "amount": 2000,
      "amount_captured": 2000,
      "amount_refunded": 0,
      "application": null,
      "application_fee": null,
      "application_fee_amount": null,
      "balance_transaction": "txn_9VEDEbiJmqTeIlgqfRHp593N",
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
      "created": 1799099757,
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
      "payment_intent": "pi_JM3vnNlGzWcPpDLCJoZ6Ecs7",
      "payment_method": "pm_SJIhPW2xXdbTNqTyrbfOkAce",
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
          "wallet": null,
          "authorization_code": null,
          "installments": null,
          "mandate": null,
          "three_d_secure": null,
          "network": "visa",
          "network_token": {
            "used": false
          },
          "regulated_status": "unregulated"
        },
        "type": "card"
      },
      "receipt_email": null,
      "receipt_number": null,
      "receipt_url": "https://pay.stripe.com/receipts/payment/fIlqcKqDOWeaZqza4c29GKq7BpXHx8QoNwMNdOSoERxPxY7JyjlwHQrF06xPuQ9m",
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
    "id": "req_GKxN0j2v6CmfXc",
    "idempotency_key": null
  },
  "type": "charge.succeeded"
}', NULL, '2027-01-04 21:55:57.587+00', NULL);
INSERT INTO hookledger.events VALUES ('evt_Uo9UP9SLFZMuiBKnUqJ5Mag5', 'payment_intent.succeeded', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_GKxN0j2v6CmfXc', 'pi_JM3vnNlGzWcPpDLCJoZ6Ecs7', 'payment_intent', 'pi_JM3vnNlGzWcPpDLCJoZ6Ecs7|payment_intent|', NULL, NULL, '2027-01-04 21:55:57+00', 'webhook', 'pending', NULL, '{"id":"evt_Uo9UP9SLFZMuiBKnUqJ5Mag5","object":"event","api_version":"2026-12-16.endive","created":1799099757,"data":{"object":{"id":"pi_JM3vnNlGzWcPpDLCJoZ6Ecs7","object":"payment_intent","allowed_payment_method_types":null,"amount":2000,"amount_capturable":0,"amount_details":{"tip":{}},"amount_received":2000,"application":null,"application_fee_amount":null,"automatic_payment_methods":null,"canceled_at":null,"cancellation_reason":null,"capture_method":"automatic","confirmation_method":"automatic","created":1799099757,"currency":"usd","customer":null,"customer_account":null,"description":null,"excluded_payment_method_types":null,"last_payment_error":null,"latest_charge":"ch_kHftlIICaIeaZAXFHr6OmOXV","livemode":false,"managed_payments":null,"metadata":{},"next_action":null,"on_behalf_of":null,"payment_method":"pm_SJIhPW2xXdbTNqTyrbfOkAce","payment_method_configuration_details":null,"payment_method_options":{"card":{"installments":null,"mandate_options":null,"network":null,"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_record":null,"processing":null,"receipt_email":null,"review":null,"setup_future_usage":null,"shipping":null,"source":null,"statement_descriptor":null,"statement_descriptor_suffix":null,"status":"succeeded","transfer_data":null,"transfer_group":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_GKxN0j2v6CmfXc","idempotency_key":null},"type":"payment_intent.succeeded"}', NULL, '2027-01-04 21:55:57.588+00', NULL);
INSERT INTO hookledger.events VALUES ('evt_CWn132cUJaGeXGGQjO791Em6', 'checkout.session.completed', 'snapshot', '', NULL, false, '2026-12-16.endive', 'req_GKxN0j2v6CmfXc', 'cs_test_QSJXTRC9HO2TpmIzTsZhyHC6', 'checkout.session', 'cs_test_QSJXTRC9HO2TpmIzTsZhyHC6|checkout.session|', NULL, NULL, '2027-01-04 21:55:57+00', 'webhook', 'pending', NULL, '{"id":"evt_CWn132cUJaGeXGGQjO791Em6","object":"event","api_version":"2026-12-16.endive","created":1799099757,"data":{"object":{"id":"cs_test_QSJXTRC9HO2TpmIzTsZhyHC6","object":"checkout.session","adaptive_pricing":{"enabled":false},"after_expiration":null,"allow_promotion_codes":null,"allowed_payment_method_types":null,"amount_subtotal":2000,"amount_total":2000,"automatic_tax":{"enabled":false,"liability":null,"provider":null,"status":null},"billing_address_collection":null,"cancel_url":"https://example.com/cart","client_reference_id":null,"collected_information":null,"consent":null,"consent_collection":null,"created":1799099757,"currency":"usd","currency_conversion":null,"custom_fields":[],"custom_text":{"after_submit":null,"shipping_address":null,"submit":null,"terms_of_service_acceptance":null},"customer":null,"customer_account":null,"customer_creation":"if_required","customer_details":{"address":{"city":null,"country":null,"line1":null,"line2":null,"postal_code":null,"state":null},"email":"guest@example.com","name":null,"phone":null,"tax_exempt":"none","tax_ids":[]},"customer_email":null,"discounts":[],"expires_at":1799186157,"integration_identifier":null,"invoice":null,"invoice_creation":{"enabled":false,"invoice_data":{"metadata":{}}},"livemode":false,"locale":null,"managed_payments":null,"metadata":{},"mode":"payment","origin_context":null,"payment_intent":"pi_JM3vnNlGzWcPpDLCJoZ6Ecs7","payment_link":null,"payment_method_collection":"if_required","payment_method_configuration_details":null,"payment_method_options":{"card":{"request_three_d_secure":"automatic"}},"payment_method_types":["card"],"payment_status":"paid","permissions":null,"phone_number_collection":{"enabled":false},"recovered_from":null,"saved_payment_method_options":null,"setup_intent":null,"shipping_address_collection":null,"shipping_cost":null,"shipping_options":[],"status":"complete","submit_type":null,"subscription":null,"success_url":"https://example.com/thanks","total_details":{"amount_discount":0,"amount_shipping":0,"amount_tax":0},"ui_mode":"hosted_page","url":null,"wallet_options":null}},"livemode":false,"pending_webhooks":1,"request":{"id":"req_GKxN0j2v6CmfXc","idempotency_key":null},"type":"checkout.session.completed"}', NULL, '2027-01-04 21:55:57.59+00', NULL);
INSERT INTO hookledger.fences VALUES ('ch_3jZCGKxVTlObMeMLSpFqhaRt|charge|', 33, NULL, false, 32, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.fences VALUES ('ch_TkHaug45rPRVDLOIcZRYZ2iq|charge|', 34, NULL, false, 32, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.fences VALUES ('ch_dAHtfO9yE0sZ5Kc1h0z0ZobA|charge|', 35, NULL, false, 32, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.fences VALUES ('ch_qqfzTo8TB4AyLWOCA7GtVqC1|charge|', 115, NULL, false, 114, '2027-01-04 21:55:57.066+00');
INSERT INTO hookledger.fences VALUES ('cs_test_6URuaLdwxXkmjVa0hJuWcer1|checkout.session|', 37, NULL, false, 32, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.fences VALUES ('cs_test_GxPwruXwrxpHDMnodvTBLC4q|checkout.session|', 38, NULL, false, 32, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.fences VALUES ('cs_test_v40MnV45bzaTDFBSyzfZUq9i|checkout.session|', 39, NULL, false, 32, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.fences VALUES ('cus_1nrbgs8pcoDVd6|customer|', 40, NULL, false, 32, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.fences VALUES ('cus_9mIfhtOQwDGQQn|customer|', 41, NULL, false, 32, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.fences VALUES ('cus_cO90M7O1xMQ7XI|customer|', 42, NULL, false, 32, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.fences VALUES ('in_U5n8wjYqvFNANMyBdc4dw9Bb|invoice|', 43, NULL, false, 32, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.fences VALUES ('in_WVA4uTgUaubj4jDllzT3ZKmg|invoice|', 44, NULL, false, 32, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.fences VALUES ('inpay_KLEx45bzRRhqlQ8TokrjqQkR|invoice_payment|', 45, NULL, false, 32, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.fences VALUES ('inpay_tdNeE2wF7lHZmb0IfhQ1V6bj|invoice_payment|', 46, NULL, false, 32, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.fences VALUES ('pi_mxae3ooQikArqWj2ouZa0pfc|payment_intent|', 47, NULL, false, 32, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.fences VALUES ('pi_oS6WMOz3c6OJTLRQiegjTNx9|payment_intent|', 48, NULL, false, 32, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.fences VALUES ('pi_qtSHtXv0OsTBSESqlGEWv4ge|payment_intent|', 49, NULL, false, 32, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.fences VALUES ('pi_wXeRHuX3MSzZF8fUwBO28aeN|payment_intent|', 50, NULL, false, 32, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.fences VALUES ('prod_UDfsXDY3jghkje2vcGfEOOF7|product|', 51, NULL, false, 32, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.fences VALUES ('ch_yvgDaygP3vIqm5AapumIRGLp|charge|', 65, NULL, false, 64, '2027-01-04 21:55:53.267+00');
INSERT INTO hookledger.fences VALUES ('in_qKTvqaLEaag2praWteruhfv1|invoice|', 66, NULL, false, 64, '2027-01-04 21:55:53.267+00');
INSERT INTO hookledger.fences VALUES ('pi_h5lTZBFSe9MWabcuYQ9IceYO|payment_intent|', 67, NULL, false, 64, '2027-01-04 21:55:53.267+00');
INSERT INTO hookledger.fences VALUES ('sub_EfJgUK4Vo0h4m5Vw1TwZYph2|subscription|', 68, NULL, false, 64, '2027-01-04 21:55:53.267+00');
INSERT INTO hookledger.fences VALUES ('inpay_6LHciHEORjoAkoRTFQzdZbem|invoice_payment|', 100, NULL, true, 99, '2027-01-04 21:55:54.74+00');
INSERT INTO hookledger.fences VALUES ('ch_thOM7Y6gIdli1gpYlZiFxXOs|charge|', 107, NULL, false, 106, '2027-01-04 21:55:55.758+00');
INSERT INTO hookledger.fences VALUES ('cs_test_KSxqLbKwcAOb3mn3vqjxcJqq|checkout.session|', 108, NULL, false, 106, '2027-01-04 21:55:55.758+00');
INSERT INTO hookledger.fences VALUES ('pi_uX75DlO8eLt7AddBZzTylvZi|payment_intent|', 109, NULL, false, 106, '2027-01-04 21:55:55.758+00');
INSERT INTO hookledger.fences VALUES ('ch_HOOTDTVS3s6lB5wyxq8Fk6Q5|charge|', 123, NULL, false, 122, '2027-01-04 21:55:57.402+00');
INSERT INTO hookledger.fences VALUES ('cs_test_sYkvY3yKscsoQocXbjfxJgut|checkout.session|', 124, NULL, false, 122, '2027-01-04 21:55:57.402+00');
INSERT INTO hookledger.fences VALUES ('pi_7vnHSC5RvB58UuukQLAnO6xx|payment_intent|', 125, NULL, false, 122, '2027-01-04 21:55:57.402+00');
INSERT INTO hookledger.fences VALUES ('re_EpnjhlmbXxxtqDZSOyut1vdG|refund|', 116, NULL, false, 114, '2027-01-04 21:55:57.066+00');
INSERT INTO hookledger.findings VALUES (1, 'mirror', 'missing', 'inpay_6LHciHEORjoAkoRTFQzdZbem', 'invoice_payment', 'inpay_6LHciHEORjoAkoRTFQzdZbem|invoice_payment|', NULL, '[]', 'no_event', 'repaired', 'The mirror was brought up to date', '{run_0myhtjij3829def3eab}', '2027-01-04 21:55:54.64+00', '2027-01-04 21:55:54.64+00', '2027-01-04 21:55:54.936+00');
INSERT INTO hookledger.fulfillments VALUES ('in_U5n8wjYqvFNANMyBdc4dw9Bb', '', NULL, 'in_U5n8wjYqvFNANMyBdc4dw9Bb', 'cus_9mIfhtOQwDGQQn', 'fulfilled', 'Paid', 1, true, 2000, 'usd', '[{"id": "il_JjbkvXJ0FqFAdKPJKWTFUvBu", "amount": 2000, "priceId": "price_DavSN8QoDlOBsfzYWHEc2y7U", "quantity": 1, "productId": "prod_UDfsXDY3jghkje2vcGfEOOF7", "description": "1 × Team plan"}]', '2027-01-04 21:55:51+00', '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.fulfillments VALUES ('cs_test_v40MnV45bzaTDFBSyzfZUq9i', '', 'cs_test_v40MnV45bzaTDFBSyzfZUq9i', 'in_WVA4uTgUaubj4jDllzT3ZKmg', 'cus_1nrbgs8pcoDVd6', 'fulfilled', 'Paid', 1, true, 2000, 'usd', '[{"id": "li_rEBBG2JVdgxXYBux94Ssgf9t", "amount": 2000, "priceId": "price_cxsui9IFFVCKjiPiprIgM14j", "quantity": 1, "productId": "prod_UDfsXDY3jghkje2vcGfEOOF7", "description": "Team plan"}]', '2027-01-04 21:55:51+00', '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.fulfillments VALUES ('cs_test_GxPwruXwrxpHDMnodvTBLC4q', '', 'cs_test_GxPwruXwrxpHDMnodvTBLC4q', NULL, 'cus_cO90M7O1xMQ7XI', 'fulfilled', 'Paid', 1, true, 2000, 'usd', '[{"id": "li_m4HIPbDIo0CQS4YVbwSQiJHi", "amount": 2000, "priceId": "price_DgiodlSPykk7dfAZXPL0TzpD", "quantity": 1, "productId": "prod_UDfsXDY3jghkje2vcGfEOOF7", "description": null}]', '2027-01-04 21:55:51+00', '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.fulfillments VALUES ('cs_test_KSxqLbKwcAOb3mn3vqjxcJqq', '', 'cs_test_KSxqLbKwcAOb3mn3vqjxcJqq', NULL, NULL, 'fulfilled', 'Paid', 1, true, 2000, 'usd', '[{"id": "li_gwlE7JlyXbtsmcDAQMAOjZ2M", "amount": 2000, "priceId": "price_u8uHacJeRaUc93JjMj9iSkL9", "quantity": 1, "productId": "prod_UDfsXDY3jghkje2vcGfEOOF7", "description": "Team plan"}]', '2027-01-04 21:55:55+00', '2027-01-04 21:55:55.758+00');
INSERT INTO hookledger.fulfillments VALUES ('cs_test_6URuaLdwxXkmjVa0hJuWcer1', '', 'cs_test_6URuaLdwxXkmjVa0hJuWcer1', NULL, NULL, 'reversed', 'The payment was refunded in full', 2, true, 2000, 'usd', '[{"id": "li_2nYFf2MIWIk8JuZX6xI8D7DN", "amount": 2000, "priceId": "price_Qbco0nghOguZ21gIIRJWRC0F", "quantity": 1, "productId": "prod_UDfsXDY3jghkje2vcGfEOOF7", "description": "Team plan"}]', '2027-01-04 21:55:51+00', '2027-01-04 21:55:57.066+00');
INSERT INTO hookledger.fulfillments VALUES ('cs_test_sYkvY3yKscsoQocXbjfxJgut', '', 'cs_test_sYkvY3yKscsoQocXbjfxJgut', NULL, NULL, 'fulfilled', 'Paid', 1, true, 2000, 'usd', '[{"id": "li_BsnX92D5AOOy6OwW0CnDIilL", "amount": 2000, "priceId": "price_RWJHzaI4hmS4yGgrWWGZq0AG", "quantity": 1, "productId": "prod_UDfsXDY3jghkje2vcGfEOOF7", "description": "Team plan"}]', '2027-01-04 21:55:57+00', '2027-01-04 21:55:57.402+00');
INSERT INTO hookledger.installation VALUES (1, '2027-01-04 21:55:49.836+00', false, 'acct_PkVKZktQQnUk7UIZ', '75132f91261f', '', NULL, '87b7ee17dd71', 1209600, NULL, '2027-01-04 21:55:55.891+00', '2027-01-04 21:55:54.979+00', NULL, NULL, NULL, NULL);
INSERT INTO hookledger.links VALUES ('pi_mxae3ooQikArqWj2ouZa0pfc', 'purchase', 'pi_mxae3ooQikArqWj2ouZa0pfc|payment_intent|');
INSERT INTO hookledger.links VALUES ('pi_mxae3ooQikArqWj2ouZa0pfc', 'parent', 'ch_3jZCGKxVTlObMeMLSpFqhaRt|charge|');
INSERT INTO hookledger.links VALUES ('pi_mxae3ooQikArqWj2ouZa0pfc', 'purchase', 'ch_3jZCGKxVTlObMeMLSpFqhaRt|charge|');
INSERT INTO hookledger.links VALUES ('sub_EfJgUK4Vo0h4m5Vw1TwZYph2', 'parent', 'in_U5n8wjYqvFNANMyBdc4dw9Bb|invoice|');
INSERT INTO hookledger.links VALUES ('in_U5n8wjYqvFNANMyBdc4dw9Bb', 'purchase', 'in_U5n8wjYqvFNANMyBdc4dw9Bb|invoice|');
INSERT INTO hookledger.links VALUES ('pi_mxae3ooQikArqWj2ouZa0pfc', 'purchase', 'in_U5n8wjYqvFNANMyBdc4dw9Bb|invoice|');
INSERT INTO hookledger.links VALUES ('xvvrwwd1-0001', 'search', 'in_U5n8wjYqvFNANMyBdc4dw9Bb|invoice|');
INSERT INTO hookledger.links VALUES ('pi_qtSHtXv0OsTBSESqlGEWv4ge', 'purchase', 'pi_qtSHtXv0OsTBSESqlGEWv4ge|payment_intent|');
INSERT INTO hookledger.links VALUES ('pi_qtSHtXv0OsTBSESqlGEWv4ge', 'parent', 'ch_TkHaug45rPRVDLOIcZRYZ2iq|charge|');
INSERT INTO hookledger.links VALUES ('pi_qtSHtXv0OsTBSESqlGEWv4ge', 'purchase', 'ch_TkHaug45rPRVDLOIcZRYZ2iq|charge|');
INSERT INTO hookledger.links VALUES ('cs_test_GxPwruXwrxpHDMnodvTBLC4q', 'purchase', 'cs_test_GxPwruXwrxpHDMnodvTBLC4q|checkout.session|');
INSERT INTO hookledger.links VALUES ('pi_qtSHtXv0OsTBSESqlGEWv4ge', 'purchase', 'cs_test_GxPwruXwrxpHDMnodvTBLC4q|checkout.session|');
INSERT INTO hookledger.links VALUES ('pi_oS6WMOz3c6OJTLRQiegjTNx9', 'purchase', 'pi_oS6WMOz3c6OJTLRQiegjTNx9|payment_intent|');
INSERT INTO hookledger.links VALUES ('pi_oS6WMOz3c6OJTLRQiegjTNx9', 'parent', 'ch_dAHtfO9yE0sZ5Kc1h0z0ZobA|charge|');
INSERT INTO hookledger.links VALUES ('pi_oS6WMOz3c6OJTLRQiegjTNx9', 'purchase', 'ch_dAHtfO9yE0sZ5Kc1h0z0ZobA|charge|');
INSERT INTO hookledger.links VALUES ('cs_test_v40MnV45bzaTDFBSyzfZUq9i', 'purchase', 'cs_test_v40MnV45bzaTDFBSyzfZUq9i|checkout.session|');
INSERT INTO hookledger.links VALUES ('in_WVA4uTgUaubj4jDllzT3ZKmg', 'purchase', 'cs_test_v40MnV45bzaTDFBSyzfZUq9i|checkout.session|');
INSERT INTO hookledger.links VALUES ('pi_oS6WMOz3c6OJTLRQiegjTNx9', 'purchase', 'cs_test_v40MnV45bzaTDFBSyzfZUq9i|checkout.session|');
INSERT INTO hookledger.links VALUES ('cibaj2ir@example.com', 'search', 'cs_test_v40MnV45bzaTDFBSyzfZUq9i|checkout.session|');
INSERT INTO hookledger.links VALUES ('in_WVA4uTgUaubj4jDllzT3ZKmg', 'purchase', 'in_WVA4uTgUaubj4jDllzT3ZKmg|invoice|');
INSERT INTO hookledger.links VALUES ('pi_oS6WMOz3c6OJTLRQiegjTNx9', 'purchase', 'in_WVA4uTgUaubj4jDllzT3ZKmg|invoice|');
INSERT INTO hookledger.links VALUES ('cibaj2ir-0001', 'search', 'in_WVA4uTgUaubj4jDllzT3ZKmg|invoice|');
INSERT INTO hookledger.links VALUES ('pi_wXeRHuX3MSzZF8fUwBO28aeN', 'purchase', 'pi_wXeRHuX3MSzZF8fUwBO28aeN|payment_intent|');
INSERT INTO hookledger.links VALUES ('pi_wXeRHuX3MSzZF8fUwBO28aeN', 'parent', 'ch_qqfzTo8TB4AyLWOCA7GtVqC1|charge|');
INSERT INTO hookledger.links VALUES ('pi_wXeRHuX3MSzZF8fUwBO28aeN', 'purchase', 'ch_qqfzTo8TB4AyLWOCA7GtVqC1|charge|');
INSERT INTO hookledger.links VALUES ('cs_test_6URuaLdwxXkmjVa0hJuWcer1', 'purchase', 'cs_test_6URuaLdwxXkmjVa0hJuWcer1|checkout.session|');
INSERT INTO hookledger.links VALUES ('pi_wXeRHuX3MSzZF8fUwBO28aeN', 'purchase', 'cs_test_6URuaLdwxXkmjVa0hJuWcer1|checkout.session|');
INSERT INTO hookledger.links VALUES ('guest@example.com', 'search', 'cs_test_6URuaLdwxXkmjVa0hJuWcer1|checkout.session|');
INSERT INTO hookledger.links VALUES ('member@example.com', 'search', 'cus_9mIfhtOQwDGQQn|customer|');
INSERT INTO hookledger.links VALUES ('cibaj2ir@example.com', 'search', 'cus_1nrbgs8pcoDVd6|customer|');
INSERT INTO hookledger.links VALUES ('in_U5n8wjYqvFNANMyBdc4dw9Bb', 'parent', 'inpay_tdNeE2wF7lHZmb0IfhQ1V6bj|invoice_payment|');
INSERT INTO hookledger.links VALUES ('in_WVA4uTgUaubj4jDllzT3ZKmg', 'parent', 'inpay_KLEx45bzRRhqlQ8TokrjqQkR|invoice_payment|');
INSERT INTO hookledger.links VALUES ('pi_h5lTZBFSe9MWabcuYQ9IceYO', 'purchase', 'pi_h5lTZBFSe9MWabcuYQ9IceYO|payment_intent|');
INSERT INTO hookledger.links VALUES ('pi_h5lTZBFSe9MWabcuYQ9IceYO', 'parent', 'ch_yvgDaygP3vIqm5AapumIRGLp|charge|');
INSERT INTO hookledger.links VALUES ('pi_h5lTZBFSe9MWabcuYQ9IceYO', 'purchase', 'ch_yvgDaygP3vIqm5AapumIRGLp|charge|');
INSERT INTO hookledger.links VALUES ('sub_EfJgUK4Vo0h4m5Vw1TwZYph2', 'parent', 'in_qKTvqaLEaag2praWteruhfv1|invoice|');
INSERT INTO hookledger.links VALUES ('in_qKTvqaLEaag2praWteruhfv1', 'purchase', 'in_qKTvqaLEaag2praWteruhfv1|invoice|');
INSERT INTO hookledger.links VALUES ('pi_h5lTZBFSe9MWabcuYQ9IceYO', 'purchase', 'in_qKTvqaLEaag2praWteruhfv1|invoice|');
INSERT INTO hookledger.links VALUES ('xvvrwwd1-0002', 'search', 'in_qKTvqaLEaag2praWteruhfv1|invoice|');
INSERT INTO hookledger.links VALUES ('in_qKTvqaLEaag2praWteruhfv1', 'parent', 'inpay_6LHciHEORjoAkoRTFQzdZbem|invoice_payment|');
INSERT INTO hookledger.links VALUES ('cs_test_KSxqLbKwcAOb3mn3vqjxcJqq', 'purchase', 'cs_test_KSxqLbKwcAOb3mn3vqjxcJqq|checkout.session|');
INSERT INTO hookledger.links VALUES ('pi_uX75DlO8eLt7AddBZzTylvZi', 'purchase', 'cs_test_KSxqLbKwcAOb3mn3vqjxcJqq|checkout.session|');
INSERT INTO hookledger.links VALUES ('guest@example.com', 'search', 'cs_test_KSxqLbKwcAOb3mn3vqjxcJqq|checkout.session|');
INSERT INTO hookledger.links VALUES ('pi_uX75DlO8eLt7AddBZzTylvZi', 'purchase', 'pi_uX75DlO8eLt7AddBZzTylvZi|payment_intent|');
INSERT INTO hookledger.links VALUES ('pi_uX75DlO8eLt7AddBZzTylvZi', 'parent', 'ch_thOM7Y6gIdli1gpYlZiFxXOs|charge|');
INSERT INTO hookledger.links VALUES ('pi_uX75DlO8eLt7AddBZzTylvZi', 'purchase', 'ch_thOM7Y6gIdli1gpYlZiFxXOs|charge|');
INSERT INTO hookledger.links VALUES ('ch_qqfzTo8TB4AyLWOCA7GtVqC1', 'parent', 're_EpnjhlmbXxxtqDZSOyut1vdG|refund|');
INSERT INTO hookledger.links VALUES ('pi_wXeRHuX3MSzZF8fUwBO28aeN', 'parent', 're_EpnjhlmbXxxtqDZSOyut1vdG|refund|');
INSERT INTO hookledger.links VALUES ('pi_wXeRHuX3MSzZF8fUwBO28aeN', 'purchase', 're_EpnjhlmbXxxtqDZSOyut1vdG|refund|');
INSERT INTO hookledger.links VALUES ('cs_test_sYkvY3yKscsoQocXbjfxJgut', 'purchase', 'cs_test_sYkvY3yKscsoQocXbjfxJgut|checkout.session|');
INSERT INTO hookledger.links VALUES ('pi_7vnHSC5RvB58UuukQLAnO6xx', 'purchase', 'cs_test_sYkvY3yKscsoQocXbjfxJgut|checkout.session|');
INSERT INTO hookledger.links VALUES ('guest@example.com', 'search', 'cs_test_sYkvY3yKscsoQocXbjfxJgut|checkout.session|');
INSERT INTO hookledger.links VALUES ('pi_7vnHSC5RvB58UuukQLAnO6xx', 'parent', 'ch_HOOTDTVS3s6lB5wyxq8Fk6Q5|charge|');
INSERT INTO hookledger.links VALUES ('pi_7vnHSC5RvB58UuukQLAnO6xx', 'purchase', 'ch_HOOTDTVS3s6lB5wyxq8Fk6Q5|charge|');
INSERT INTO hookledger.links VALUES ('pi_7vnHSC5RvB58UuukQLAnO6xx', 'purchase', 'pi_7vnHSC5RvB58UuukQLAnO6xx|payment_intent|');
INSERT INTO hookledger.objects VALUES ('pi_mxae3ooQikArqWj2ouZa0pfc|payment_intent|', 'pi_mxae3ooQikArqWj2ouZa0pfc', 'payment_intent', '', '{"id": "pi_mxae3ooQikArqWj2ouZa0pfc", "amount": 2000, "object": "payment_intent", "review": null, "source": null, "status": "succeeded", "created": 1799099751, "currency": "usd", "customer": "cus_9mIfhtOQwDGQQn", "livemode": false, "metadata": {}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": "Subscription update", "next_action": null, "on_behalf_of": null, "latest_charge": "ch_3jZCGKxVTlObMeMLSpFqhaRt", "receipt_email": null, "transfer_data": null, "amount_details": {"tip": {}}, "capture_method": "automatic", "payment_method": "pm_j3FkrXaRCcLMoViggLrcl5A2", "payment_record": null, "transfer_group": null, "amount_received": 2000, "customer_account": null, "managed_payments": null, "amount_capturable": 0, "last_payment_error": null, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "mandate_options": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null, "allowed_payment_method_types": null, "excluded_payment_method_types": null, "payment_method_configuration_details": null}', false, 'succeeded', 'cus_9mIfhtOQwDGQQn', 1799099751, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.objects VALUES ('ch_3jZCGKxVTlObMeMLSpFqhaRt|charge|', 'ch_3jZCGKxVTlObMeMLSpFqhaRt', 'charge', '', '{"id": "ch_3jZCGKxVTlObMeMLSpFqhaRt", "paid": true, "amount": 2000, "object": "charge", "review": null, "source": null, "status": "succeeded", "created": 1799099751, "outcome": {"type": "authorized", "reason": null, "risk_level": "normal", "risk_score": 12, "advice_code": null, "network_status": "approved_by_network", "seller_message": "Payment complete.", "network_advice_code": null, "network_decline_code": null}, "captured": true, "currency": "usd", "customer": "cus_9mIfhtOQwDGQQn", "disputed": false, "livemode": false, "metadata": {}, "refunded": false, "shipping": null, "application": null, "description": "Subscription update", "receipt_url": "https://pay.stripe.com/receipts/payment/svjVoNzX6ue8uZFgcXLPquu2Z3bNpOgNCFqavPA0aYKibzsglkzjEKheudoMsYET?s=91", "failure_code": null, "on_behalf_of": null, "fraud_details": {}, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_mxae3ooQikArqWj2ouZa0pfc", "payment_method": "pm_j3FkrXaRCcLMoViggLrcl5A2", "receipt_number": null, "transfer_group": null, "amount_captured": 2000, "amount_refunded": 0, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "tax_id": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": null, "source_transfer": null, "balance_transaction": "txn_B4vzYr1qw8zo5TSpWClMXQ8F", "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "checks": {"cvc_check": "pass", "address_line1_check": null, "address_postal_code_check": null}, "wallet": null, "country": "US", "funding": "credit", "mandate": null, "network": "visa", "exp_year": 2034, "exp_month": 12, "fingerprint": "Qm4xT7cLw2Zr9KpD", "installments": null, "network_token": {"used": false}, "three_d_secure": null, "regulated_status": "unregulated", "authorization_code": null}, "type": "card"}, "failure_balance_transaction": null, "statement_descriptor_suffix": null, "calculated_statement_descriptor": "EXAMPLE SOFTWARE"}', false, 'succeeded', 'cus_9mIfhtOQwDGQQn', 1799099751, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.objects VALUES ('in_U5n8wjYqvFNANMyBdc4dw9Bb|invoice|', 'in_U5n8wjYqvFNANMyBdc4dw9Bb', 'invoice', '', '{"id": "in_U5n8wjYqvFNANMyBdc4dw9Bb", "lines": {"url": "/v1/invoices/in_U5n8wjYqvFNANMyBdc4dw9Bb/lines", "data": [{"id": "il_JjbkvXJ0FqFAdKPJKWTFUvBu", "taxes": [], "amount": 2000, "object": "line_item", "parent": {"type": "subscription_item_details", "invoice_item_details": null, "subscription_item_details": {"proration": false, "invoice_item": null, "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2", "proration_details": {"credited_items": null}, "subscription_item": "si_WYEATreXM3iI6aCk7Gg2VTGd"}}, "period": {"end": 1801778151, "start": 1799099751}, "invoice": "in_U5n8wjYqvFNANMyBdc4dw9Bb", "pricing": {"type": "price_details", "price_details": {"price": "price_DavSN8QoDlOBsfzYWHEc2y7U", "product": "prod_UDfsXDY3jghkje2vcGfEOOF7"}, "unit_amount_decimal": "2000"}, "currency": "usd", "livemode": false, "metadata": {}, "quantity": 1, "subtotal": 2000, "discounts": [], "description": "1 × Team plan", "discountable": true, "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2", "discount_amounts": [], "quantity_decimal": "1", "pretax_credit_amounts": []}], "object": "list", "has_more": false, "total_count": 1}, "total": 2000, "footer": null, "issuer": {"type": "self"}, "number": "XVVRWWD1-0001", "object": "invoice", "parent": {"type": "subscription_details", "quote_details": null, "subscription_details": {"metadata": {}, "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2"}}, "status": "paid", "created": 1799099751, "currency": "usd", "customer": "cus_9mIfhtOQwDGQQn", "due_date": null, "livemode": false, "metadata": {}, "payments": {"url": "/v1/invoice_payments?invoice=in_U5n8wjYqvFNANMyBdc4dw9Bb", "data": [{"id": "inpay_tdNeE2wF7lHZmb0IfhQ1V6bj", "object": "invoice_payment", "status": "paid", "created": 1799099751, "invoice": "in_U5n8wjYqvFNANMyBdc4dw9Bb", "payment": {"type": "payment_intent", "payment_intent": "pi_mxae3ooQikArqWj2ouZa0pfc"}, "currency": "usd", "livemode": false, "is_default": true, "amount_paid": 2000, "amount_requested": 2000, "status_transitions": {"paid_at": 1799099751, "canceled_at": null}}], "object": "list", "has_more": false, "total_count": 1}, "subtotal": 2000, "attempted": true, "discounts": [], "rendering": null, "amount_due": 2000, "period_end": 1799099751, "test_clock": null, "amount_paid": 2000, "application": null, "description": null, "invoice_pdf": "https://pay.stripe.com/invoice/acct_PkVKZktQQnUk7UIZ/test_F7TSV0818IH8JYEyByOm8v5r1ePFhqCdfsczWXgOweI5pqUx7RgO24zjkIqLzVxc/pdf?s=99", "total_taxes": [], "account_name": "Example Software", "auto_advance": false, "effective_at": 1799099751, "from_invoice": null, "on_behalf_of": null, "period_start": 1799099751, "attempt_count": 1, "automatic_tax": {"status": null, "enabled": false, "provider": null, "liability": null, "disabled_reason": null}, "custom_fields": null, "customer_name": null, "shipping_cost": null, "billing_reason": "subscription_create", "customer_email": "member@example.com", "customer_phone": null, "default_source": null, "ending_balance": 0, "receipt_number": null, "account_country": "US", "account_tax_ids": null, "amount_overpaid": 0, "amount_shipping": 0, "latest_revision": null, "amount_remaining": 0, "customer_account": null, "customer_address": null, "customer_tax_ids": [], "payment_settings": {"default_mandate": null, "payment_method_types": null, "payment_method_options": null}, "shipping_details": null, "starting_balance": 0, "collection_method": "charge_automatically", "customer_shipping": null, "default_tax_rates": [], "hosted_invoice_url": "https://invoice.stripe.com/i/acct_PkVKZktQQnUk7UIZ/test_F7TSV0818IH8JYEyByOm8v5r1ePFhqCdfsczWXgOweI5pqUx7RgO24zjkIqLzVxc?s=98", "status_transitions": {"paid_at": 1799099751, "voided_at": null, "finalized_at": 1799099751, "marked_uncollectible_at": null}, "customer_tax_exempt": "none", "total_excluding_tax": 2000, "next_payment_attempt": null, "statement_descriptor": null, "webhooks_delivered_at": null, "default_payment_method": null, "subtotal_excluding_tax": 2000, "total_discount_amounts": [], "last_finalization_error": null, "automatically_finalizes_at": null, "total_pretax_credit_amounts": [], "pre_payment_credit_notes_amount": 0, "post_payment_credit_notes_amount": 0}', false, 'paid', 'cus_9mIfhtOQwDGQQn', 1799099751, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.objects VALUES ('pi_oS6WMOz3c6OJTLRQiegjTNx9|payment_intent|', 'pi_oS6WMOz3c6OJTLRQiegjTNx9', 'payment_intent', '', '{"id": "pi_oS6WMOz3c6OJTLRQiegjTNx9", "amount": 2000, "object": "payment_intent", "review": null, "source": null, "status": "succeeded", "created": 1799099751, "currency": "usd", "customer": "cus_1nrbgs8pcoDVd6", "livemode": false, "metadata": {}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "latest_charge": "ch_dAHtfO9yE0sZ5Kc1h0z0ZobA", "receipt_email": null, "transfer_data": null, "amount_details": {"tip": {}}, "capture_method": "automatic", "payment_method": "pm_nJXlIERJo8TVfNLcBfW8BWlh", "payment_record": null, "transfer_group": null, "amount_received": 2000, "customer_account": null, "managed_payments": null, "amount_capturable": 0, "last_payment_error": null, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "mandate_options": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null, "allowed_payment_method_types": null, "excluded_payment_method_types": null, "payment_method_configuration_details": null}', false, 'succeeded', 'cus_1nrbgs8pcoDVd6', 1799099751, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.objects VALUES ('ch_dAHtfO9yE0sZ5Kc1h0z0ZobA|charge|', 'ch_dAHtfO9yE0sZ5Kc1h0z0ZobA', 'charge', '', '{"id": "ch_dAHtfO9yE0sZ5Kc1h0z0ZobA", "paid": true, "amount": 2000, "object": "charge", "review": null, "source": null, "status": "succeeded", "created": 1799099751, "outcome": {"type": "authorized", "reason": null, "risk_level": "normal", "risk_score": 12, "advice_code": null, "network_status": "approved_by_network", "seller_message": "Payment complete.", "network_advice_code": null, "network_decline_code": null}, "captured": true, "currency": "usd", "customer": "cus_1nrbgs8pcoDVd6", "disputed": false, "livemode": false, "metadata": {}, "refunded": false, "shipping": null, "application": null, "description": null, "receipt_url": "https://pay.stripe.com/receipts/payment/mSk5tlqudf4c8dMGVQsPtwXSMj7zAXnbhYkR7apW758ZfzSvARcOXJ7g7FNSpIrq?s=89", "failure_code": null, "on_behalf_of": null, "fraud_details": {}, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_oS6WMOz3c6OJTLRQiegjTNx9", "payment_method": "pm_nJXlIERJo8TVfNLcBfW8BWlh", "receipt_number": null, "transfer_group": null, "amount_captured": 2000, "amount_refunded": 0, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "tax_id": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": null, "source_transfer": null, "balance_transaction": "txn_vtJo27TGhpdU32GC238O0Ilj", "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "checks": {"cvc_check": "pass", "address_line1_check": null, "address_postal_code_check": null}, "wallet": null, "country": "US", "funding": "credit", "mandate": null, "network": "visa", "exp_year": 2034, "exp_month": 12, "fingerprint": "Qm4xT7cLw2Zr9KpD", "installments": null, "network_token": {"used": false}, "three_d_secure": null, "regulated_status": "unregulated", "authorization_code": null}, "type": "card"}, "failure_balance_transaction": null, "statement_descriptor_suffix": null, "calculated_statement_descriptor": "EXAMPLE SOFTWARE"}', false, 'succeeded', 'cus_1nrbgs8pcoDVd6', 1799099751, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.objects VALUES ('cs_test_v40MnV45bzaTDFBSyzfZUq9i|checkout.session|', 'cs_test_v40MnV45bzaTDFBSyzfZUq9i', 'checkout.session', '', '{"id": "cs_test_v40MnV45bzaTDFBSyzfZUq9i", "url": null, "mode": "payment", "locale": null, "object": "checkout.session", "status": "complete", "consent": null, "created": 1799099751, "invoice": "in_WVA4uTgUaubj4jDllzT3ZKmg", "ui_mode": "hosted_page", "currency": "usd", "customer": "cus_1nrbgs8pcoDVd6", "livemode": false, "metadata": {}, "discounts": [], "cancel_url": "https://example.com/cart", "expires_at": 1799186151, "line_items": {"url": "/v1/checkout/sessions/cs_test_v40MnV45bzaTDFBSyzfZUq9i/line_items", "data": [{"id": "li_rEBBG2JVdgxXYBux94Ssgf9t", "price": {"id": "price_cxsui9IFFVCKjiPiprIgM14j", "type": "one_time", "active": true, "object": "price", "created": 1799099751, "product": "prod_UDfsXDY3jghkje2vcGfEOOF7", "currency": "usd", "livemode": false, "metadata": {}, "nickname": null, "recurring": null, "lookup_key": null, "tiers_mode": null, "unit_amount": 2000, "tax_behavior": "unspecified", "billing_scheme": "per_unit", "custom_unit_amount": null, "transform_quantity": null, "unit_amount_decimal": "2000"}, "object": "item", "currency": "usd", "metadata": {}, "quantity": 1, "amount_tax": 0, "description": "Team plan", "amount_total": 2000, "amount_discount": 0, "amount_subtotal": 2000, "adjustable_quantity": null}], "object": "list", "has_more": false, "total_count": 1}, "custom_text": {"submit": null, "after_submit": null, "shipping_address": null, "terms_of_service_acceptance": null}, "permissions": null, "submit_type": null, "success_url": "https://example.com/thanks", "amount_total": 2000, "payment_link": null, "setup_intent": null, "subscription": null, "automatic_tax": {"status": null, "enabled": false, "provider": null, "liability": null}, "custom_fields": [], "shipping_cost": null, "total_details": {"amount_tax": 0, "amount_discount": 0, "amount_shipping": 0}, "customer_email": null, "origin_context": null, "payment_intent": "pi_oS6WMOz3c6OJTLRQiegjTNx9", "payment_status": "paid", "recovered_from": null, "wallet_options": null, "amount_subtotal": 2000, "adaptive_pricing": {"enabled": false}, "after_expiration": null, "customer_account": null, "customer_details": {"name": null, "email": "cibaj2ir@example.com", "phone": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}, "tax_ids": [], "tax_exempt": "none"}, "invoice_creation": {"enabled": true, "invoice_data": {"metadata": {}}}, "managed_payments": null, "shipping_options": [], "customer_creation": "if_required", "consent_collection": null, "client_reference_id": null, "currency_conversion": null, "payment_method_types": ["card"], "allow_promotion_codes": null, "collected_information": null, "integration_identifier": null, "payment_method_options": {"card": {"request_three_d_secure": "automatic"}}, "phone_number_collection": {"enabled": false}, "payment_method_collection": "if_required", "billing_address_collection": null, "shipping_address_collection": null, "allowed_payment_method_types": null, "saved_payment_method_options": null, "payment_method_configuration_details": null}', false, 'complete', 'cus_1nrbgs8pcoDVd6', 1799099751, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.objects VALUES ('in_WVA4uTgUaubj4jDllzT3ZKmg|invoice|', 'in_WVA4uTgUaubj4jDllzT3ZKmg', 'invoice', '', '{"id": "in_WVA4uTgUaubj4jDllzT3ZKmg", "lines": {"url": "/v1/invoices/in_WVA4uTgUaubj4jDllzT3ZKmg/lines", "data": [{"id": "il_7hVlEYqnsF7HHcDlGUAHYYTU", "taxes": [], "amount": 2000, "object": "line_item", "parent": {"type": "invoice_item_details", "invoice_item_details": {"proration": false, "invoice_item": "ii_vswp8BXzprNGgzyPjpBUML65", "subscription": null, "proration_details": {"credited_items": null}}, "subscription_item_details": null}, "period": {"end": 1799099751, "start": 1799099751}, "invoice": "in_WVA4uTgUaubj4jDllzT3ZKmg", "pricing": {"type": "price_details", "price_details": {"price": "price_cxsui9IFFVCKjiPiprIgM14j", "product": "prod_UDfsXDY3jghkje2vcGfEOOF7"}, "unit_amount_decimal": "2000"}, "currency": "usd", "livemode": false, "metadata": {}, "quantity": 1, "subtotal": 2000, "discounts": [], "description": "1 × Team plan", "discountable": true, "subscription": null, "discount_amounts": [], "quantity_decimal": "1", "pretax_credit_amounts": []}], "object": "list", "has_more": false, "total_count": 1}, "total": 2000, "footer": null, "issuer": {"type": "self"}, "number": "CIBAJ2IR-0001", "object": "invoice", "parent": null, "status": "paid", "created": 1799099751, "currency": "usd", "customer": "cus_1nrbgs8pcoDVd6", "due_date": null, "livemode": false, "metadata": {}, "payments": {"url": "/v1/invoice_payments?invoice=in_WVA4uTgUaubj4jDllzT3ZKmg", "data": [{"id": "inpay_KLEx45bzRRhqlQ8TokrjqQkR", "object": "invoice_payment", "status": "paid", "created": 1799099751, "invoice": "in_WVA4uTgUaubj4jDllzT3ZKmg", "payment": {"type": "payment_intent", "payment_intent": "pi_oS6WMOz3c6OJTLRQiegjTNx9"}, "currency": "usd", "livemode": false, "is_default": true, "amount_paid": 2000, "amount_requested": 2000, "status_transitions": {"paid_at": 1799099751, "canceled_at": null}}], "object": "list", "has_more": false, "total_count": 1}, "subtotal": 2000, "attempted": true, "discounts": [], "rendering": null, "amount_due": 2000, "period_end": 1799099751, "test_clock": null, "amount_paid": 2000, "application": null, "description": null, "invoice_pdf": "https://pay.stripe.com/invoice/acct_PkVKZktQQnUk7UIZ/test_C5jETEt2mhXQLv44Y2HwEPfRb4Ed7aIb14eBcUJwC633je7WmzAtdJMGYkvzBLzo/pdf?s=103", "total_taxes": [], "account_name": "Example Software", "auto_advance": false, "effective_at": 1799099751, "from_invoice": null, "on_behalf_of": null, "period_start": 1799099751, "attempt_count": 1, "automatic_tax": {"status": null, "enabled": false, "provider": null, "liability": null, "disabled_reason": null}, "custom_fields": null, "customer_name": null, "shipping_cost": null, "billing_reason": "manual", "customer_email": "cibaj2ir@example.com", "customer_phone": null, "default_source": null, "ending_balance": 0, "receipt_number": null, "account_country": "US", "account_tax_ids": null, "amount_overpaid": 0, "amount_shipping": 0, "latest_revision": null, "amount_remaining": 0, "customer_account": null, "customer_address": null, "customer_tax_ids": [], "payment_settings": {"default_mandate": null, "payment_method_types": null, "payment_method_options": null}, "shipping_details": null, "starting_balance": 0, "collection_method": "charge_automatically", "customer_shipping": null, "default_tax_rates": [], "hosted_invoice_url": "https://invoice.stripe.com/i/acct_PkVKZktQQnUk7UIZ/test_C5jETEt2mhXQLv44Y2HwEPfRb4Ed7aIb14eBcUJwC633je7WmzAtdJMGYkvzBLzo?s=102", "status_transitions": {"paid_at": 1799099751, "voided_at": null, "finalized_at": 1799099751, "marked_uncollectible_at": null}, "customer_tax_exempt": "none", "total_excluding_tax": 2000, "next_payment_attempt": null, "statement_descriptor": null, "webhooks_delivered_at": null, "default_payment_method": null, "subtotal_excluding_tax": 2000, "total_discount_amounts": [], "last_finalization_error": null, "automatically_finalizes_at": null, "total_pretax_credit_amounts": [], "pre_payment_credit_notes_amount": 0, "post_payment_credit_notes_amount": 0}', false, 'paid', 'cus_1nrbgs8pcoDVd6', 1799099751, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.objects VALUES ('pi_wXeRHuX3MSzZF8fUwBO28aeN|payment_intent|', 'pi_wXeRHuX3MSzZF8fUwBO28aeN', 'payment_intent', '', '{"id": "pi_wXeRHuX3MSzZF8fUwBO28aeN", "amount": 2000, "object": "payment_intent", "review": null, "source": null, "status": "succeeded", "created": 1799099751, "currency": "usd", "customer": null, "livemode": false, "metadata": {}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "latest_charge": "ch_qqfzTo8TB4AyLWOCA7GtVqC1", "receipt_email": null, "transfer_data": null, "amount_details": {"tip": {}}, "capture_method": "automatic", "payment_method": "pm_3UJtXyZ3xI5KmOLyI5Jk4BEP", "payment_record": null, "transfer_group": null, "amount_received": 2000, "customer_account": null, "managed_payments": null, "amount_capturable": 0, "last_payment_error": null, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "mandate_options": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null, "allowed_payment_method_types": null, "excluded_payment_method_types": null, "payment_method_configuration_details": null}', false, 'succeeded', NULL, 1799099751, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.objects VALUES ('cs_test_6URuaLdwxXkmjVa0hJuWcer1|checkout.session|', 'cs_test_6URuaLdwxXkmjVa0hJuWcer1', 'checkout.session', '', '{"id": "cs_test_6URuaLdwxXkmjVa0hJuWcer1", "url": null, "mode": "payment", "locale": null, "object": "checkout.session", "status": "complete", "consent": null, "created": 1799099751, "invoice": null, "ui_mode": "hosted_page", "currency": "usd", "customer": null, "livemode": false, "metadata": {}, "discounts": [], "cancel_url": "https://example.com/cart", "expires_at": 1799186151, "line_items": {"url": "/v1/checkout/sessions/cs_test_6URuaLdwxXkmjVa0hJuWcer1/line_items", "data": [{"id": "li_2nYFf2MIWIk8JuZX6xI8D7DN", "price": {"id": "price_Qbco0nghOguZ21gIIRJWRC0F", "type": "one_time", "active": true, "object": "price", "created": 1799099751, "product": "prod_UDfsXDY3jghkje2vcGfEOOF7", "currency": "usd", "livemode": false, "metadata": {}, "nickname": null, "recurring": null, "lookup_key": null, "tiers_mode": null, "unit_amount": 2000, "tax_behavior": "unspecified", "billing_scheme": "per_unit", "custom_unit_amount": null, "transform_quantity": null, "unit_amount_decimal": "2000"}, "object": "item", "currency": "usd", "metadata": {}, "quantity": 1, "amount_tax": 0, "description": "Team plan", "amount_total": 2000, "amount_discount": 0, "amount_subtotal": 2000, "adjustable_quantity": null}], "object": "list", "has_more": false, "total_count": 1}, "custom_text": {"submit": null, "after_submit": null, "shipping_address": null, "terms_of_service_acceptance": null}, "permissions": null, "submit_type": null, "success_url": "https://example.com/thanks", "amount_total": 2000, "payment_link": null, "setup_intent": null, "subscription": null, "automatic_tax": {"status": null, "enabled": false, "provider": null, "liability": null}, "custom_fields": [], "shipping_cost": null, "total_details": {"amount_tax": 0, "amount_discount": 0, "amount_shipping": 0}, "customer_email": null, "origin_context": null, "payment_intent": "pi_wXeRHuX3MSzZF8fUwBO28aeN", "payment_status": "paid", "recovered_from": null, "wallet_options": null, "amount_subtotal": 2000, "adaptive_pricing": {"enabled": false}, "after_expiration": null, "customer_account": null, "customer_details": {"name": null, "email": "guest@example.com", "phone": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}, "tax_ids": [], "tax_exempt": "none"}, "invoice_creation": {"enabled": false, "invoice_data": {"metadata": {}}}, "managed_payments": null, "shipping_options": [], "customer_creation": "if_required", "consent_collection": null, "client_reference_id": null, "currency_conversion": null, "payment_method_types": ["card"], "allow_promotion_codes": null, "collected_information": null, "integration_identifier": null, "payment_method_options": {"card": {"request_three_d_secure": "automatic"}}, "phone_number_collection": {"enabled": false}, "payment_method_collection": "if_required", "billing_address_collection": null, "shipping_address_collection": null, "allowed_payment_method_types": null, "saved_payment_method_options": null, "payment_method_configuration_details": null}', false, 'complete', NULL, 1799099751, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.objects VALUES ('cus_9mIfhtOQwDGQQn|customer|', 'cus_9mIfhtOQwDGQQn', 'customer', '', '{"id": "cus_9mIfhtOQwDGQQn", "name": null, "email": "member@example.com", "phone": null, "object": "customer", "address": null, "balance": 0, "created": 1799099751, "currency": null, "discount": null, "livemode": false, "metadata": {}, "shipping": null, "delinquent": false, "tax_exempt": "none", "test_clock": null, "description": null, "default_source": null, "invoice_prefix": "XVVRWWD1", "customer_account": null, "invoice_settings": {"footer": null, "custom_fields": null, "rendering_options": null, "default_payment_method": null}, "preferred_locales": [], "next_invoice_sequence": 1}', false, NULL, 'cus_9mIfhtOQwDGQQn', 1799099751, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.objects VALUES ('prod_UDfsXDY3jghkje2vcGfEOOF7|product|', 'prod_UDfsXDY3jghkje2vcGfEOOF7', 'product', '', '{"id": "prod_UDfsXDY3jghkje2vcGfEOOF7", "url": null, "name": "Team plan", "type": "service", "active": true, "images": [], "object": "product", "created": 1799099751, "updated": 1799099751, "livemode": false, "metadata": {}, "tax_code": null, "shippable": null, "unit_label": null, "description": null, "tax_details": null, "default_price": null, "marketing_features": [], "package_dimensions": null, "statement_descriptor": null}', false, NULL, NULL, 1799099751, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.objects VALUES ('cus_1nrbgs8pcoDVd6|customer|', 'cus_1nrbgs8pcoDVd6', 'customer', '', '{"id": "cus_1nrbgs8pcoDVd6", "name": null, "email": "cibaj2ir@example.com", "phone": null, "object": "customer", "address": null, "balance": 0, "created": 1799099751, "currency": null, "discount": null, "livemode": false, "metadata": {}, "shipping": null, "delinquent": false, "tax_exempt": "none", "test_clock": null, "description": null, "default_source": null, "invoice_prefix": "CIBAJ2IR", "customer_account": null, "invoice_settings": {"footer": null, "custom_fields": null, "rendering_options": null, "default_payment_method": null}, "preferred_locales": [], "next_invoice_sequence": 1}', false, NULL, 'cus_1nrbgs8pcoDVd6', 1799099751, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.objects VALUES ('inpay_tdNeE2wF7lHZmb0IfhQ1V6bj|invoice_payment|', 'inpay_tdNeE2wF7lHZmb0IfhQ1V6bj', 'invoice_payment', '', '{"id": "inpay_tdNeE2wF7lHZmb0IfhQ1V6bj", "object": "invoice_payment", "status": "paid", "created": 1799099751, "invoice": "in_U5n8wjYqvFNANMyBdc4dw9Bb", "payment": {"type": "payment_intent", "payment_intent": "pi_mxae3ooQikArqWj2ouZa0pfc"}, "currency": "usd", "livemode": false, "is_default": true, "amount_paid": 2000, "amount_requested": 2000, "status_transitions": {"paid_at": 1799099751, "canceled_at": null}}', false, 'paid', NULL, 1799099751, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.objects VALUES ('inpay_KLEx45bzRRhqlQ8TokrjqQkR|invoice_payment|', 'inpay_KLEx45bzRRhqlQ8TokrjqQkR', 'invoice_payment', '', '{"id": "inpay_KLEx45bzRRhqlQ8TokrjqQkR", "object": "invoice_payment", "status": "paid", "created": 1799099751, "invoice": "in_WVA4uTgUaubj4jDllzT3ZKmg", "payment": {"type": "payment_intent", "payment_intent": "pi_oS6WMOz3c6OJTLRQiegjTNx9"}, "currency": "usd", "livemode": false, "is_default": true, "amount_paid": 2000, "amount_requested": 2000, "status_transitions": {"paid_at": 1799099751, "canceled_at": null}}', false, 'paid', NULL, 1799099751, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.objects VALUES ('sub_EfJgUK4Vo0h4m5Vw1TwZYph2|subscription|', 'sub_EfJgUK4Vo0h4m5Vw1TwZYph2', 'subscription', '', '{"id": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2", "items": {"url": "/v1/subscription_items?subscription=sub_EfJgUK4Vo0h4m5Vw1TwZYph2", "data": [{"id": "si_WYEATreXM3iI6aCk7Gg2VTGd", "plan": {"id": "price_DavSN8QoDlOBsfzYWHEc2y7U", "meter": null, "active": true, "amount": 2000, "object": "plan", "created": 1799099751, "product": "prod_UDfsXDY3jghkje2vcGfEOOF7", "currency": "usd", "interval": "month", "livemode": false, "metadata": {}, "nickname": null, "tiers_mode": null, "usage_type": "licensed", "amount_decimal": "2000", "billing_scheme": "per_unit", "interval_count": 1, "transform_usage": null, "trial_period_days": null}, "price": {"id": "price_DavSN8QoDlOBsfzYWHEc2y7U", "type": "recurring", "active": true, "object": "price", "created": 1799099751, "product": "prod_UDfsXDY3jghkje2vcGfEOOF7", "currency": "usd", "livemode": false, "metadata": {}, "nickname": null, "recurring": {"meter": null, "interval": "month", "usage_type": "licensed", "interval_count": 1, "trial_period_days": null}, "lookup_key": null, "tiers_mode": null, "unit_amount": 2000, "tax_behavior": "unspecified", "billing_scheme": "per_unit", "custom_unit_amount": null, "transform_quantity": null, "unit_amount_decimal": "2000"}, "object": "subscription_item", "created": 1799099751, "metadata": {}, "quantity": 1, "discounts": [], "tax_rates": [], "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2", "current_trial": null, "billing_thresholds": null, "current_period_end": 1801778153, "current_period_start": 1799099753}], "object": "list", "has_more": false, "total_count": 1}, "object": "subscription", "status": "past_due", "created": 1799099751, "currency": "usd", "customer": "cus_9mIfhtOQwDGQQn", "ended_at": null, "livemode": false, "metadata": {}, "schedule": null, "cancel_at": null, "discounts": [], "trial_end": null, "start_date": 1799099751, "test_clock": null, "application": null, "canceled_at": null, "description": null, "trial_start": null, "billing_mode": {"type": "flexible", "flexible": {"proration_discounts": "included"}}, "on_behalf_of": null, "automatic_tax": {"enabled": false, "liability": null, "disabled_reason": null}, "transfer_data": null, "days_until_due": null, "default_source": null, "latest_invoice": "in_qKTvqaLEaag2praWteruhfv1", "pending_update": null, "trial_settings": {"end_behavior": {"missing_payment_method": "create_invoice"}}, "customer_account": null, "invoice_settings": {"issuer": {"type": "self"}, "account_tax_ids": null}, "managed_payments": null, "pause_collection": null, "payment_settings": {"payment_method_types": null, "payment_method_options": null, "save_default_payment_method": "off"}, "billing_schedules": [], "collection_method": "charge_automatically", "default_tax_rates": [], "billing_thresholds": null, "billing_cycle_anchor": 1799099751, "cancel_at_period_end": false, "cancellation_details": {"reason": null, "comment": null, "feedback": null}, "pending_setup_intent": null, "default_payment_method": "pm_G55psWIwdop3PdZtcFXr2S94", "application_fee_percent": null, "billing_cycle_anchor_config": null, "pending_invoice_item_interval": null, "next_pending_invoice_item_invoice": null}', false, 'past_due', 'cus_9mIfhtOQwDGQQn', 1799099753, '2027-01-04 21:55:53.267+00');
INSERT INTO hookledger.objects VALUES ('pi_h5lTZBFSe9MWabcuYQ9IceYO|payment_intent|', 'pi_h5lTZBFSe9MWabcuYQ9IceYO', 'payment_intent', '', '{"id": "pi_h5lTZBFSe9MWabcuYQ9IceYO", "amount": 2000, "object": "payment_intent", "review": null, "source": null, "status": "requires_payment_method", "created": 1799099753, "currency": "usd", "customer": "cus_9mIfhtOQwDGQQn", "livemode": false, "metadata": {}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": "Subscription update", "next_action": null, "on_behalf_of": null, "latest_charge": "ch_yvgDaygP3vIqm5AapumIRGLp", "receipt_email": null, "transfer_data": null, "amount_details": {"tip": {}}, "capture_method": "automatic", "payment_method": null, "payment_record": null, "transfer_group": null, "amount_received": 0, "customer_account": null, "managed_payments": null, "amount_capturable": 0, "last_payment_error": {"code": "card_declined", "type": "card_error", "charge": "ch_yvgDaygP3vIqm5AapumIRGLp", "message": "Your card was declined.", "decline_code": "insufficient_funds"}, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "mandate_options": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null, "allowed_payment_method_types": null, "excluded_payment_method_types": null, "payment_method_configuration_details": null}', false, 'requires_payment_method', 'cus_9mIfhtOQwDGQQn', 1799099753, '2027-01-04 21:55:53.267+00');
INSERT INTO hookledger.objects VALUES ('ch_yvgDaygP3vIqm5AapumIRGLp|charge|', 'ch_yvgDaygP3vIqm5AapumIRGLp', 'charge', '', '{"id": "ch_yvgDaygP3vIqm5AapumIRGLp", "paid": false, "amount": 2000, "object": "charge", "review": null, "source": null, "status": "failed", "created": 1799099753, "outcome": {"type": "issuer_declined", "reason": "insufficient_funds", "risk_level": "normal", "risk_score": 12, "advice_code": null, "network_status": "declined_by_network", "seller_message": "The bank declined the payment.", "network_advice_code": null, "network_decline_code": null}, "captured": false, "currency": "usd", "customer": "cus_9mIfhtOQwDGQQn", "disputed": false, "livemode": false, "metadata": {}, "refunded": false, "shipping": null, "application": null, "description": "Subscription update", "receipt_url": null, "failure_code": "card_declined", "on_behalf_of": null, "fraud_details": {}, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_h5lTZBFSe9MWabcuYQ9IceYO", "payment_method": "pm_xxfo8H5YC2SPc5WOJr2SSZ1a", "receipt_number": null, "transfer_group": null, "amount_captured": 0, "amount_refunded": 0, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "tax_id": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": "Your card was declined.", "source_transfer": null, "balance_transaction": null, "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "checks": {"cvc_check": "pass", "address_line1_check": null, "address_postal_code_check": null}, "wallet": null, "country": "US", "funding": "credit", "mandate": null, "network": "visa", "exp_year": 2034, "exp_month": 12, "fingerprint": "Qm4xT7cLw2Zr9KpD", "installments": null, "network_token": {"used": false}, "three_d_secure": null, "regulated_status": "unregulated", "authorization_code": null}, "type": "card"}, "failure_balance_transaction": null, "statement_descriptor_suffix": null, "calculated_statement_descriptor": "EXAMPLE SOFTWARE"}', false, 'failed', 'cus_9mIfhtOQwDGQQn', 1799099753, '2027-01-04 21:55:53.267+00');
INSERT INTO hookledger.objects VALUES ('in_qKTvqaLEaag2praWteruhfv1|invoice|', 'in_qKTvqaLEaag2praWteruhfv1', 'invoice', '', '{"id": "in_qKTvqaLEaag2praWteruhfv1", "lines": {"url": "/v1/invoices/in_qKTvqaLEaag2praWteruhfv1/lines", "data": [{"id": "il_cwjbmU5LUdWzbnYvucqzycnJ", "taxes": [], "amount": 2000, "object": "line_item", "parent": {"type": "subscription_item_details", "invoice_item_details": null, "subscription_item_details": {"proration": false, "invoice_item": null, "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2", "proration_details": {"credited_items": null}, "subscription_item": "si_WYEATreXM3iI6aCk7Gg2VTGd"}}, "period": {"end": 1801778153, "start": 1799099753}, "invoice": "in_qKTvqaLEaag2praWteruhfv1", "pricing": {"type": "price_details", "price_details": {"price": "price_DavSN8QoDlOBsfzYWHEc2y7U", "product": "prod_UDfsXDY3jghkje2vcGfEOOF7"}, "unit_amount_decimal": "2000"}, "currency": "usd", "livemode": false, "metadata": {}, "quantity": 1, "subtotal": 2000, "discounts": [], "description": "1 × Team plan", "discountable": true, "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2", "discount_amounts": [], "quantity_decimal": "1", "pretax_credit_amounts": []}], "object": "list", "has_more": false, "total_count": 1}, "total": 2000, "footer": null, "issuer": {"type": "self"}, "number": "XVVRWWD1-0002", "object": "invoice", "parent": {"type": "subscription_details", "quote_details": null, "subscription_details": {"metadata": {}, "subscription": "sub_EfJgUK4Vo0h4m5Vw1TwZYph2"}}, "status": "open", "created": 1799099753, "currency": "usd", "customer": "cus_9mIfhtOQwDGQQn", "due_date": null, "livemode": false, "metadata": {}, "payments": {"url": "/v1/invoice_payments?invoice=in_qKTvqaLEaag2praWteruhfv1", "data": [{"id": "inpay_6LHciHEORjoAkoRTFQzdZbem", "object": "invoice_payment", "status": "open", "created": 1799099753, "invoice": "in_qKTvqaLEaag2praWteruhfv1", "payment": {"type": "payment_intent", "payment_intent": "pi_h5lTZBFSe9MWabcuYQ9IceYO"}, "currency": "usd", "livemode": false, "is_default": true, "amount_paid": null, "amount_requested": 2000, "status_transitions": {"paid_at": null, "canceled_at": null}}], "object": "list", "has_more": false, "total_count": 1}, "subtotal": 2000, "attempted": true, "discounts": [], "rendering": null, "amount_due": 2000, "period_end": 1799099753, "test_clock": null, "amount_paid": 0, "application": null, "description": null, "invoice_pdf": "https://pay.stripe.com/invoice/acct_PkVKZktQQnUk7UIZ/test_pSIxrEgu8ZmseEO45JFtBKtyouuAYyUpGoJadYSnwdJCAsdJPKuMkDsnppRjGuOb/pdf?s=135", "total_taxes": [], "account_name": "Example Software", "auto_advance": true, "effective_at": 1799099753, "from_invoice": null, "on_behalf_of": null, "period_start": 1799099751, "attempt_count": 1, "automatic_tax": {"status": null, "enabled": false, "provider": null, "liability": null, "disabled_reason": null}, "custom_fields": null, "customer_name": null, "shipping_cost": null, "billing_reason": "subscription_cycle", "customer_email": "member@example.com", "customer_phone": null, "default_source": null, "ending_balance": 0, "receipt_number": null, "account_country": "US", "account_tax_ids": null, "amount_overpaid": 0, "amount_shipping": 0, "latest_revision": null, "amount_remaining": 2000, "customer_account": null, "customer_address": null, "customer_tax_ids": [], "payment_settings": {"default_mandate": null, "payment_method_types": null, "payment_method_options": null}, "shipping_details": null, "starting_balance": 0, "collection_method": "charge_automatically", "customer_shipping": null, "default_tax_rates": [], "hosted_invoice_url": "https://invoice.stripe.com/i/acct_PkVKZktQQnUk7UIZ/test_pSIxrEgu8ZmseEO45JFtBKtyouuAYyUpGoJadYSnwdJCAsdJPKuMkDsnppRjGuOb?s=134", "status_transitions": {"paid_at": null, "voided_at": null, "finalized_at": 1799099753, "marked_uncollectible_at": null}, "customer_tax_exempt": "none", "total_excluding_tax": 2000, "next_payment_attempt": 1799358953, "statement_descriptor": null, "webhooks_delivered_at": null, "default_payment_method": null, "subtotal_excluding_tax": 2000, "total_discount_amounts": [], "last_finalization_error": null, "automatically_finalizes_at": null, "total_pretax_credit_amounts": [], "pre_payment_credit_notes_amount": 0, "post_payment_credit_notes_amount": 0}', false, 'open', 'cus_9mIfhtOQwDGQQn', 1799099753, '2027-01-04 21:55:53.267+00');
INSERT INTO hookledger.objects VALUES ('pi_qtSHtXv0OsTBSESqlGEWv4ge|payment_intent|', 'pi_qtSHtXv0OsTBSESqlGEWv4ge', 'payment_intent', '', '{"id": "pi_qtSHtXv0OsTBSESqlGEWv4ge", "amount": 2000, "object": "payment_intent", "review": null, "source": null, "status": "succeeded", "created": 1799099751, "currency": "usd", "customer": "cus_cO90M7O1xMQ7XI", "livemode": false, "metadata": {}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "latest_charge": "ch_TkHaug45rPRVDLOIcZRYZ2iq", "receipt_email": null, "transfer_data": null, "amount_details": {"tip": {}}, "capture_method": "automatic", "payment_method": "pm_CG8PlvruZofUOrrX7zqZNsnO", "payment_record": null, "transfer_group": null, "amount_received": 2000, "customer_account": null, "managed_payments": null, "amount_capturable": 0, "last_payment_error": null, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "mandate_options": null, "request_three_d_secure": null}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null, "allowed_payment_method_types": null, "excluded_payment_method_types": null, "payment_method_configuration_details": null}', false, 'succeeded', 'cus_cO90M7O1xMQ7XI', 1799099751, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.objects VALUES ('ch_qqfzTo8TB4AyLWOCA7GtVqC1|charge|', 'ch_qqfzTo8TB4AyLWOCA7GtVqC1', 'charge', '', '{"id": "ch_qqfzTo8TB4AyLWOCA7GtVqC1", "paid": true, "amount": 2000, "object": "charge", "review": null, "source": null, "status": "succeeded", "created": 1799099751, "outcome": {"type": "authorized", "reason": null, "risk_level": "normal", "risk_score": 12, "advice_code": null, "network_status": "approved_by_network", "seller_message": "Payment complete.", "network_advice_code": null, "network_decline_code": null}, "captured": true, "currency": "usd", "customer": null, "disputed": false, "livemode": false, "metadata": {}, "refunded": true, "shipping": null, "application": null, "description": null, "receipt_url": "https://pay.stripe.com/receipts/payment/thSY2zzfbtADtbjqbEF0djxZ5SyX4M8o7YvT3FY5EnhnfkinTin1SN8YmDXj4PFX?s=204", "failure_code": null, "on_behalf_of": null, "fraud_details": {}, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_wXeRHuX3MSzZF8fUwBO28aeN", "payment_method": "pm_3UJtXyZ3xI5KmOLyI5Jk4BEP", "receipt_number": null, "transfer_group": null, "amount_captured": 2000, "amount_refunded": 2000, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "tax_id": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": null, "source_transfer": null, "balance_transaction": "txn_AnUeqcDuYB0Rwj6fiRzhlrN5", "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "checks": {"cvc_check": "pass", "address_line1_check": null, "address_postal_code_check": null}, "wallet": null, "country": "US", "funding": "credit", "mandate": null, "network": "visa", "exp_year": 2034, "exp_month": 12, "fingerprint": "Qm4xT7cLw2Zr9KpD", "installments": null, "network_token": {"used": false}, "three_d_secure": null, "regulated_status": "unregulated", "authorization_code": null}, "type": "card"}, "failure_balance_transaction": null, "statement_descriptor_suffix": null, "calculated_statement_descriptor": "EXAMPLE SOFTWARE"}', false, 'succeeded', NULL, 1799099751, '2027-01-04 21:55:57.066+00');
INSERT INTO hookledger.objects VALUES ('cs_test_sYkvY3yKscsoQocXbjfxJgut|checkout.session|', 'cs_test_sYkvY3yKscsoQocXbjfxJgut', 'checkout.session', '', '{"id": "cs_test_sYkvY3yKscsoQocXbjfxJgut", "url": null, "mode": "payment", "locale": null, "object": "checkout.session", "status": "complete", "consent": null, "created": 1799099757, "invoice": null, "ui_mode": "hosted_page", "currency": "usd", "customer": null, "livemode": false, "metadata": {}, "discounts": [], "cancel_url": "https://example.com/cart", "expires_at": 1799186157, "line_items": {"url": "/v1/checkout/sessions/cs_test_sYkvY3yKscsoQocXbjfxJgut/line_items", "data": [{"id": "li_BsnX92D5AOOy6OwW0CnDIilL", "price": {"id": "price_RWJHzaI4hmS4yGgrWWGZq0AG", "type": "one_time", "active": true, "object": "price", "created": 1799099757, "product": "prod_UDfsXDY3jghkje2vcGfEOOF7", "currency": "usd", "livemode": false, "metadata": {}, "nickname": null, "recurring": null, "lookup_key": null, "tiers_mode": null, "unit_amount": 2000, "tax_behavior": "unspecified", "billing_scheme": "per_unit", "custom_unit_amount": null, "transform_quantity": null, "unit_amount_decimal": "2000"}, "object": "item", "currency": "usd", "metadata": {}, "quantity": 1, "amount_tax": 0, "description": "Team plan", "amount_total": 2000, "amount_discount": 0, "amount_subtotal": 2000, "adjustable_quantity": null}], "object": "list", "has_more": false, "total_count": 1}, "custom_text": {"submit": null, "after_submit": null, "shipping_address": null, "terms_of_service_acceptance": null}, "permissions": null, "submit_type": null, "success_url": "https://example.com/thanks", "amount_total": 2000, "payment_link": null, "setup_intent": null, "subscription": null, "automatic_tax": {"status": null, "enabled": false, "provider": null, "liability": null}, "custom_fields": [], "shipping_cost": null, "total_details": {"amount_tax": 0, "amount_discount": 0, "amount_shipping": 0}, "customer_email": null, "origin_context": null, "payment_intent": "pi_7vnHSC5RvB58UuukQLAnO6xx", "payment_status": "paid", "recovered_from": null, "wallet_options": null, "amount_subtotal": 2000, "adaptive_pricing": {"enabled": false}, "after_expiration": null, "customer_account": null, "customer_details": {"name": null, "email": "guest@example.com", "phone": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}, "tax_ids": [], "tax_exempt": "none"}, "invoice_creation": {"enabled": false, "invoice_data": {"metadata": {}}}, "managed_payments": null, "shipping_options": [], "customer_creation": "if_required", "consent_collection": null, "client_reference_id": null, "currency_conversion": null, "payment_method_types": ["card"], "allow_promotion_codes": null, "collected_information": null, "integration_identifier": null, "payment_method_options": {"card": {"request_three_d_secure": "automatic"}}, "phone_number_collection": {"enabled": false}, "payment_method_collection": "if_required", "billing_address_collection": null, "shipping_address_collection": null, "allowed_payment_method_types": null, "saved_payment_method_options": null, "payment_method_configuration_details": null}', false, 'complete', NULL, 1799099757, '2027-01-04 21:55:57.402+00');
INSERT INTO hookledger.objects VALUES ('ch_TkHaug45rPRVDLOIcZRYZ2iq|charge|', 'ch_TkHaug45rPRVDLOIcZRYZ2iq', 'charge', '', '{"id": "ch_TkHaug45rPRVDLOIcZRYZ2iq", "paid": true, "amount": 2000, "object": "charge", "review": null, "source": null, "status": "succeeded", "created": 1799099751, "outcome": {"type": "authorized", "reason": null, "risk_level": null, "risk_score": 12, "advice_code": null, "network_status": "approved_by_network", "seller_message": null, "network_advice_code": null, "network_decline_code": null}, "captured": true, "currency": "usd", "customer": "cus_cO90M7O1xMQ7XI", "disputed": false, "livemode": false, "metadata": {}, "refunded": false, "shipping": null, "application": null, "description": null, "receipt_url": null, "failure_code": null, "on_behalf_of": null, "fraud_details": {}, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_qtSHtXv0OsTBSESqlGEWv4ge", "payment_method": "pm_CG8PlvruZofUOrrX7zqZNsnO", "receipt_number": null, "transfer_group": null, "amount_captured": 2000, "amount_refunded": 0, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "tax_id": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": null, "source_transfer": null, "balance_transaction": "txn_7riFZPnyznJY16bIX1G6dRyE", "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": null, "last4": null, "checks": {"cvc_check": null, "address_line1_check": null, "address_postal_code_check": null}, "wallet": null, "country": null, "funding": null, "mandate": null, "network": null, "exp_year": null, "exp_month": null, "fingerprint": null, "installments": null, "network_token": {"used": false}, "three_d_secure": null, "regulated_status": "unregulated", "authorization_code": null}, "type": "card"}, "failure_balance_transaction": null, "statement_descriptor_suffix": null, "calculated_statement_descriptor": null}', false, 'succeeded', 'cus_cO90M7O1xMQ7XI', 1799099751, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.objects VALUES ('cs_test_GxPwruXwrxpHDMnodvTBLC4q|checkout.session|', 'cs_test_GxPwruXwrxpHDMnodvTBLC4q', 'checkout.session', '', '{"id": "cs_test_GxPwruXwrxpHDMnodvTBLC4q", "url": null, "mode": "payment", "locale": null, "object": "checkout.session", "status": "complete", "consent": null, "created": 1799099751, "invoice": null, "ui_mode": "hosted_page", "currency": "usd", "customer": "cus_cO90M7O1xMQ7XI", "livemode": false, "metadata": {}, "discounts": [], "cancel_url": null, "expires_at": 1799186151, "line_items": {"url": "/v1/checkout/sessions/cs_test_GxPwruXwrxpHDMnodvTBLC4q/line_items", "data": [{"id": "li_m4HIPbDIo0CQS4YVbwSQiJHi", "price": {"id": "price_DgiodlSPykk7dfAZXPL0TzpD", "type": "one_time", "active": true, "object": "price", "created": 1799099751, "product": "prod_UDfsXDY3jghkje2vcGfEOOF7", "currency": "usd", "livemode": false, "metadata": {}, "nickname": null, "recurring": null, "lookup_key": null, "tiers_mode": null, "unit_amount": 2000, "tax_behavior": "unspecified", "billing_scheme": "per_unit", "custom_unit_amount": null, "transform_quantity": null, "unit_amount_decimal": "2000"}, "object": "item", "currency": "usd", "metadata": {}, "quantity": 1, "amount_tax": 0, "description": null, "amount_total": 2000, "amount_discount": 0, "amount_subtotal": 2000, "adjustable_quantity": null}], "object": "list", "has_more": false, "total_count": 1}, "custom_text": {"submit": null, "after_submit": null, "shipping_address": null, "terms_of_service_acceptance": null}, "permissions": null, "submit_type": null, "success_url": null, "amount_total": 2000, "payment_link": null, "setup_intent": null, "subscription": null, "automatic_tax": {"status": null, "enabled": false, "provider": null, "liability": null}, "custom_fields": [], "shipping_cost": null, "total_details": {"amount_tax": 0, "amount_discount": 0, "amount_shipping": null}, "customer_email": null, "origin_context": null, "payment_intent": "pi_qtSHtXv0OsTBSESqlGEWv4ge", "payment_status": "paid", "recovered_from": null, "wallet_options": null, "amount_subtotal": 2000, "adaptive_pricing": {"enabled": false}, "after_expiration": null, "customer_account": null, "customer_details": {"name": null, "email": null, "phone": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}, "tax_ids": [], "tax_exempt": null}, "invoice_creation": {"enabled": false, "invoice_data": {"metadata": {}}}, "managed_payments": null, "shipping_options": [], "customer_creation": null, "consent_collection": null, "client_reference_id": null, "currency_conversion": null, "payment_method_types": ["card"], "allow_promotion_codes": null, "collected_information": null, "integration_identifier": null, "payment_method_options": {"card": {"request_three_d_secure": null}}, "phone_number_collection": {"enabled": false}, "payment_method_collection": null, "billing_address_collection": null, "shipping_address_collection": null, "allowed_payment_method_types": null, "saved_payment_method_options": null, "payment_method_configuration_details": null}', false, 'complete', 'cus_cO90M7O1xMQ7XI', 1799099751, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.objects VALUES ('cus_cO90M7O1xMQ7XI|customer|', 'cus_cO90M7O1xMQ7XI', 'customer', '', '{"id": "cus_cO90M7O1xMQ7XI", "name": null, "email": null, "phone": null, "object": "customer", "address": null, "balance": 0, "created": 1799099751, "currency": null, "discount": null, "livemode": false, "metadata": {}, "shipping": null, "delinquent": false, "tax_exempt": null, "test_clock": null, "description": null, "default_source": null, "invoice_prefix": null, "customer_account": null, "invoice_settings": {"footer": null, "custom_fields": null, "rendering_options": null, "default_payment_method": null}, "preferred_locales": [], "next_invoice_sequence": 1}', false, NULL, 'cus_cO90M7O1xMQ7XI', 1799099751, '2027-01-04 21:55:51.813+00');
INSERT INTO hookledger.objects VALUES ('inpay_6LHciHEORjoAkoRTFQzdZbem|invoice_payment|', 'inpay_6LHciHEORjoAkoRTFQzdZbem', 'invoice_payment', '', '{"id": "inpay_6LHciHEORjoAkoRTFQzdZbem", "object": "invoice_payment", "status": "open", "created": 1799099753, "invoice": "in_qKTvqaLEaag2praWteruhfv1", "payment": {"type": "payment_intent", "payment_intent": "pi_h5lTZBFSe9MWabcuYQ9IceYO"}, "currency": "usd", "livemode": false, "is_default": true, "amount_paid": null, "amount_requested": 2000, "status_transitions": {"paid_at": null, "canceled_at": null}}', false, 'open', NULL, 1799099753, '2027-01-04 21:55:54.74+00');
INSERT INTO hookledger.objects VALUES ('cs_test_KSxqLbKwcAOb3mn3vqjxcJqq|checkout.session|', 'cs_test_KSxqLbKwcAOb3mn3vqjxcJqq', 'checkout.session', '', '{"id": "cs_test_KSxqLbKwcAOb3mn3vqjxcJqq", "url": null, "mode": "payment", "locale": null, "object": "checkout.session", "status": "complete", "consent": null, "created": 1799099755, "invoice": null, "ui_mode": "hosted_page", "currency": "usd", "customer": null, "livemode": false, "metadata": {}, "discounts": [], "cancel_url": "https://example.com/cart", "expires_at": 1799186155, "line_items": {"url": "/v1/checkout/sessions/cs_test_KSxqLbKwcAOb3mn3vqjxcJqq/line_items", "data": [{"id": "li_gwlE7JlyXbtsmcDAQMAOjZ2M", "price": {"id": "price_u8uHacJeRaUc93JjMj9iSkL9", "type": "one_time", "active": true, "object": "price", "created": 1799099755, "product": "prod_UDfsXDY3jghkje2vcGfEOOF7", "currency": "usd", "livemode": false, "metadata": {}, "nickname": null, "recurring": null, "lookup_key": null, "tiers_mode": null, "unit_amount": 2000, "tax_behavior": "unspecified", "billing_scheme": "per_unit", "custom_unit_amount": null, "transform_quantity": null, "unit_amount_decimal": "2000"}, "object": "item", "currency": "usd", "metadata": {}, "quantity": 1, "amount_tax": 0, "description": "Team plan", "amount_total": 2000, "amount_discount": 0, "amount_subtotal": 2000, "adjustable_quantity": null}], "object": "list", "has_more": false, "total_count": 1}, "custom_text": {"submit": null, "after_submit": null, "shipping_address": null, "terms_of_service_acceptance": null}, "permissions": null, "submit_type": null, "success_url": "https://example.com/thanks", "amount_total": 2000, "payment_link": null, "setup_intent": null, "subscription": null, "automatic_tax": {"status": null, "enabled": false, "provider": null, "liability": null}, "custom_fields": [], "shipping_cost": null, "total_details": {"amount_tax": 0, "amount_discount": 0, "amount_shipping": 0}, "customer_email": null, "origin_context": null, "payment_intent": "pi_uX75DlO8eLt7AddBZzTylvZi", "payment_status": "paid", "recovered_from": null, "wallet_options": null, "amount_subtotal": 2000, "adaptive_pricing": {"enabled": false}, "after_expiration": null, "customer_account": null, "customer_details": {"name": null, "email": "guest@example.com", "phone": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}, "tax_ids": [], "tax_exempt": "none"}, "invoice_creation": {"enabled": false, "invoice_data": {"metadata": {}}}, "managed_payments": null, "shipping_options": [], "customer_creation": "if_required", "consent_collection": null, "client_reference_id": null, "currency_conversion": null, "payment_method_types": ["card"], "allow_promotion_codes": null, "collected_information": null, "integration_identifier": null, "payment_method_options": {"card": {"request_three_d_secure": "automatic"}}, "phone_number_collection": {"enabled": false}, "payment_method_collection": "if_required", "billing_address_collection": null, "shipping_address_collection": null, "allowed_payment_method_types": null, "saved_payment_method_options": null, "payment_method_configuration_details": null}', false, 'complete', NULL, 1799099755, '2027-01-04 21:55:55.758+00');
INSERT INTO hookledger.objects VALUES ('pi_uX75DlO8eLt7AddBZzTylvZi|payment_intent|', 'pi_uX75DlO8eLt7AddBZzTylvZi', 'payment_intent', '', '{"id": "pi_uX75DlO8eLt7AddBZzTylvZi", "amount": 2000, "object": "payment_intent", "review": null, "source": null, "status": "succeeded", "created": 1799099755, "currency": "usd", "customer": null, "livemode": false, "metadata": {}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "latest_charge": "ch_thOM7Y6gIdli1gpYlZiFxXOs", "receipt_email": null, "transfer_data": null, "amount_details": {"tip": {}}, "capture_method": "automatic", "payment_method": "pm_AYQfDYQHyMclGofSTWMEpqJM", "payment_record": null, "transfer_group": null, "amount_received": 2000, "customer_account": null, "managed_payments": null, "amount_capturable": 0, "last_payment_error": null, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "mandate_options": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null, "allowed_payment_method_types": null, "excluded_payment_method_types": null, "payment_method_configuration_details": null}', false, 'succeeded', NULL, 1799099755, '2027-01-04 21:55:55.758+00');
INSERT INTO hookledger.objects VALUES ('ch_thOM7Y6gIdli1gpYlZiFxXOs|charge|', 'ch_thOM7Y6gIdli1gpYlZiFxXOs', 'charge', '', '{"id": "ch_thOM7Y6gIdli1gpYlZiFxXOs", "paid": true, "amount": 2000, "object": "charge", "review": null, "source": null, "status": "succeeded", "created": 1799099755, "outcome": {"type": "authorized", "reason": null, "risk_level": "normal", "risk_score": 12, "advice_code": null, "network_status": "approved_by_network", "seller_message": "Payment complete.", "network_advice_code": null, "network_decline_code": null}, "captured": true, "currency": "usd", "customer": null, "disputed": false, "livemode": false, "metadata": {}, "refunded": false, "shipping": null, "application": null, "description": null, "receipt_url": "https://pay.stripe.com/receipts/payment/EgeZo3NEjN98U771utUs3gM83qzdF9WWeqiywBLyiNkVSJuiMYCqMK3x0bSPHtcP?s=196", "failure_code": null, "on_behalf_of": null, "fraud_details": {}, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_uX75DlO8eLt7AddBZzTylvZi", "payment_method": "pm_AYQfDYQHyMclGofSTWMEpqJM", "receipt_number": null, "transfer_group": null, "amount_captured": 2000, "amount_refunded": 0, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "tax_id": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": null, "source_transfer": null, "balance_transaction": "txn_VLEhDzCJrFlGVPvaqlsoer4w", "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "checks": {"cvc_check": "pass", "address_line1_check": null, "address_postal_code_check": null}, "wallet": null, "country": "US", "funding": "credit", "mandate": null, "network": "visa", "exp_year": 2034, "exp_month": 12, "fingerprint": "Qm4xT7cLw2Zr9KpD", "installments": null, "network_token": {"used": false}, "three_d_secure": null, "regulated_status": "unregulated", "authorization_code": null}, "type": "card"}, "failure_balance_transaction": null, "statement_descriptor_suffix": null, "calculated_statement_descriptor": "EXAMPLE SOFTWARE"}', false, 'succeeded', NULL, 1799099755, '2027-01-04 21:55:55.758+00');
INSERT INTO hookledger.objects VALUES ('re_EpnjhlmbXxxtqDZSOyut1vdG|refund|', 're_EpnjhlmbXxxtqDZSOyut1vdG', 'refund', '', '{"id": "re_EpnjhlmbXxxtqDZSOyut1vdG", "amount": 2000, "charge": "ch_qqfzTo8TB4AyLWOCA7GtVqC1", "object": "refund", "reason": null, "status": "succeeded", "created": 1799099757, "currency": "usd", "customer": null, "metadata": {}, "application": null, "payment_intent": "pi_wXeRHuX3MSzZF8fUwBO28aeN", "payment_method": "pm_3UJtXyZ3xI5KmOLyI5Jk4BEP", "receipt_number": null, "customer_account": null, "transfer_reversal": null, "balance_transaction": "txn_eeXjOB1u8tCJfAwgSPf7M6pc", "destination_details": {"card": {"type": "refund", "reference_status": "pending"}, "type": "card"}, "source_transfer_reversal": null}', false, 'succeeded', NULL, 1799099757, '2027-01-04 21:55:57.066+00');
INSERT INTO hookledger.objects VALUES ('ch_HOOTDTVS3s6lB5wyxq8Fk6Q5|charge|', 'ch_HOOTDTVS3s6lB5wyxq8Fk6Q5', 'charge', '', '{"id": "ch_HOOTDTVS3s6lB5wyxq8Fk6Q5", "paid": true, "amount": 2000, "object": "charge", "review": null, "source": null, "status": "succeeded", "created": 1799099757, "outcome": {"type": "authorized", "reason": null, "risk_level": "normal", "risk_score": 12, "advice_code": null, "network_status": "approved_by_network", "seller_message": "Payment complete.", "network_advice_code": null, "network_decline_code": null}, "captured": true, "currency": "usd", "customer": null, "disputed": false, "livemode": false, "metadata": {}, "refunded": false, "shipping": null, "application": null, "description": null, "receipt_url": "https://pay.stripe.com/receipts/payment/v5a1Zk4YYpu4n4NFJV3ub3dP3mLeC4B3RJkI4QyXE6Xo20kYo39rsokwAuzIpRYv?s=219", "failure_code": null, "on_behalf_of": null, "fraud_details": {}, "receipt_email": null, "transfer_data": null, "payment_intent": "pi_7vnHSC5RvB58UuukQLAnO6xx", "payment_method": "pm_zmkrbhqwrC42GwZpBG4caL8e", "receipt_number": null, "transfer_group": null, "amount_captured": 2000, "amount_refunded": 0, "application_fee": null, "billing_details": {"name": null, "email": null, "phone": null, "tax_id": null, "address": {"city": null, "line1": null, "line2": null, "state": null, "country": null, "postal_code": null}}, "failure_message": null, "source_transfer": null, "balance_transaction": "txn_RStJ3PmL2yaV3liSzEe133yN", "statement_descriptor": null, "application_fee_amount": null, "payment_method_details": {"card": {"brand": "visa", "last4": "4242", "checks": {"cvc_check": "pass", "address_line1_check": null, "address_postal_code_check": null}, "wallet": null, "country": "US", "funding": "credit", "mandate": null, "network": "visa", "exp_year": 2034, "exp_month": 12, "fingerprint": "Qm4xT7cLw2Zr9KpD", "installments": null, "network_token": {"used": false}, "three_d_secure": null, "regulated_status": "unregulated", "authorization_code": null}, "type": "card"}, "failure_balance_transaction": null, "statement_descriptor_suffix": null, "calculated_statement_descriptor": "EXAMPLE SOFTWARE"}', false, 'succeeded', NULL, 1799099757, '2027-01-04 21:55:57.402+00');
INSERT INTO hookledger.objects VALUES ('pi_7vnHSC5RvB58UuukQLAnO6xx|payment_intent|', 'pi_7vnHSC5RvB58UuukQLAnO6xx', 'payment_intent', '', '{"id": "pi_7vnHSC5RvB58UuukQLAnO6xx", "amount": 2000, "object": "payment_intent", "review": null, "source": null, "status": "succeeded", "created": 1799099757, "currency": "usd", "customer": null, "livemode": false, "metadata": {}, "shipping": null, "processing": null, "application": null, "canceled_at": null, "description": null, "next_action": null, "on_behalf_of": null, "latest_charge": "ch_HOOTDTVS3s6lB5wyxq8Fk6Q5", "receipt_email": null, "transfer_data": null, "amount_details": {"tip": {}}, "capture_method": "automatic", "payment_method": "pm_zmkrbhqwrC42GwZpBG4caL8e", "payment_record": null, "transfer_group": null, "amount_received": 2000, "customer_account": null, "managed_payments": null, "amount_capturable": 0, "last_payment_error": null, "setup_future_usage": null, "cancellation_reason": null, "confirmation_method": "automatic", "payment_method_types": ["card"], "statement_descriptor": null, "application_fee_amount": null, "payment_method_options": {"card": {"network": null, "installments": null, "mandate_options": null, "request_three_d_secure": "automatic"}}, "automatic_payment_methods": null, "statement_descriptor_suffix": null, "allowed_payment_method_types": null, "excluded_payment_method_types": null, "payment_method_configuration_details": null}', false, 'succeeded', NULL, 1799099757, '2027-01-04 21:55:57.402+00');
INSERT INTO hookledger.pipeline_samples VALUES ('2027-01-04 21:55:00+00', 0, 0, 1, 0, 0);
INSERT INTO hookledger.rate_slots VALUES ('coupon', '2027-01-04 21:55:54.246342+00');
INSERT INTO hookledger.rate_slots VALUES ('promotion_code', '2027-01-04 21:55:54.249322+00');
INSERT INTO hookledger.rate_slots VALUES ('product', '2027-01-04 21:55:54.255209+00');
INSERT INTO hookledger.rate_slots VALUES ('plan', '2027-01-04 21:55:54.261222+00');
INSERT INTO hookledger.rate_slots VALUES ('subscription_schedule', '2027-01-04 21:55:54.263335+00');
INSERT INTO hookledger.rate_slots VALUES ('price', '2027-01-04 21:55:54.277959+00');
INSERT INTO hookledger.rate_slots VALUES ('subscription', '2027-01-04 21:55:54.285615+00');
INSERT INTO hookledger.rate_slots VALUES ('customer', '2027-01-04 21:55:54.288383+00');
INSERT INTO hookledger.rate_slots VALUES ('invoiceitem', '2027-01-04 21:55:54.324982+00');
INSERT INTO hookledger.rate_slots VALUES ('quote', '2027-01-04 21:55:54.371182+00');
INSERT INTO hookledger.rate_slots VALUES ('credit_note', '2027-01-04 21:55:54.403956+00');
INSERT INTO hookledger.rate_slots VALUES ('dispute', '2027-01-04 21:55:54.420875+00');
INSERT INTO hookledger.rate_slots VALUES ('radar.early_fraud_warning', '2027-01-04 21:55:54.423727+00');
INSERT INTO hookledger.rate_slots VALUES ('review', '2027-01-04 21:55:54.429679+00');
INSERT INTO hookledger.rate_slots VALUES ('payment_method', '2027-01-04 21:55:54.444752+00');
INSERT INTO hookledger.rate_slots VALUES ('payout', '2027-01-04 21:55:54.463572+00');
INSERT INTO hookledger.rate_slots VALUES ('setup_intent', '2027-01-04 21:55:54.472418+00');
INSERT INTO hookledger.rate_slots VALUES ('account', '2027-01-04 21:55:54.475216+00');
INSERT INTO hookledger.rate_slots VALUES ('application_fee', '2027-01-04 21:55:54.478694+00');
INSERT INTO hookledger.rate_slots VALUES ('transfer', '2027-01-04 21:55:54.488767+00');
INSERT INTO hookledger.rate_slots VALUES ('invoice', '2027-01-04 21:55:54.5312+00');
INSERT INTO hookledger.rate_slots VALUES ('event', '2027-01-04 21:55:54.591154+00');
INSERT INTO hookledger.rate_slots VALUES ('invoice_payment', '2027-01-04 21:55:54.735235+00');
INSERT INTO hookledger.rate_slots VALUES ('webhook_endpoint', '2027-01-04 21:55:55.003692+00');
INSERT INTO hookledger.rate_slots VALUES ('refund', '2027-01-04 21:55:57.065554+00');
INSERT INTO hookledger.rate_slots VALUES ('checkout.session', '2027-01-04 21:55:57.386448+00');
INSERT INTO hookledger.rate_slots VALUES ('charge', '2027-01-04 21:55:57.38662+00');
INSERT INTO hookledger.rate_slots VALUES ('*', '2027-01-04 21:55:57.392675+00');
INSERT INTO hookledger.rate_slots VALUES ('payment_intent', '2027-01-04 21:55:57.392679+00');
INSERT INTO hookledger.runs VALUES ('run_0myhtjii149efcfeede', 'reconcile', 'completed', false, NULL, 'admin@example.com', 'Before the upgrade', '{"window": {"to": "2027-01-04T21:55:53.802Z", "from": "2027-01-04T21:55:49.000Z", "text": "2027-01-04 21:55:49 UTC to 2027-01-04 21:55:53 UTC"}}', NULL, NULL, NULL, 4, 'Finished', '{}', 1, '{"listed": 39, "missed": 0, "resumed": 0, "recovered": 0, "tasksDone": 0, "unsubscribed": 0}', '{}', '{}', '{}', 3, NULL, 0, NULL, '2027-01-04 21:55:54.191146+00', '2027-01-04 21:55:53.834+00', '2027-01-04 21:55:53.837+00', '2027-01-04 21:55:54.184+00');
INSERT INTO hookledger.runs VALUES ('run_0myhtjij3829def3eab', 'drift', 'completed', false, NULL, 'admin@example.com', 'Before the upgrade', '{"checks": []}', NULL, NULL, NULL, 10, 'Finished', '{}', 1, '{"open": 0, "objects": 24, "findings": 1, "inFlight": 0, "repaired": 1, "tasksDone": 0}', '{"sides": {"charge": {"failed": {"mirror": 1, "stripe": 1}, "succeeded": {"mirror": 4, "stripe": 4}}, "invoice": {"open": {"mirror": 1, "stripe": 1}, "paid": {"mirror": 2, "stripe": 2}}, "product": {"": {"mirror": 1, "stripe": 1}}, "customer": {"": {"mirror": 3, "stripe": 3}}, "subscription": {"past_due": {"mirror": 1, "stripe": 1}}, "payment_intent": {"succeeded": {"mirror": 4, "stripe": 4}, "requires_payment_method": {"mirror": 1, "stripe": 1}}, "invoice_payment": {"open": {"mirror": 0, "stripe": 1}, "paid": {"mirror": 2, "stripe": 2}}, "checkout.session": {"complete": {"mirror": 3, "stripe": 3}}}}', '{}', '{}', 31, NULL, 0, NULL, '2027-01-04 21:55:54.969327+00', '2027-01-04 21:55:53.872+00', '2027-01-04 21:55:53.887+00', '2027-01-04 21:55:54.968+00');
INSERT INTO hookledger.stripe_reads VALUES ('2027-01-04', 'reconcile', 3);
INSERT INTO hookledger.stripe_reads VALUES ('2027-01-04', 'drift', 30);
INSERT INTO hookledger.stripe_reads VALUES ('2027-01-04', 'background', 1);
INSERT INTO hookledger.stripe_reads VALUES ('2027-01-04', 'setup', 2);
INSERT INTO hookledger.stripe_reads VALUES ('2027-01-04', 'live', 27);
INSERT INTO hookledger.subscription_statuses VALUES ('sub_EfJgUK4Vo0h4m5Vw1TwZYph2', '', 'cus_9mIfhtOQwDGQQn', 'past_due', '2027-01-04 21:55:53+00', '2027-01-04 21:55:53+00');
INSERT INTO hookledger.syncs VALUES (126, 'pi_JM3vnNlGzWcPpDLCJoZ6Ecs7|payment_intent|', 1799099757, 1799099757, 'webhook', false, 'evt_8TcQdc6BnltIwDUOrP0J5LFR', NULL, NULL, 0, NULL, NULL, '2027-01-04 21:55:57.585+00', NULL, '2027-01-04 21:55:57.585314+00');
INSERT INTO hookledger.syncs VALUES (127, 'ch_kHftlIICaIeaZAXFHr6OmOXV|charge|', 1799099757, 1799099757, 'webhook', false, 'evt_8MzEDRdJwlzrfwaXj0z4nO4C', NULL, NULL, 0, NULL, NULL, '2027-01-04 21:55:57.587+00', NULL, '2027-01-04 21:55:57.587082+00');
INSERT INTO hookledger.syncs VALUES (128, 'pi_JM3vnNlGzWcPpDLCJoZ6Ecs7|payment_intent|', 1799099757, 1799099757, 'webhook', false, 'evt_Uo9UP9SLFZMuiBKnUqJ5Mag5', NULL, NULL, 0, NULL, NULL, '2027-01-04 21:55:57.588+00', NULL, '2027-01-04 21:55:57.588464+00');
INSERT INTO hookledger.syncs VALUES (129, 'cs_test_QSJXTRC9HO2TpmIzTsZhyHC6|checkout.session|', 1799099757, 1799099757, 'webhook', false, 'evt_CWn132cUJaGeXGGQjO791Em6', NULL, NULL, 0, NULL, NULL, '2027-01-04 21:55:57.59+00', NULL, '2027-01-04 21:55:57.590362+00');
INSERT INTO hookledger.task_events VALUES (1, 'evt_70WWr04VMk9fQEUbBXEFBOe4');
INSERT INTO hookledger.task_events VALUES (2, 'evt_asdjOVTkJukCwZ6KSdd96VrB');
INSERT INTO hookledger.task_events VALUES (3, 'evt_7zKmoFDDj9cO7QwH543qniBJ');
INSERT INTO hookledger.task_events VALUES (4, 'evt_x4Tr0OFsBrnW3fuzZbq8b4kP');
INSERT INTO hookledger.task_events VALUES (5, 'evt_Owv88IvxDW9i4tZR20eKLUo1');
INSERT INTO hookledger.task_events VALUES (6, 'evt_bIWKkPCT8HV6eRBlM5eYi9Qk');
INSERT INTO hookledger.task_events VALUES (7, 'evt_TtJYuaZiYiCtOSDPDnAZL4b8');
INSERT INTO hookledger.task_events VALUES (8, 'evt_uxBPlfJ3hcs2SJloyB4j1zNP');
INSERT INTO hookledger.task_events VALUES (9, 'evt_R1Z0EjxhVyMDwzHDctvDT7FN');
INSERT INTO hookledger.task_events VALUES (10, 'evt_z29Rr66U9M0KoaxK0UVGJS8U');
INSERT INTO hookledger.task_events VALUES (11, 'evt_YNGpyh9j5X12iMBXFRCs0dUM');
INSERT INTO hookledger.task_events VALUES (12, 'evt_mqh8oOYaDKMYg9YdVxI1GYmZ');
INSERT INTO hookledger.task_events VALUES (13, 'evt_U9KpURwTPaoJtn55uI0o26md');
INSERT INTO hookledger.task_events VALUES (14, 'evt_tTsnpCXKO8LBV1iAad5NdT3m');
INSERT INTO hookledger.task_events VALUES (15, 'evt_bhIl7Px8X1z4Kx20KjzI4CDi');
INSERT INTO hookledger.task_events VALUES (16, 'evt_HVrrWF2bClokkR1Vs33ucPeE');
INSERT INTO hookledger.task_events VALUES (17, 'evt_om0HjTPPVHetxcbidePzY3go');
INSERT INTO hookledger.task_events VALUES (18, 'evt_6OtMnmDLczYEQLDPyW4SBUMt');
INSERT INTO hookledger.task_events VALUES (19, 'evt_FtzNWjL7qbeHyMrgXZEM3lMl');
INSERT INTO hookledger.task_events VALUES (20, 'evt_wX62y9RSngyngzNoB4zIQTNt');
INSERT INTO hookledger.task_events VALUES (21, 'evt_bamayzfS2wrEoH5tDlCOvPbA');
INSERT INTO hookledger.task_events VALUES (22, 'evt_HvU9fdmd1Bgv3e2tFpoLWZtZ');
INSERT INTO hookledger.task_events VALUES (23, 'evt_uedR9FqC4bHgSVMe7IeSyjiT');
INSERT INTO hookledger.task_events VALUES (24, 'evt_Y1rYcM4IwGTTV4oKsPuBbqAG');
INSERT INTO hookledger.task_events VALUES (25, 'evt_Y1rYcM4IwGTTV4oKsPuBbqAG');
INSERT INTO hookledger.task_events VALUES (26, 'evt_DW5ZhMjpAEF6q08FNcYOIcuo');
INSERT INTO hookledger.task_events VALUES (27, 'evt_RKqZxcp2HdWA2IBCDszEXvMw');
INSERT INTO hookledger.task_events VALUES (28, 'evt_RKqZxcp2HdWA2IBCDszEXvMw');
INSERT INTO hookledger.task_events VALUES (29, 'evt_dHeY456vYDdQOUouw0Vqepal');
INSERT INTO hookledger.task_events VALUES (30, 'evt_dHeY456vYDdQOUouw0Vqepal');
INSERT INTO hookledger.task_events VALUES (31, 'evt_Xx4U9RSuiVTAbCM6AxoXNoE6');
INSERT INTO hookledger.task_events VALUES (32, 'evt_Xx4U9RSuiVTAbCM6AxoXNoE6');
INSERT INTO hookledger.task_events VALUES (33, 'evt_3LcxzAhIWfgva4OYi0GbOJcF');
INSERT INTO hookledger.task_events VALUES (34, 'evt_Ydu8tKkFkC9ACPT9cqzyt2yF');
INSERT INTO hookledger.task_events VALUES (35, 'evt_70WWr04VMk9fQEUbBXEFBOe4');
INSERT INTO hookledger.task_events VALUES (35, 'evt_asdjOVTkJukCwZ6KSdd96VrB');
INSERT INTO hookledger.task_events VALUES (35, 'evt_7zKmoFDDj9cO7QwH543qniBJ');
INSERT INTO hookledger.task_events VALUES (35, 'evt_x4Tr0OFsBrnW3fuzZbq8b4kP');
INSERT INTO hookledger.task_events VALUES (35, 'evt_Owv88IvxDW9i4tZR20eKLUo1');
INSERT INTO hookledger.task_events VALUES (35, 'evt_bIWKkPCT8HV6eRBlM5eYi9Qk');
INSERT INTO hookledger.task_events VALUES (35, 'evt_TtJYuaZiYiCtOSDPDnAZL4b8');
INSERT INTO hookledger.task_events VALUES (36, 'evt_uxBPlfJ3hcs2SJloyB4j1zNP');
INSERT INTO hookledger.task_events VALUES (36, 'evt_R1Z0EjxhVyMDwzHDctvDT7FN');
INSERT INTO hookledger.task_events VALUES (36, 'evt_z29Rr66U9M0KoaxK0UVGJS8U');
INSERT INTO hookledger.task_events VALUES (36, 'evt_YNGpyh9j5X12iMBXFRCs0dUM');
INSERT INTO hookledger.task_events VALUES (37, 'evt_mqh8oOYaDKMYg9YdVxI1GYmZ');
INSERT INTO hookledger.task_events VALUES (37, 'evt_U9KpURwTPaoJtn55uI0o26md');
INSERT INTO hookledger.task_events VALUES (37, 'evt_tTsnpCXKO8LBV1iAad5NdT3m');
INSERT INTO hookledger.task_events VALUES (37, 'evt_bhIl7Px8X1z4Kx20KjzI4CDi');
INSERT INTO hookledger.task_events VALUES (37, 'evt_HVrrWF2bClokkR1Vs33ucPeE');
INSERT INTO hookledger.task_events VALUES (37, 'evt_om0HjTPPVHetxcbidePzY3go');
INSERT INTO hookledger.task_events VALUES (37, 'evt_6OtMnmDLczYEQLDPyW4SBUMt');
INSERT INTO hookledger.task_events VALUES (37, 'evt_FtzNWjL7qbeHyMrgXZEM3lMl');
INSERT INTO hookledger.task_events VALUES (38, 'evt_wX62y9RSngyngzNoB4zIQTNt');
INSERT INTO hookledger.task_events VALUES (38, 'evt_bamayzfS2wrEoH5tDlCOvPbA');
INSERT INTO hookledger.task_events VALUES (38, 'evt_HvU9fdmd1Bgv3e2tFpoLWZtZ');
INSERT INTO hookledger.task_events VALUES (38, 'evt_uedR9FqC4bHgSVMe7IeSyjiT');
INSERT INTO hookledger.task_events VALUES (39, 'evt_KXhWCubqOhN8G6ZV1C5UeKaM');
INSERT INTO hookledger.task_events VALUES (39, 'evt_LnI7AZa7ogf4aBxflAhVxVpd');
INSERT INTO hookledger.task_events VALUES (40, 'evt_KXhWCubqOhN8G6ZV1C5UeKaM');
INSERT INTO hookledger.task_events VALUES (41, 'evt_LnI7AZa7ogf4aBxflAhVxVpd');
INSERT INTO hookledger.task_events VALUES (42, 'evt_WPbapxfFgdj2f7DFK0OG31qd');
INSERT INTO hookledger.task_events VALUES (43, 'evt_LTXcbE9snrRg7EzLQG7maypA');
INSERT INTO hookledger.task_events VALUES (44, 'evt_dxTXUV6nC9jcwSdeE6gCoCeE');
INSERT INTO hookledger.task_events VALUES (45, 'evt_WqbbgtJmsWgxCfLqPMzXVj6y');
INSERT INTO hookledger.task_events VALUES (46, 'evt_5Ktl59xNJtHBFxVuHAIvOT8n');
INSERT INTO hookledger.task_events VALUES (47, 'evt_gOybfftG8p77mhV7fcmAzKIe');
INSERT INTO hookledger.task_events VALUES (48, 'evt_WqbbgtJmsWgxCfLqPMzXVj6y');
INSERT INTO hookledger.task_events VALUES (49, 'evt_QBNgQqmrTUstSOIFaVHBqZT3');
INSERT INTO hookledger.task_events VALUES (50, 'evt_EfEToRXlaFcKcAGf1fGMYkug');
INSERT INTO hookledger.task_events VALUES (51, 'evt_d0PnMhEZS5KKBy96Ihg9yHx1');
INSERT INTO hookledger.task_events VALUES (52, 'evt_NBu4O8hq1LAwhKQgt1DLMcVc');
INSERT INTO hookledger.task_events VALUES (53, 'evt_uEIEK4mBaqECRffhLJNhPxiO');
INSERT INTO hookledger.task_events VALUES (54, 'evt_EfEToRXlaFcKcAGf1fGMYkug');
INSERT INTO hookledger.task_events VALUES (54, 'evt_d0PnMhEZS5KKBy96Ihg9yHx1');
INSERT INTO hookledger.task_events VALUES (54, 'evt_NBu4O8hq1LAwhKQgt1DLMcVc');
INSERT INTO hookledger.task_events VALUES (54, 'evt_uEIEK4mBaqECRffhLJNhPxiO');
INSERT INTO hookledger.task_events VALUES (55, 'evt_WGuyop1zTC0hkzZivIlGhuQL');
INSERT INTO hookledger.task_events VALUES (56, 'evt_ddjDE69F9lPkqNjwBzt2u57G');
INSERT INTO hookledger.task_events VALUES (57, 'evt_ddjDE69F9lPkqNjwBzt2u57G');
INSERT INTO hookledger.task_events VALUES (58, 'evt_WGuyop1zTC0hkzZivIlGhuQL');
INSERT INTO hookledger.task_events VALUES (58, 'evt_ddjDE69F9lPkqNjwBzt2u57G');
INSERT INTO hookledger.task_events VALUES (59, 'evt_JOO6mRaLDLDSI04VmxATiSys');
INSERT INTO hookledger.task_events VALUES (60, 'evt_MARAKO5MXxsCFZf0JfmMvwfw');
INSERT INTO hookledger.task_events VALUES (61, 'evt_baSWpR5Q3PRfGhBjl9iAEGwI');
INSERT INTO hookledger.task_events VALUES (62, 'evt_LfuqWWteCI6qHBdfcInwSAKJ');
INSERT INTO hookledger.task_events VALUES (63, 'evt_JOO6mRaLDLDSI04VmxATiSys');
INSERT INTO hookledger.task_events VALUES (63, 'evt_MARAKO5MXxsCFZf0JfmMvwfw');
INSERT INTO hookledger.task_events VALUES (63, 'evt_baSWpR5Q3PRfGhBjl9iAEGwI');
INSERT INTO hookledger.task_events VALUES (63, 'evt_LfuqWWteCI6qHBdfcInwSAKJ');
INSERT INTO hookledger.tasks VALUES (35, 'licence', 'fulfillment', 'in_U5n8wjYqvFNANMyBdc4dw9Bb 1', 'in_U5n8wjYqvFNANMyBdc4dw9Bb|invoice|', NULL, 'in_U5n8wjYqvFNANMyBdc4dw9Bb', 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', NULL, NULL, NULL, '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.01964+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:51.914+00', '2027-01-04 21:55:51.914+00');
INSERT INTO hookledger.tasks VALUES (25, 'welcome', 'event', 'evt_Y1rYcM4IwGTTV4oKsPuBbqAG', 'cus_9mIfhtOQwDGQQn|customer|', 'evt_Y1rYcM4IwGTTV4oKsPuBbqAG', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', NULL, NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.158973+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.068+00', '2027-01-04 21:55:52.068+00');
INSERT INTO hookledger.tasks VALUES (28, 'welcome', 'event', 'evt_RKqZxcp2HdWA2IBCDszEXvMw', 'cus_cO90M7O1xMQ7XI|customer|', 'evt_RKqZxcp2HdWA2IBCDszEXvMw', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', NULL, NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.265746+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.068+00', '2027-01-04 21:55:52.068+00');
INSERT INTO hookledger.tasks VALUES (30, 'welcome', 'event', 'evt_dHeY456vYDdQOUouw0Vqepal', 'cus_1nrbgs8pcoDVd6|customer|', 'evt_dHeY456vYDdQOUouw0Vqepal', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', NULL, NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.265746+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.068+00', '2027-01-04 21:55:52.068+00');
INSERT INTO hookledger.tasks VALUES (31, 'plan', 'object', 'sub_EfJgUK4Vo0h4m5Vw1TwZYph2|subscription| 32', 'sub_EfJgUK4Vo0h4m5Vw1TwZYph2|subscription|', NULL, NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', NULL, NULL, NULL, '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.50451+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.429+00', '2027-01-04 21:55:52.429+00');
INSERT INTO hookledger.tasks VALUES (3, 'shop', 'forward', 'evt_7zKmoFDDj9cO7QwH543qniBJ', 'ch_3jZCGKxVTlObMeMLSpFqhaRt|charge|', 'evt_7zKmoFDDj9cO7QwH543qniBJ', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.675313+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.546+00', '2027-01-04 21:55:52.546+00');
INSERT INTO hookledger.tasks VALUES (10, 'shop', 'forward', 'evt_z29Rr66U9M0KoaxK0UVGJS8U', 'ch_TkHaug45rPRVDLOIcZRYZ2iq|charge|', 'evt_z29Rr66U9M0KoaxK0UVGJS8U', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.750126+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.546+00', '2027-01-04 21:55:52.546+00');
INSERT INTO hookledger.tasks VALUES (11, 'shop', 'forward', 'evt_YNGpyh9j5X12iMBXFRCs0dUM', 'cs_test_GxPwruXwrxpHDMnodvTBLC4q|checkout.session|', 'evt_YNGpyh9j5X12iMBXFRCs0dUM', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.750126+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.546+00', '2027-01-04 21:55:52.546+00');
INSERT INTO hookledger.tasks VALUES (1, 'shop', 'forward', 'evt_70WWr04VMk9fQEUbBXEFBOe4', 'pi_mxae3ooQikArqWj2ouZa0pfc|payment_intent|', 'evt_70WWr04VMk9fQEUbBXEFBOe4', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.823306+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.787+00', '2027-01-04 21:55:52.787+00');
INSERT INTO hookledger.tasks VALUES (4, 'shop', 'forward', 'evt_x4Tr0OFsBrnW3fuzZbq8b4kP', 'in_U5n8wjYqvFNANMyBdc4dw9Bb|invoice|', 'evt_x4Tr0OFsBrnW3fuzZbq8b4kP', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.853+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.787+00', '2027-01-04 21:55:52.787+00');
INSERT INTO hookledger.tasks VALUES (8, 'shop', 'forward', 'evt_uxBPlfJ3hcs2SJloyB4j1zNP', 'pi_qtSHtXv0OsTBSESqlGEWv4ge|payment_intent|', 'evt_uxBPlfJ3hcs2SJloyB4j1zNP', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.853+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.787+00', '2027-01-04 21:55:52.787+00');
INSERT INTO hookledger.tasks VALUES (12, 'shop', 'forward', 'evt_mqh8oOYaDKMYg9YdVxI1GYmZ', 'pi_oS6WMOz3c6OJTLRQiegjTNx9|payment_intent|', 'evt_mqh8oOYaDKMYg9YdVxI1GYmZ', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.853+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.787+00', '2027-01-04 21:55:52.787+00');
INSERT INTO hookledger.tasks VALUES (2, 'shop', 'forward', 'evt_asdjOVTkJukCwZ6KSdd96VrB', 'pi_mxae3ooQikArqWj2ouZa0pfc|payment_intent|', 'evt_asdjOVTkJukCwZ6KSdd96VrB', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.927174+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.874+00', '2027-01-04 21:55:52.874+00');
INSERT INTO hookledger.tasks VALUES (5, 'shop', 'forward', 'evt_Owv88IvxDW9i4tZR20eKLUo1', 'in_U5n8wjYqvFNANMyBdc4dw9Bb|invoice|', 'evt_Owv88IvxDW9i4tZR20eKLUo1', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.982186+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.874+00', '2027-01-04 21:55:52.874+00');
INSERT INTO hookledger.tasks VALUES (9, 'shop', 'forward', 'evt_R1Z0EjxhVyMDwzHDctvDT7FN', 'pi_qtSHtXv0OsTBSESqlGEWv4ge|payment_intent|', 'evt_R1Z0EjxhVyMDwzHDctvDT7FN', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.982186+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.874+00', '2027-01-04 21:55:52.874+00');
INSERT INTO hookledger.tasks VALUES (13, 'shop', 'forward', 'evt_U9KpURwTPaoJtn55uI0o26md', 'pi_oS6WMOz3c6OJTLRQiegjTNx9|payment_intent|', 'evt_U9KpURwTPaoJtn55uI0o26md', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.982186+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.874+00', '2027-01-04 21:55:52.874+00');
INSERT INTO hookledger.tasks VALUES (17, 'shop', 'forward', 'evt_om0HjTPPVHetxcbidePzY3go', 'in_WVA4uTgUaubj4jDllzT3ZKmg|invoice|', 'evt_om0HjTPPVHetxcbidePzY3go', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.982186+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.874+00', '2027-01-04 21:55:52.874+00');
INSERT INTO hookledger.tasks VALUES (21, 'shop', 'forward', 'evt_bamayzfS2wrEoH5tDlCOvPbA', 'pi_wXeRHuX3MSzZF8fUwBO28aeN|payment_intent|', 'evt_bamayzfS2wrEoH5tDlCOvPbA', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.982186+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.874+00', '2027-01-04 21:55:52.874+00');
INSERT INTO hookledger.tasks VALUES (6, 'shop', 'forward', 'evt_bIWKkPCT8HV6eRBlM5eYi9Qk', 'in_U5n8wjYqvFNANMyBdc4dw9Bb|invoice|', 'evt_bIWKkPCT8HV6eRBlM5eYi9Qk', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:53.034072+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:53.004+00', '2027-01-04 21:55:53.004+00');
INSERT INTO hookledger.tasks VALUES (18, 'shop', 'forward', 'evt_6OtMnmDLczYEQLDPyW4SBUMt', 'in_WVA4uTgUaubj4jDllzT3ZKmg|invoice|', 'evt_6OtMnmDLczYEQLDPyW4SBUMt', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:53.05674+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:53.004+00', '2027-01-04 21:55:53.004+00');
INSERT INTO hookledger.tasks VALUES (7, 'shop', 'forward', 'evt_TtJYuaZiYiCtOSDPDnAZL4b8', 'in_U5n8wjYqvFNANMyBdc4dw9Bb|invoice|', 'evt_TtJYuaZiYiCtOSDPDnAZL4b8', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:53.116728+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:53.079+00', '2027-01-04 21:55:53.079+00');
INSERT INTO hookledger.tasks VALUES (19, 'shop', 'forward', 'evt_FtzNWjL7qbeHyMrgXZEM3lMl', 'in_WVA4uTgUaubj4jDllzT3ZKmg|invoice|', 'evt_FtzNWjL7qbeHyMrgXZEM3lMl', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:53.131109+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:53.079+00', '2027-01-04 21:55:53.079+00');
INSERT INTO hookledger.tasks VALUES (39, 'plan', 'object', 'sub_EfJgUK4Vo0h4m5Vw1TwZYph2|subscription| 64', 'sub_EfJgUK4Vo0h4m5Vw1TwZYph2|subscription|', NULL, NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', NULL, NULL, NULL, '2027-01-04 21:55:53.267+00', '2027-01-04 21:55:53.459203+00', '2027-01-04 21:55:53.267+00', '2027-01-04 21:55:53.433+00', '2027-01-04 21:55:53.433+00');
INSERT INTO hookledger.tasks VALUES (40, 'shop', 'forward', 'evt_KXhWCubqOhN8G6ZV1C5UeKaM', 'sub_EfJgUK4Vo0h4m5Vw1TwZYph2|subscription|', 'evt_KXhWCubqOhN8G6ZV1C5UeKaM', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:53+00', '2027-01-04 21:55:53.542502+00', '2027-01-04 21:55:53.267+00', '2027-01-04 21:55:53.514+00', '2027-01-04 21:55:53.514+00');
INSERT INTO hookledger.tasks VALUES (42, 'shop', 'forward', 'evt_WPbapxfFgdj2f7DFK0OG31qd', 'pi_h5lTZBFSe9MWabcuYQ9IceYO|payment_intent|', 'evt_WPbapxfFgdj2f7DFK0OG31qd', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:53+00', '2027-01-04 21:55:53.55935+00', '2027-01-04 21:55:53.267+00', '2027-01-04 21:55:53.514+00', '2027-01-04 21:55:53.514+00');
INSERT INTO hookledger.tasks VALUES (41, 'shop', 'forward', 'evt_LnI7AZa7ogf4aBxflAhVxVpd', 'sub_EfJgUK4Vo0h4m5Vw1TwZYph2|subscription|', 'evt_LnI7AZa7ogf4aBxflAhVxVpd', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:53+00', '2027-01-04 21:55:53.600398+00', '2027-01-04 21:55:53.267+00', '2027-01-04 21:55:53.584+00', '2027-01-04 21:55:53.584+00');
INSERT INTO hookledger.tasks VALUES (43, 'shop', 'forward', 'evt_LTXcbE9snrRg7EzLQG7maypA', 'pi_h5lTZBFSe9MWabcuYQ9IceYO|payment_intent|', 'evt_LTXcbE9snrRg7EzLQG7maypA', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:53+00', '2027-01-04 21:55:53.612576+00', '2027-01-04 21:55:53.267+00', '2027-01-04 21:55:53.584+00', '2027-01-04 21:55:53.584+00');
INSERT INTO hookledger.tasks VALUES (37, 'licence', 'fulfillment', 'cs_test_v40MnV45bzaTDFBSyzfZUq9i 1', 'cs_test_v40MnV45bzaTDFBSyzfZUq9i|checkout.session|', NULL, 'cs_test_v40MnV45bzaTDFBSyzfZUq9i', 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', NULL, NULL, NULL, '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.049016+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:51.914+00', '2027-01-04 21:55:51.914+00');
INSERT INTO hookledger.tasks VALUES (36, 'licence', 'fulfillment', 'cs_test_GxPwruXwrxpHDMnodvTBLC4q 1', 'cs_test_GxPwruXwrxpHDMnodvTBLC4q|checkout.session|', NULL, 'cs_test_GxPwruXwrxpHDMnodvTBLC4q', 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', NULL, NULL, NULL, '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.049016+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:51.914+00', '2027-01-04 21:55:51.914+00');
INSERT INTO hookledger.tasks VALUES (38, 'licence', 'fulfillment', 'cs_test_6URuaLdwxXkmjVa0hJuWcer1 1', 'cs_test_6URuaLdwxXkmjVa0hJuWcer1|checkout.session|', NULL, 'cs_test_6URuaLdwxXkmjVa0hJuWcer1', 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', NULL, NULL, NULL, '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.049016+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:51.914+00', '2027-01-04 21:55:51.914+00');
INSERT INTO hookledger.tasks VALUES (14, 'shop', 'forward', 'evt_tTsnpCXKO8LBV1iAad5NdT3m', 'ch_dAHtfO9yE0sZ5Kc1h0z0ZobA|charge|', 'evt_tTsnpCXKO8LBV1iAad5NdT3m', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.750126+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.546+00', '2027-01-04 21:55:52.546+00');
INSERT INTO hookledger.tasks VALUES (15, 'shop', 'forward', 'evt_bhIl7Px8X1z4Kx20KjzI4CDi', 'cs_test_v40MnV45bzaTDFBSyzfZUq9i|checkout.session|', 'evt_bhIl7Px8X1z4Kx20KjzI4CDi', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.750126+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.546+00', '2027-01-04 21:55:52.546+00');
INSERT INTO hookledger.tasks VALUES (22, 'shop', 'forward', 'evt_HvU9fdmd1Bgv3e2tFpoLWZtZ', 'ch_qqfzTo8TB4AyLWOCA7GtVqC1|charge|', 'evt_HvU9fdmd1Bgv3e2tFpoLWZtZ', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.750126+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.546+00', '2027-01-04 21:55:52.546+00');
INSERT INTO hookledger.tasks VALUES (23, 'shop', 'forward', 'evt_uedR9FqC4bHgSVMe7IeSyjiT', 'cs_test_6URuaLdwxXkmjVa0hJuWcer1|checkout.session|', 'evt_uedR9FqC4bHgSVMe7IeSyjiT', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.750126+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.546+00', '2027-01-04 21:55:52.546+00');
INSERT INTO hookledger.tasks VALUES (24, 'shop', 'forward', 'evt_Y1rYcM4IwGTTV4oKsPuBbqAG', 'cus_9mIfhtOQwDGQQn|customer|', 'evt_Y1rYcM4IwGTTV4oKsPuBbqAG', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.750126+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.546+00', '2027-01-04 21:55:52.546+00');
INSERT INTO hookledger.tasks VALUES (27, 'shop', 'forward', 'evt_RKqZxcp2HdWA2IBCDszEXvMw', 'cus_cO90M7O1xMQ7XI|customer|', 'evt_RKqZxcp2HdWA2IBCDszEXvMw', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.750126+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.546+00', '2027-01-04 21:55:52.546+00');
INSERT INTO hookledger.tasks VALUES (29, 'shop', 'forward', 'evt_dHeY456vYDdQOUouw0Vqepal', 'cus_1nrbgs8pcoDVd6|customer|', 'evt_dHeY456vYDdQOUouw0Vqepal', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.750126+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.546+00', '2027-01-04 21:55:52.546+00');
INSERT INTO hookledger.tasks VALUES (16, 'shop', 'forward', 'evt_HVrrWF2bClokkR1Vs33ucPeE', 'in_WVA4uTgUaubj4jDllzT3ZKmg|invoice|', 'evt_HVrrWF2bClokkR1Vs33ucPeE', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.853+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.787+00', '2027-01-04 21:55:52.787+00');
INSERT INTO hookledger.tasks VALUES (20, 'shop', 'forward', 'evt_wX62y9RSngyngzNoB4zIQTNt', 'pi_wXeRHuX3MSzZF8fUwBO28aeN|payment_intent|', 'evt_wX62y9RSngyngzNoB4zIQTNt', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.853+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.787+00', '2027-01-04 21:55:52.787+00');
INSERT INTO hookledger.tasks VALUES (26, 'shop', 'forward', 'evt_DW5ZhMjpAEF6q08FNcYOIcuo', 'prod_UDfsXDY3jghkje2vcGfEOOF7|product|', 'evt_DW5ZhMjpAEF6q08FNcYOIcuo', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.853+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.787+00', '2027-01-04 21:55:52.787+00');
INSERT INTO hookledger.tasks VALUES (32, 'shop', 'forward', 'evt_Xx4U9RSuiVTAbCM6AxoXNoE6', 'sub_EfJgUK4Vo0h4m5Vw1TwZYph2|subscription|', 'evt_Xx4U9RSuiVTAbCM6AxoXNoE6', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.853+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.787+00', '2027-01-04 21:55:52.787+00');
INSERT INTO hookledger.tasks VALUES (33, 'shop', 'forward', 'evt_3LcxzAhIWfgva4OYi0GbOJcF', 'inpay_tdNeE2wF7lHZmb0IfhQ1V6bj|invoice_payment|', 'evt_3LcxzAhIWfgva4OYi0GbOJcF', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.853+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.787+00', '2027-01-04 21:55:52.787+00');
INSERT INTO hookledger.tasks VALUES (34, 'shop', 'forward', 'evt_Ydu8tKkFkC9ACPT9cqzyt2yF', 'inpay_KLEx45bzRRhqlQ8TokrjqQkR|invoice_payment|', 'evt_Ydu8tKkFkC9ACPT9cqzyt2yF', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:51+00', '2027-01-04 21:55:52.853+00', '2027-01-04 21:55:51.813+00', '2027-01-04 21:55:52.787+00', '2027-01-04 21:55:52.787+00');
INSERT INTO hookledger.tasks VALUES (45, 'dunning', 'event', 'evt_WqbbgtJmsWgxCfLqPMzXVj6y', 'in_qKTvqaLEaag2praWteruhfv1|invoice|', 'evt_WqbbgtJmsWgxCfLqPMzXVj6y', NULL, 'webhook', NULL, NULL, false, 'dead', 1, NULL, NULL, 'code-be451131', NULL, 'permanent', 'There is no such template', '2027-01-04 21:55:53+00', '2027-01-04 21:55:53.385594+00', '2027-01-04 21:55:53.267+00', '2027-01-04 21:55:53.339+00', '2027-01-04 21:55:53.339+00');
INSERT INTO hookledger.tasks VALUES (44, 'shop', 'forward', 'evt_dxTXUV6nC9jcwSdeE6gCoCeE', 'ch_yvgDaygP3vIqm5AapumIRGLp|charge|', 'evt_dxTXUV6nC9jcwSdeE6gCoCeE', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:53+00', '2027-01-04 21:55:53.55935+00', '2027-01-04 21:55:53.267+00', '2027-01-04 21:55:53.514+00', '2027-01-04 21:55:53.514+00');
INSERT INTO hookledger.tasks VALUES (46, 'shop', 'forward', 'evt_5Ktl59xNJtHBFxVuHAIvOT8n', 'in_qKTvqaLEaag2praWteruhfv1|invoice|', 'evt_5Ktl59xNJtHBFxVuHAIvOT8n', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:53+00', '2027-01-04 21:55:53.55935+00', '2027-01-04 21:55:53.267+00', '2027-01-04 21:55:53.514+00', '2027-01-04 21:55:53.514+00');
INSERT INTO hookledger.tasks VALUES (47, 'shop', 'forward', 'evt_gOybfftG8p77mhV7fcmAzKIe', 'in_qKTvqaLEaag2praWteruhfv1|invoice|', 'evt_gOybfftG8p77mhV7fcmAzKIe', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:53+00', '2027-01-04 21:55:53.612576+00', '2027-01-04 21:55:53.267+00', '2027-01-04 21:55:53.584+00', '2027-01-04 21:55:53.584+00');
INSERT INTO hookledger.tasks VALUES (48, 'shop', 'forward', 'evt_WqbbgtJmsWgxCfLqPMzXVj6y', 'in_qKTvqaLEaag2praWteruhfv1|invoice|', 'evt_WqbbgtJmsWgxCfLqPMzXVj6y', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:53+00', '2027-01-04 21:55:53.633705+00', '2027-01-04 21:55:53.267+00', '2027-01-04 21:55:53.622+00', '2027-01-04 21:55:53.622+00');
INSERT INTO hookledger.tasks VALUES (49, 'shop', 'forward', 'evt_QBNgQqmrTUstSOIFaVHBqZT3', 'in_qKTvqaLEaag2praWteruhfv1|invoice|', 'evt_QBNgQqmrTUstSOIFaVHBqZT3', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:53+00', '2027-01-04 21:55:53.661341+00', '2027-01-04 21:55:53.267+00', '2027-01-04 21:55:53.652+00', '2027-01-04 21:55:53.652+00');
INSERT INTO hookledger.tasks VALUES (50, 'shop', 'forward', 'evt_EfEToRXlaFcKcAGf1fGMYkug', 'cs_test_KSxqLbKwcAOb3mn3vqjxcJqq|checkout.session|', 'evt_EfEToRXlaFcKcAGf1fGMYkug', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:55+00', '2027-01-04 21:55:55.813324+00', '2027-01-04 21:55:55.758+00', '2027-01-04 21:55:55.794+00', '2027-01-04 21:55:55.794+00');
INSERT INTO hookledger.tasks VALUES (51, 'shop', 'forward', 'evt_d0PnMhEZS5KKBy96Ihg9yHx1', 'pi_uX75DlO8eLt7AddBZzTylvZi|payment_intent|', 'evt_d0PnMhEZS5KKBy96Ihg9yHx1', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:55+00', '2027-01-04 21:55:55.842907+00', '2027-01-04 21:55:55.758+00', '2027-01-04 21:55:55.794+00', '2027-01-04 21:55:55.794+00');
INSERT INTO hookledger.tasks VALUES (53, 'shop', 'forward', 'evt_uEIEK4mBaqECRffhLJNhPxiO', 'ch_thOM7Y6gIdli1gpYlZiFxXOs|charge|', 'evt_uEIEK4mBaqECRffhLJNhPxiO', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:55+00', '2027-01-04 21:55:55.842907+00', '2027-01-04 21:55:55.758+00', '2027-01-04 21:55:55.794+00', '2027-01-04 21:55:55.794+00');
INSERT INTO hookledger.tasks VALUES (52, 'shop', 'forward', 'evt_NBu4O8hq1LAwhKQgt1DLMcVc', 'pi_uX75DlO8eLt7AddBZzTylvZi|payment_intent|', 'evt_NBu4O8hq1LAwhKQgt1DLMcVc', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:55+00', '2027-01-04 21:55:55.867353+00', '2027-01-04 21:55:55.758+00', '2027-01-04 21:55:55.859+00', '2027-01-04 21:55:55.859+00');
INSERT INTO hookledger.tasks VALUES (54, 'licence', 'fulfillment', 'cs_test_KSxqLbKwcAOb3mn3vqjxcJqq 1', 'cs_test_KSxqLbKwcAOb3mn3vqjxcJqq|checkout.session|', NULL, 'cs_test_KSxqLbKwcAOb3mn3vqjxcJqq', 'webhook', NULL, NULL, false, 'held', 0, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-04 21:55:55.758+00', '2027-01-04 21:55:55.757806+00', '2027-01-04 21:55:55.758+00', NULL, NULL);
INSERT INTO hookledger.tasks VALUES (58, 'licence', 'fulfillment', 'cs_test_6URuaLdwxXkmjVa0hJuWcer1 2', 'cs_test_6URuaLdwxXkmjVa0hJuWcer1|checkout.session|', NULL, 'cs_test_6URuaLdwxXkmjVa0hJuWcer1', 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', NULL, NULL, NULL, '2027-01-04 21:55:57.066+00', '2027-01-04 21:55:57.148808+00', '2027-01-04 21:55:57.066+00', '2027-01-04 21:55:57.125+00', '2027-01-04 21:55:57.125+00');
INSERT INTO hookledger.tasks VALUES (56, 'apology', 'event', 'evt_ddjDE69F9lPkqNjwBzt2u57G', 'ch_qqfzTo8TB4AyLWOCA7GtVqC1|charge|', 'evt_ddjDE69F9lPkqNjwBzt2u57G', NULL, 'webhook', NULL, NULL, false, 'retrying', 1, NULL, NULL, 'code-be451131', NULL, 'error', 'The mail server is down', '2027-01-04 21:55:57+00', '2027-01-04 22:04:21.066613+00', '2027-01-04 21:55:57.066+00', '2027-01-04 21:55:57.188+00', '2027-01-04 21:55:57.188+00');
INSERT INTO hookledger.tasks VALUES (55, 'shop', 'forward', 'evt_WGuyop1zTC0hkzZivIlGhuQL', 're_EpnjhlmbXxxtqDZSOyut1vdG|refund|', 'evt_WGuyop1zTC0hkzZivIlGhuQL', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:57+00', '2027-01-04 21:55:57.287166+00', '2027-01-04 21:55:57.066+00', '2027-01-04 21:55:57.265+00', '2027-01-04 21:55:57.265+00');
INSERT INTO hookledger.tasks VALUES (57, 'shop', 'forward', 'evt_ddjDE69F9lPkqNjwBzt2u57G', 'ch_qqfzTo8TB4AyLWOCA7GtVqC1|charge|', 'evt_ddjDE69F9lPkqNjwBzt2u57G', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:57+00', '2027-01-04 21:55:57.311832+00', '2027-01-04 21:55:57.066+00', '2027-01-04 21:55:57.265+00', '2027-01-04 21:55:57.265+00');
INSERT INTO hookledger.tasks VALUES (63, 'licence', 'fulfillment', 'cs_test_sYkvY3yKscsoQocXbjfxJgut 1', 'cs_test_sYkvY3yKscsoQocXbjfxJgut|checkout.session|', NULL, 'cs_test_sYkvY3yKscsoQocXbjfxJgut', 'webhook', NULL, NULL, false, 'pending', 0, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-04 21:55:57.402+00', '2027-01-04 21:55:57.402258+00', '2027-01-04 21:55:57.402+00', NULL, NULL);
INSERT INTO hookledger.tasks VALUES (59, 'shop', 'forward', 'evt_JOO6mRaLDLDSI04VmxATiSys', 'cs_test_sYkvY3yKscsoQocXbjfxJgut|checkout.session|', 'evt_JOO6mRaLDLDSI04VmxATiSys', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:57+00', '2027-01-04 21:55:57.453391+00', '2027-01-04 21:55:57.402+00', '2027-01-04 21:55:57.435+00', '2027-01-04 21:55:57.435+00');
INSERT INTO hookledger.tasks VALUES (60, 'shop', 'forward', 'evt_MARAKO5MXxsCFZf0JfmMvwfw', 'ch_HOOTDTVS3s6lB5wyxq8Fk6Q5|charge|', 'evt_MARAKO5MXxsCFZf0JfmMvwfw', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:57+00', '2027-01-04 21:55:57.481359+00', '2027-01-04 21:55:57.402+00', '2027-01-04 21:55:57.435+00', '2027-01-04 21:55:57.435+00');
INSERT INTO hookledger.tasks VALUES (62, 'shop', 'forward', 'evt_LfuqWWteCI6qHBdfcInwSAKJ', 'pi_7vnHSC5RvB58UuukQLAnO6xx|payment_intent|', 'evt_LfuqWWteCI6qHBdfcInwSAKJ', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:57+00', '2027-01-04 21:55:57.540793+00', '2027-01-04 21:55:57.402+00', '2027-01-04 21:55:57.511+00', '2027-01-04 21:55:57.511+00');
INSERT INTO hookledger.tasks VALUES (61, 'shop', 'forward', 'evt_baSWpR5Q3PRfGhBjl9iAEGwI', 'pi_7vnHSC5RvB58UuukQLAnO6xx|payment_intent|', 'evt_baSWpR5Q3PRfGhBjl9iAEGwI', NULL, 'webhook', NULL, NULL, false, 'done', 1, NULL, NULL, 'code-be451131', 'Answered 200', NULL, NULL, '2027-01-04 21:55:57+00', '2027-01-04 21:55:57.481359+00', '2027-01-04 21:55:57.402+00', '2027-01-04 21:55:57.435+00', '2027-01-04 21:55:57.435+00');
INSERT INTO hookledger.users VALUES ('ad422185-8b7c-44a0-8bc5-f1abcf2a1d74', 'admin@example.com', 'admin@example.com', false, NULL, 'admin', '2027-01-04 21:55:55.557+00', '2027-01-04 21:55:55.557+00');
SELECT pg_catalog.setval('hookledger.alert_notices_id_seq', 1, false);
SELECT pg_catalog.setval('hookledger.alerts_id_seq', 1, true);
SELECT pg_catalog.setval('hookledger.attempts_id_seq', 61, true);
SELECT pg_catalog.setval('hookledger.audit_log_id_seq', 10, true);
SELECT pg_catalog.setval('hookledger.changes_id_seq', 33, true);
SELECT pg_catalog.setval('hookledger.deliveries_id_seq', 66, true);
SELECT pg_catalog.setval('hookledger.findings_id_seq', 1, true);
SELECT pg_catalog.setval('hookledger.password_tries_id_seq', 1, false);
SELECT pg_catalog.setval('hookledger.syncs_id_seq', 129, true);
SELECT pg_catalog.setval('hookledger.tasks_id_seq', 63, true);
ALTER TABLE ONLY hookledger._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.alert_notices
    ADD CONSTRAINT alert_notices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.alerts
    ADD CONSTRAINT alerts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.api_tokens
    ADD CONSTRAINT api_tokens_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY hookledger.consumers
    ADD CONSTRAINT consumers_pkey PRIMARY KEY (name);
ALTER TABLE ONLY hookledger.credentials
    ADD CONSTRAINT credentials_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.effects
    ADD CONSTRAINT effects_pkey PRIMARY KEY (consumer, key);
ALTER TABLE ONLY hookledger.endpoint_counts
    ADD CONSTRAINT endpoint_counts_pkey PRIMARY KEY (minute, status, outcome, secret, within_ms);
ALTER TABLE ONLY hookledger.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (customer_id);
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
ALTER TABLE ONLY hookledger.objects
    ADD CONSTRAINT objects_pkey PRIMARY KEY (key);
ALTER TABLE ONLY hookledger.password_tries
    ADD CONSTRAINT password_tries_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY hookledger.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hookledger.stripe_reads
    ADD CONSTRAINT stripe_reads_pkey PRIMARY KEY (day, purpose);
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
CREATE INDEX credentials_user_id_idx ON hookledger.credentials USING btree (user_id);
CREATE INDEX deliveries_duplicates ON hookledger.deliveries USING btree (received_at, id) WHERE duplicate;
CREATE INDEX deliveries_event_id_idx ON hookledger.deliveries USING btree (event_id);
CREATE INDEX deliveries_received_at_id_idx ON hookledger.deliveries USING btree (received_at, id);
CREATE INDEX effects_task_id_idx ON hookledger.effects USING btree (task_id);
CREATE INDEX effects_unknown ON hookledger.effects USING btree (started_at) WHERE (state = 'unknown'::text);
CREATE INDEX endpoint_counts_by_secret ON hookledger.endpoint_counts USING btree (secret, minute) WHERE (secret <> ''::text);
CREATE INDEX endpoint_counts_rejected ON hookledger.endpoint_counts USING btree (minute) WHERE (status <> 200);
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
CREATE INDEX objects_customer_id_type_idx ON hookledger.objects USING btree (customer_id, type);
CREATE INDEX objects_id_idx ON hookledger.objects USING btree (id);
CREATE INDEX objects_paid_charges ON hookledger.objects USING btree (listed_at) WHERE ((type = 'charge'::text) AND (status = 'succeeded'::text));
CREATE INDEX objects_type_account_listed_at_idx ON hookledger.objects USING btree (type, account, listed_at);
CREATE INDEX password_tries_address_idx ON hookledger.password_tries USING btree (address);
CREATE INDEX password_tries_at_idx ON hookledger.password_tries USING btree (at);
CREATE INDEX password_tries_email_idx ON hookledger.password_tries USING btree (email);
CREATE UNIQUE INDEX runs_claim_key ON hookledger.runs USING btree (claim);
CREATE INDEX runs_due ON hookledger.runs USING btree (due_at) WHERE (state = 'running'::text);
CREATE INDEX runs_failed ON hookledger.runs USING btree (finished_at) WHERE (state = 'failed'::text);
CREATE UNIQUE INDEX runs_idempotency_key_key ON hookledger.runs USING btree (idempotency_key);
CREATE UNIQUE INDEX runs_preview_id_key ON hookledger.runs USING btree (preview_id);
CREATE INDEX runs_schedule_id_idx ON hookledger.runs USING btree (schedule, id);
CREATE UNIQUE INDEX sessions_token_key ON hookledger.sessions USING btree (token);
CREATE INDEX sessions_user_id_idx ON hookledger.sessions USING btree (user_id);
CREATE INDEX subscription_statuses_customer_id_idx ON hookledger.subscription_statuses USING btree (customer_id);
CREATE INDEX syncs_background_due_at_idx ON hookledger.syncs USING btree (background, due_at);
CREATE INDEX syncs_by_run ON hookledger.syncs USING btree (run_id) WHERE (run_id IS NOT NULL);
CREATE INDEX syncs_event_id_idx ON hookledger.syncs USING btree (event_id);
CREATE INDEX syncs_object_key_idx ON hookledger.syncs USING btree (object_key);
CREATE INDEX task_events_event_id_idx ON hookledger.task_events USING btree (event_id);
CREATE INDEX tasks_by_run ON hookledger.tasks USING btree (run_id, state) WHERE (run_id IS NOT NULL);
CREATE INDEX tasks_in_trouble ON hookledger.tasks USING btree (state, consumer) WHERE (state = ANY (ARRAY['retrying'::text, 'held'::text, 'dead'::text]));
CREATE INDEX tasks_object_key_consumer_idx ON hookledger.tasks USING btree (object_key, consumer);
CREATE UNIQUE INDEX tasks_occasion_consumer_key ON hookledger.tasks USING btree (occasion, consumer);
CREATE UNIQUE INDEX tasks_one_at_a_time ON hookledger.tasks USING btree (consumer, object_key) WHERE (state = 'running'::text);
CREATE INDEX tasks_waiting ON hookledger.tasks USING btree (consumer, background, due_at) WHERE (state = ANY (ARRAY['pending'::text, 'retrying'::text]));
CREATE UNIQUE INDEX users_email_key ON hookledger.users USING btree (email);
CREATE INDEX verifications_identifier_idx ON hookledger.verifications USING btree (identifier);
ALTER TABLE ONLY hookledger.alert_notices
    ADD CONSTRAINT alert_notices_alert_id_fkey FOREIGN KEY (alert_id) REFERENCES hookledger.alerts(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY hookledger.credentials
    ADD CONSTRAINT credentials_user_id_fkey FOREIGN KEY (user_id) REFERENCES hookledger.users(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY hookledger.sessions
    ADD CONSTRAINT sessions_user_id_fkey FOREIGN KEY (user_id) REFERENCES hookledger.users(id) ON UPDATE CASCADE ON DELETE CASCADE;
