-- A process of 0.1.0 does not check the schema's version. Left to work here, it would record subscriptions without their
-- customers, and at its start end every handler that it lacks. These two changes stop it, and its webhook still stores.

-- It reads this column when it starts, and before each batch of work.
ALTER TABLE hookledger.installation RENAME COLUMN project_fingerprint TO consumers_fingerprint;

-- A batch that it has already begun cannot commit a subscription, which is then read again.
ALTER TABLE hookledger.subscription_statuses ALTER COLUMN created DROP DEFAULT;
