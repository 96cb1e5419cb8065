-- An app asks this on every page. Planning the views takes many times as long as reading them, and a function keeps
-- its plans for the connection's life, also behind a pooler, where a prepared statement would not be found again.
CREATE FUNCTION hookledger.access_of(id text) RETURNS json LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan AS $$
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
