-- While this equals installation.database_stamp, the database is the very one that was last checked.
CREATE FUNCTION hookledger.database_stamp() RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN concat_ws(' ', (SELECT oid FROM pg_database WHERE datname = current_database()),
    'hookledger.installation'::regclass::oid, extract(epoch FROM pg_postmaster_start_time()));
END $$;

ALTER TABLE hookledger.effects ADD COLUMN previous text;

-- What a redo is told of the effect's last completed run, as JSON text. Null if there was none.
CREATE FUNCTION hookledger.previous_run(effect hookledger.effects) RETURNS text LANGUAGE sql IMMUTABLE AS $$
  SELECT CASE effect.state WHEN 'done' THEN '{' || concat_ws(',', '"input":' || effect.input, '"result":' || effect.result) || '}'
    ELSE effect.previous END
$$;

-- The first and the last statement of `within(db)`, which run on the team's own connection, in its transaction.
-- Their argument and result are JSON text, which every driver passes on unchanged.

CREATE FUNCTION hookledger.begin_effect(request text) RETURNS text LANGUAGE plpgsql AS $$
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

CREATE FUNCTION hookledger.end_effect(request text) RETURNS text LANGUAGE plpgsql AS $$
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
