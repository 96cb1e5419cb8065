/** The token of an `Authorization: Bearer` header. It is never taken from the address, which proxies log. */
export function bearerToken(request: Request): string | null {
  return /^Bearer +(\S{1,500})$/i.exec(request.headers.get("authorization") ?? "")?.[1] ?? null;
}
