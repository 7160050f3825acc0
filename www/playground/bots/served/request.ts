import { type Message, MessageError, message } from "../../../site/i18n";
import "./messages";
import { token } from "./token";

/** An error response from the server. */
export class HttpError extends MessageError {
  constructor(
    text: Message,
    readonly status: number,
  ) {
    super(text);
  }
}

/** Sends a request to `knight serve`. Its routes are in crates/cli/src/serve/routes.rs. */
export async function request<Answer>(
  path: "status" | "games" | "fix",
  body?: object,
): Promise<Answer> {
  const response = await fetch(`bot/${path}`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}` },
    body: JSON.stringify(body),
  }).catch((cause) => {
    throw new MessageError(message("served-server-stopped"), { cause });
  });
  if (response.ok) return response.json();
  // Another program may have taken the port, and its errors are not messages.
  const { status } = response;
  const error: Message | undefined = await response.json().catch(() => undefined);
  throw new HttpError(error?.id ? error : message("served-http-error", { status }), status);
}
