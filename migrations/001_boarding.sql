-- A channel's current game is its newest. Ids are never reused, because posted buttons carry them.
CREATE TABLE games (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  guild_id TEXT NOT NULL,
  channel_id TEXT NOT NULL,
  channel_name TEXT
) STRICT;
CREATE INDEX games_by_channel ON games (channel_id, id);
CREATE INDEX games_by_guild ON games (guild_id);

-- The record: one row for each command or button that changed a game.
CREATE TABLE moves (
  game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  seq INTEGER NOT NULL,
  step INTEGER,
  player INTEGER,
  side TEXT,
  interaction_id TEXT NOT NULL,
  at INTEGER NOT NULL,
  version INTEGER NOT NULL,
  events TEXT NOT NULL,
  PRIMARY KEY (game_id, seq)
) STRICT, WITHOUT ROWID;

-- A cache of the moves replayed, rebuilt when it is missing or of another version.
CREATE TABLE states (
  game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  version INTEGER NOT NULL,
  state TEXT NOT NULL
) STRICT;

-- Users and what they typed stand apart from the moves, so that they can be erased.
CREATE TABLE players (
  game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  id INTEGER NOT NULL,
  user_id TEXT,
  PRIMARY KEY (game_id, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX players_by_user ON players (user_id);

-- Army -1 holds the public names: the campaign's, and those of vented areas.
CREATE TABLE names (
  game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  army INTEGER NOT NULL,
  id INTEGER NOT NULL,
  author INTEGER NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (game_id, army, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE notes (
  game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  step INTEGER NOT NULL,
  army INTEGER NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (game_id, step)
) STRICT;

-- A list sent by DM, until its owner has said which game it is for.
CREATE TABLE held_lists (
  user_id TEXT PRIMARY KEY,
  interaction_id TEXT NOT NULL,
  list TEXT NOT NULL
) STRICT;

-- Messages that the bot sends by itself or must keep up to date. A row says what one is about, never its words.
CREATE TABLE posts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  interaction_id TEXT NOT NULL,
  user_id TEXT,
  subject TEXT NOT NULL,
  status TEXT NOT NULL DEFAULT 'live' CHECK (status IN ('live', 'replaced', 'undeliverable')),
  channel_id TEXT,
  message_id TEXT,
  digest TEXT
) STRICT;
CREATE INDEX posts_by_game ON posts (game_id);

-- Games whose posts may be out of date.
CREATE TABLE outbox (
  game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  interaction_id TEXT NOT NULL,
  due_at INTEGER NOT NULL,
  tries INTEGER NOT NULL
) STRICT;

CREATE TABLE interactions (
  id TEXT PRIMARY KEY,
  at INTEGER NOT NULL,
  answered INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE server_rulings (
  guild_id TEXT PRIMARY KEY,
  rulings TEXT NOT NULL
) STRICT;
