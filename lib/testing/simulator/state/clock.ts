export const DAY = 86_400;

/** Stripe's clock, in Unix seconds. It follows real time, plus whatever `advance` has added. */
export class Clock {
  /** Seconds added to the `Date` header of every answer, and to nothing else. */
  skew = 0;
  private offset = 0;
  private pinned: number | undefined;

  now(): number {
    return Math.floor(this.milliseconds() / 1000);
  }

  milliseconds(): number {
    return (this.pinned ?? Date.now() / 1000 + this.offset) * 1000;
  }

  advance(seconds: number): void {
    if (this.pinned === undefined) this.offset += seconds;
    else this.pinned += seconds;
  }

  /** Runs a synchronous function with the clock stopped at a date or Unix time, to make objects and events then. */
  at<T>(time: Date | number, action: () => T): T {
    const outer = this.pinned;
    this.pinned = typeof time === "number" ? time : time.getTime() / 1000;
    try {
      return action();
    } finally {
      this.pinned = outer;
    }
  }
}
