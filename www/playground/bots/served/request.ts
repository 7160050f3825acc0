import { serverIsGone } from "../../wording/bots";
import { token } from "./token";

/** The server has answered, with a sentence in place of what was asked for. */
export class Refusal extends Error {
  constructor(
    sentence: string,
    readonly status: number,
  ) {
    super(sentence);
  }
}

/** Asks `knight serve`, whose end of this is in src/cli/serve/routes.rs. */
export async function request<Answer>(path: "status" | "games", body?: object): Promise<Answer> {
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
