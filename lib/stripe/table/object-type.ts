export type Query = Record<string, string | number | string[] | undefined>;
export type Address = [path: string, query?: Query];

/** All that the product knows about one type of object. */
export interface ObjectType {
  /** How its ids begin. Owners may choose other ids for products, plans and coupons. */
  prefixes: string[];
  /** Its list. An object is at `path/id`. In a nested type's, `{customer}` stands for the id in that field of it. */
  path: string;
  /** Where it is when it lacks the field that `path` names. A card belongs to a customer or to an account. */
  otherPath?: string;
  /** An account or a customer has exactly one, which has no id and is at `path` itself. */
  singleton?: true;
  /** Absent when Stripe cannot list it for a whole account. */
  list?: {
    /** One query per pass, where the default list hides some objects. */
    passes?: Query[];
    /** It has no `created` filter, so it cannot be sliced by time. */
    undated?: true;
    /** What no pass shows. Absence from a list never proves deletion. */
    hides?: string;
    /** Most accounts do without it, so a scan lists it only where there is a sign that it is used. */
    whenUsed?: true;
  };
  /** Another time that its list filters by, and which recent events share more closely than `created`. */
  listedBy?: { filter: string; timeOf(object: unknown): number | null };
  expand?: string[];
  /** Nested lists, of which Stripe embeds one page, and where the rest is. */
  nested?: Record<string, (id: string) => Address>;
  /** Whether a 404 can mean that it was deleted. Otherwise it means that we asked the wrong account. */
  deletable?: "always" | "as_draft";
  /** Its parents besides its customer: type, and the field that holds the id. */
  parents?: Record<string, string>;
  /** Statuses that it should never leave. */
  terminal?: string[];
  /** Signed links. They may differ on every read, so they never count as a change, and they are sensitive. */
  volatile?: string[];
  /** The snapshot events that carry it. With none, it appears and changes unannounced. */
  events: string[];
  /** The event that Stripe sends when it changes, which is also the type of a correction. */
  updatedEvent?: string;
  /** Fields that support staff search by, besides metadata. */
  search?: string[];
}

/** What the SDK's declarations tell of a type. It has no `path` if Stripe cannot retrieve it. */
export type SdkType = Partial<
  Pick<ObjectType, "path" | "otherPath" | "singleton" | "list" | "deletable" | "updatedEvent">
>;
