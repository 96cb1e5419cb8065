-- Signing in.

ALTER TABLE hookledger.users
  ADD COLUMN invited boolean NOT NULL DEFAULT true,
  ADD COLUMN group_role text CONSTRAINT users_group_role CHECK (group_role IN ('support', 'engineer', 'admin')),
  ADD COLUMN two_factor_enabled boolean NOT NULL DEFAULT false;

ALTER TABLE hookledger.sessions
  ADD COLUMN method text NOT NULL DEFAULT 'password' CONSTRAINT sessions_method CHECK (method IN ('password', 'sso', 'link'));

CREATE UNIQUE INDEX credentials_provider_id_account_id_key ON hookledger.credentials (provider_id, account_id);

ALTER TABLE hookledger.invitations
  ADD COLUMN kind text NOT NULL DEFAULT 'invitation' CONSTRAINT invitations_kind CHECK (kind IN ('invitation', 'reset', 'sign_in'));
UPDATE hookledger.invitations SET kind = 'reset' WHERE email IN (SELECT email FROM hookledger.users);

CREATE TABLE hookledger.second_factors (
  id text PRIMARY KEY,
  user_id text NOT NULL UNIQUE REFERENCES hookledger.users (id) ON DELETE CASCADE ON UPDATE CASCADE,
  secret text NOT NULL,
  backup_codes text NOT NULL,
  verified boolean NOT NULL DEFAULT false,
  failed_verification_count integer NOT NULL DEFAULT 0,
  locked_until timestamptz(3)
);

CREATE TABLE hookledger.sign_in_policy (
  id integer PRIMARY KEY DEFAULT 1 CONSTRAINT sign_in_policy_is_one_row CHECK (id = 1),
  requires_second_factor boolean NOT NULL
);

-- The API.

ALTER TABLE hookledger.api_tokens
  DROP CONSTRAINT api_tokens_role,
  ADD CONSTRAINT api_tokens_role CHECK (role IN ('app', 'support', 'engineer', 'admin'));

-- Unlogged, so that counting a request waits for no disk. A crash forgets one minute's counts.
CREATE UNLOGGED TABLE hookledger.api_usage (
  token_id text NOT NULL,
  kind text NOT NULL,
  since timestamptz(3) NOT NULL,
  count integer NOT NULL,
  PRIMARY KEY (token_id, kind)
);

-- Erasure.

ALTER TABLE hookledger.erasures RENAME COLUMN customer_id TO subject;
ALTER TABLE hookledger.erasures ADD COLUMN covers_customers boolean NOT NULL DEFAULT false;
ALTER TABLE hookledger.erasures ADD COLUMN customer_id text GENERATED ALWAYS AS (subject) STORED;
-- Earlier erasures left effect keys in clear.
UPDATE hookledger.erasures SET sweep_at = now();

CREATE TABLE hookledger.erased_objects (
  id text PRIMARY KEY,
  subject text NOT NULL
);
CREATE INDEX erased_objects_subject_idx ON hookledger.erased_objects (subject);

CREATE VIEW hookledger.erased_ids AS
  SELECT subject AS id, subject FROM hookledger.erasures
  UNION ALL SELECT id, subject FROM hookledger.erased_objects;

-- What an effect's key becomes when it is erased. `hashedKey` in lib/pipeline/erasure/hashed-keys.ts gives the same.
CREATE FUNCTION hookledger.hashed_key(key text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
  SELECT CASE WHEN key ~ '^erased:[0-9a-f]{32}$' THEN key
    ELSE 'erased:' || left(encode(sha256(decode(replace(key, chr(92), chr(92) || chr(92)), 'escape')), 'hex'), 32) END
$$;

-- A key conflicts with its own hash, so an erased effect cannot start again, even while the erasure commits.
CREATE UNIQUE INDEX effects_by_hashed_key ON hookledger.effects (consumer, hookledger.hashed_key(key));
CREATE INDEX effects_keyed_by_address ON hookledger.effects (consumer) WHERE strpos(key, '@') > 0;
