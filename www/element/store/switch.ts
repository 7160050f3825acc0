/** A switch in a link is on if it is there, unless it says `0` or `false`. */
export function isOn(value: string | undefined): boolean {
  return value !== undefined && !/^(0|false)$/i.test(value);
}
