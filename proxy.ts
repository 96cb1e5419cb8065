import { type NextRequest, NextResponse } from "next/server";
import { PATH_HEADER } from "./app/_server/path-header.ts";

function contentSecurityPolicy(nonce: string): string {
  // React's development build evaluates code, and Next's overlay writes inline styles.
  const developing = process.env.NODE_ENV === "development";
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}' 'strict-dynamic'${developing ? " 'unsafe-eval'" : ""}`,
    `style-src 'self' ${developing ? "'unsafe-inline'" : `'nonce-${nonce}'`}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

function isDecodable(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}

/** Sets headers, and grants nothing. Each page, action and export checks the session itself. */
export function proxy(request: NextRequest): NextResponse {
  // Next answers 500 for a segment that it cannot decode, as when a link was cut off. This makes it plain text.
  if (!isDecodable(request.nextUrl.pathname)) {
    if (request.nextUrl.pathname.startsWith("/api/"))
      return NextResponse.json(
        { error: { code: "invalid_input", message: "The path is not valid percent-encoding." } },
        { status: 400 },
      );
    const url = request.nextUrl.clone();
    url.pathname = url.pathname.replaceAll("%", "%25");
    return NextResponse.redirect(url);
  }
  const policy = contentSecurityPolicy(btoa(crypto.randomUUID()));
  const headers = new Headers(request.headers);
  // Next takes the nonce for its own scripts from the request.
  headers.set("content-security-policy", policy);
  headers.set(PATH_HEADER, request.nextUrl.pathname + request.nextUrl.search);
  const response = NextResponse.next({ request: { headers } });
  response.headers.set("content-security-policy", policy);
  response.headers.set("referrer-policy", "same-origin");
  response.headers.set("x-content-type-options", "nosniff");
  return response;
}

// The proxy buffers bodies, so the webhook and the other API routes stay out of it, unless their path needs decoding.
export const config = { matcher: ["/((?!api/|_next/static/|icon\\.svg).*)", "/api/(.*%.*)"] };
