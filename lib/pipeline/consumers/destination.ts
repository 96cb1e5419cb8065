interface Common {
  name: string;
  /** Event types, in which `*` stands for anything. Default: all. */
  types?: string[];
  /** Default `snapshot`. */
  format?: "snapshot" | "thin" | "both";
  /** Default: the version that Stripe's deliveries arrive in. */
  apiVersion?: string;
  /** How many requests it gets at once, over all processes. Default 10. */
  concurrency?: number;
  /** Default 20. */
  timeoutSeconds?: number;
  /** Its earlier names. It takes over their start and waiting tasks. */
  formerly?: string | string[];
}

/** As much of an Inngest client as a destination needs. */
export interface InngestSender {
  send(event: { id: string; name: string; data: Record<string, unknown> }): Promise<unknown>;
}

/** A Stripe webhook endpoint of yours, or your own Inngest app. */
export type DestinationDefinition = Common &
  ({ url: string | undefined; secret: string | undefined } | { inngest: InngestSender });
