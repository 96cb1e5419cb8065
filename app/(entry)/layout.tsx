import { connection } from "next/server";
import type { ReactNode } from "react";
import { Brand, Mode } from "@/app/_ui/brand.tsx";
import { Card } from "@/app/_ui/frame.tsx";
import { getInstance } from "@/app/instance.ts";

export default async function EntryLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  await connection();
  const { settings } = await getInstance();
  return (
    <main className="min-h-dvh bg-wash px-4 pt-[16vh] pb-10">
      <div className="mx-auto max-w-sm">
        <div className="mb-4 flex items-center justify-between px-1">
          <Brand />
          <Mode live={settings.stripe.livemode} />
        </div>
        <Card className="space-y-4 p-7 shadow-sm">{children}</Card>
      </div>
    </main>
  );
}
