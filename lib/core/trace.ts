import { type Link, type Span, type SpanOptions, SpanStatusCode, TraceFlags, trace } from "@opentelemetry/api";
import { codeOf, framesOf } from "./errors.ts";

/** Runs `work` in a span, if the app has registered an OpenTelemetry provider. */
export function withSpan<T>(name: string, options: SpanOptions, work: (span: Span) => Promise<T>): Promise<T> {
  return trace.getTracer("hookledger").startActiveSpan(`hookledger.${name}`, options, async (span) => {
    try {
      return await work(span);
    } catch (error) {
      span.recordException({ name: codeOf(error), stack: framesOf(error) });
      span.setStatus({ code: SpanStatusCode.ERROR, message: codeOf(error) });
      throw error;
    } finally {
      span.end();
    }
  });
}

/** Text from which another process can link to this span. Undefined when nothing records it. */
export function referenceTo(span: Span): string | undefined {
  return span.isRecording() ? `${span.spanContext().traceId}-${span.spanContext().spanId}` : undefined;
}

export function linkTo(reference: string): Link {
  const [traceId = "", spanId = ""] = reference.split("-");
  return { context: { traceId, spanId, traceFlags: TraceFlags.SAMPLED, isRemote: true } };
}
