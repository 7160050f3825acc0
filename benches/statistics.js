export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** To two significant digits, which is all that a timing is good for. */
export function rounded(value) {
  return Number(value.toPrecision(2));
}
