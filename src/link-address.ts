/** Discord refuses a whole message if a link button's host has no dot in it, as `localhost` and `[::1]` have none. */
export function fitsLinkButton(url: string): boolean {
  return /[^.]\.[^.]/.test(new URL(url).hostname);
}
