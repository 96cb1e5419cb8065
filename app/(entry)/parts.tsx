import type { ReactNode } from "react";
import { TextField } from "@/app/_ui/fields.tsx";

export function Title({ children }: { children: ReactNode }): ReactNode {
  return <h1 className="font-semibold text-xl tracking-tight">{children}</h1>;
}

export function SsoLink({ name, next = "/" }: { name: string; next?: string }): ReactNode {
  return (
    <a href={`/sign-in/sso?${new URLSearchParams({ next })}`} className="button button-primary h-9 w-full">
      Continue with {name}
    </a>
  );
}

export function Or(): ReactNode {
  return (
    <p className="flex items-center gap-3 text-soft text-xs before:flex-1 before:border-t after:flex-1 after:border-t">
      or
    </p>
  );
}

export function CodeField({ hint, autoFocus }: { hint: string; autoFocus?: boolean }): ReactNode {
  return (
    <TextField
      label="Code"
      name="code"
      autoComplete="one-time-code"
      autoCapitalize="none"
      required
      autoFocus={autoFocus}
      hint={hint}
    />
  );
}
