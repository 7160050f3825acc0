import * as v from "valibot";

/** Parses and validates JSON. Invalid text counts as missing. */
export function readJson<Shape extends v.GenericSchema>(
  text: string | undefined,
  shape: Shape,
): v.InferOutput<Shape> | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), shape as v.GenericSchema), text);
  return result.success ? result.output : undefined;
}
