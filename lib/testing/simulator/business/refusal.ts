/** Something that Stripe would refuse to do. Over HTTP it is a 400. */
export class Refusal extends Error {
  readonly code: string | undefined;

  constructor(message: string, code?: string) {
    super(message);
    this.code = code;
  }
}
