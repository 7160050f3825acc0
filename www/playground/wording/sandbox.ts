export const noNetwork = "A bot has no network.";
export const tooDeep =
  "its recursion went deeper than a browser's stack allows. That limit is not CodinGame's, so try the bot under knight judge";
