-- Which of the bot's messages tell the table of which move, so that an undo can strike the move out of them.
CREATE TABLE told (
  channel_id TEXT NOT NULL,
  message_id TEXT NOT NULL,
  -- A boarding game and its step, or else a revision of the channel's gravity field.
  game_id INTEGER REFERENCES games ON DELETE CASCADE,
  step INTEGER,
  revision INTEGER REFERENCES field_events ON DELETE CASCADE,
  -- The message only calls a player, so an undo deletes it.
  ping INTEGER NOT NULL,
  -- The move has been undone, and the message does not say so yet.
  owed INTEGER NOT NULL
) STRICT;
CREATE INDEX told_by_message ON told (message_id);
CREATE INDEX told_by_step ON told (game_id, step) WHERE game_id IS NOT NULL;
CREATE INDEX told_by_revision ON told (revision) WHERE revision IS NOT NULL;
CREATE INDEX told_owed ON told (channel_id) WHERE owed;
