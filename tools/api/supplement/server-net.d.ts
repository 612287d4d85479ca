// Exports that Microsoft's reference lists and the newest typings on npm lack.

export class HttpRequestLimitExceededError extends Error {}
export class MalformedUriError extends Error {}
export class RequestBodyTooLargeError extends Error {}
export class TLSOnlyError extends Error {}
export class UriNotAllowedError extends Error {}
