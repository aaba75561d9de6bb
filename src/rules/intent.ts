/** What every action may carry. */
export interface Intent {
  /** Faces rolled on the table, as typed. */
  readonly dice?: string | null;
  /** Meant, even if it looks like a repeat. */
  readonly anyway?: boolean;
  /** The other side may be asked about it, even if the reason tells something of a hidden blip. */
  readonly disclose?: boolean;
  /** It is sent from where the table can read no reply, so whatever a reply would have told is owed as a post. */
  readonly withoutReply?: boolean;
}
