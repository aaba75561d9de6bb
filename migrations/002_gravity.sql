-- Heavenly Bodies: one field for each channel, beside any campaign there.

CREATE TABLE fields (
  channel_id TEXT PRIMARY KEY,
  guild_id TEXT,
  -- A cache of the events, as JSON.
  state TEXT NOT NULL
) STRICT;
CREATE INDEX fields_by_guild ON fields (guild_id);

-- Events name pilots, never users. A user who asks to be forgotten leaves a pilot with no user_id.
CREATE TABLE field_pilots (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  channel_id TEXT NOT NULL REFERENCES fields ON DELETE CASCADE,
  user_id TEXT,
  UNIQUE (channel_id, user_id)
) STRICT;
CREATE INDEX field_pilots_by_user ON field_pilots (user_id);

-- What a pilot typed as the name of a body or vessel.
CREATE TABLE field_names (
  channel_id TEXT NOT NULL REFERENCES fields ON DELETE CASCADE,
  piece INTEGER NOT NULL,
  pilot INTEGER NOT NULL,
  name TEXT NOT NULL,
  PRIMARY KEY (channel_id, piece)
) STRICT;
CREATE INDEX field_names_by_pilot ON field_names (pilot);

CREATE TABLE field_events (
  -- Buttons carry a revision, so one from a deleted field must never come round again.
  revision INTEGER PRIMARY KEY AUTOINCREMENT,
  channel_id TEXT NOT NULL REFERENCES fields ON DELETE CASCADE,
  pilot INTEGER NOT NULL,
  at INTEGER NOT NULL,
  version INTEGER NOT NULL,
  event TEXT NOT NULL,
  -- What was asked for, if a repeat after a lost reply must show this event again.
  request TEXT,
  -- The interaction whose reply last showed it.
  interaction_id TEXT NOT NULL
) STRICT;
CREATE INDEX field_events_by_channel ON field_events (channel_id, revision);
CREATE INDEX field_events_by_request ON field_events (pilot, request, revision) WHERE request IS NOT NULL;
