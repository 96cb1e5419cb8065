/** What `#project` names when the checkout has no `hookledger.config.ts` to build in. */
export default {};
