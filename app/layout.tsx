import { GeistMono } from "geist/font/mono";
import { GeistSans } from "geist/font/sans";
import type { Metadata } from "next";
import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { NOTICE_COOKIE } from "./_ui/action-result.ts";
import { ClickGuard } from "./_ui/click-guard.tsx";
import { Toast } from "./_ui/toast.tsx";
import "./globals.css";

export const metadata: Metadata = {
  title: { default: "Hookledger", template: "%s · Hookledger" },
  robots: { index: false, follow: false },
};

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const jar = await cookies();
  return (
    <html lang="en" data-theme={jar.get("theme")?.value} className={`${GeistSans.variable} ${GeistMono.variable}`}>
      <body className="bg-page text-ink text-sm antialiased">
        {children}
        <ClickGuard />
        <Toast stamped={jar.get(NOTICE_COOKIE)?.value} />
      </body>
    </html>
  );
}
