/** The answer of a health route. A check that cannot even be made, as when the database is down at start, has failed. */
export async function healthResponse(check: Promise<{ ok: boolean }>): Promise<Response> {
  const health = await check.catch(() => ({ ok: false }));
  return Response.json(health, { status: health.ok ? 200 : 503, headers: { "cache-control": "no-store" } });
}
