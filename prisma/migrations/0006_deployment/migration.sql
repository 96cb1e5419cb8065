ALTER TABLE hookledger.installation
  ADD COLUMN new_address_at timestamptz(3),
  ADD COLUMN activated_at timestamptz(3),
  ADD COLUMN database_identity text,
  ADD COLUMN database_addresses text[] NOT NULL DEFAULT '{}',
  ADD COLUMN database_stamp text,
  ADD COLUMN checks jsonb NOT NULL DEFAULT '[]';
UPDATE hookledger.installation SET activated_at = restored_at;

ALTER TABLE hookledger.consumers ADD COLUMN former_names text[] NOT NULL DEFAULT '{}', ADD COLUMN retired_by text;

CREATE TABLE hookledger.consumer_versions (
  name text NOT NULL REFERENCES hookledger.consumers ON UPDATE CASCADE ON DELETE CASCADE,
  version text NOT NULL,
  kind text NOT NULL,
  types text[] NOT NULL,
  formats text[] NOT NULL,
  PRIMARY KEY (name, version)
);

CREATE FUNCTION hookledger.version_of(kind text, types text[], formats text[]) RETURNS text
  LANGUAGE sql STABLE RETURN left(encode(sha256(convert_to(concat(kind, types, formats), 'UTF8')), 'hex'), 16);

INSERT INTO hookledger.consumer_versions
SELECT name, hookledger.version_of(kind, types, formats), kind, types, formats FROM hookledger.consumers;

CREATE TABLE hookledger.workers (
  id text PRIMARY KEY,
  release text NOT NULL,
  consumers jsonb NOT NULL,
  alive_until timestamptz(3) NOT NULL
);

ALTER TABLE hookledger.effects ADD COLUMN result_problem text;

CREATE INDEX tasks_cut_off ON hookledger.tasks (consumer) WHERE state = 'retrying' AND error_code = 'cut_off';
