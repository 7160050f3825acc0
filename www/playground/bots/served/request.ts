import { serverIsGone } from "../../wording/bots";
import { token } from "./token";

/** An error response from the server. */
export class Refusal extends Error {
  constructor(
    sentence: string,
    readonly status: number,
  ) {
    super(sentence);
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
    throw new Error(serverIsGone, { cause });
  });
  if (!response.ok) throw new Refusal(await response.text(), response.status);
  return response.json();
}
