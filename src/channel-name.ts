/** Discord sends this in place of the name of a channel that the bot cannot see, and earlier releases stored it. */
export function knownName(channelName: string | null): string | null {
  return channelName === '___hidden___' ? null : channelName;
}
