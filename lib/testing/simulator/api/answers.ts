import type { Fields } from "../shapes/fields.ts";

export interface Answer {
  status: number;
  body: unknown;
  headers?: Record<string, string>;
}

export function errorAnswer(status: number, message: string, details: Fields = {}): Answer {
  const type = status >= 500 ? "api_error" : "invalid_request_error";
  return { status, body: { error: { message, type, ...details } } };
}

/** Ends a request with an error in Stripe's format. */
export class ApiError extends Error {
  readonly answer: Answer;

  constructor(status: number, message: string, details?: Fields) {
    super(message);
    this.answer = errorAnswer(status, message, details);
  }
}

/** A bad id in the path is a 404; in a parameter it is a 400. */
export function missing(type: string, id: string, param = "id"): ApiError {
  return new ApiError(param === "id" ? 404 : 400, `No such ${type}: '${id}'`, { code: "resource_missing", param });
}

export function invalidParameter(param: string, message: string, code?: string): ApiError {
  return new ApiError(400, message, { code, param });
}

export function unknownParameter(param: string): ApiError {
  return invalidParameter(param, `Received unknown parameter: ${param}`, "parameter_unknown");
}

export function missingParameter(param: string): ApiError {
  return invalidParameter(param, `Missing required param: ${param}.`, "parameter_missing");
}
