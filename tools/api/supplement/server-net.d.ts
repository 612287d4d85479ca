// Exports that Microsoft's reference lists and the newest typings on npm lack, so that packs link.
// None is modelled, so their privileges are left unsaid.
import type { HttpHeader } from "@minecraft/server-net";

export class WebSocket {
  private constructor();
  connect(uri: string, headers?: HttpHeader[]): Promise<WebSocketClient>;
}

export class WebSocketClient {
  private constructor();
  readonly isOpen: boolean;
  close(): void;
  send(payload: string): void;
}

export class HttpRequestLimitExceededError extends Error {
  private constructor();
}

export class InternalWebSocketError extends Error {
  private constructor();
}

export class MalformedUriError extends Error {
  private constructor();
}

export class RequestBodyTooLargeError extends Error {
  private constructor();
}

export class SerializableParseError extends Error {
  private constructor();
}

export class TLSOnlyError extends Error {
  private constructor();
}

export class UriNotAllowedError extends Error {
  private constructor();
}

export class WebSocketConnectionFailedError extends Error {
  private constructor();
}

export class WebSocketLimitExceededError extends Error {
  private constructor();
}

export class WebSocketNotConnectedError extends Error {
  private constructor();
}

export const websocket: WebSocket;
