import type { ReactNode } from "react";

export const metadata = { title: "Shop" };
export const dynamic = "force-dynamic";

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body style={{ fontFamily: "system-ui", margin: "3rem auto", maxWidth: "40rem" }}>{children}</body>
    </html>
  );
}
