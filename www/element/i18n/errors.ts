import { LoadError } from "../engine/loader";
import { type Message, message } from "./translator";

/** An error whose text is a message. The wasm throws the bare message instead. */
export class MessageError extends Error {
  constructor(
    readonly text: Message,
    options?: ErrorOptions,
  ) {
    super(text.id, options);
  }
}

/** The message for whatever was thrown. */
export function errorMessage(error: unknown): Message {
  if (error instanceof MessageError) return error.text;
  if (error instanceof LoadError) {
    if (error.reason === "old-browser") return message("error-old-browser");
    if (error.reason === "blocked") return message("error-wasm-blocked");
    return message("error-wasm-failed", { cause: String(error.cause) });
  }
  if (error instanceof Object && "id" in error) return error as Message;
  return message("error-unexpected", {
    cause: error instanceof Error ? error.message : String(error),
  });
}
