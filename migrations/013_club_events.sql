-- Club events. A channel's current one is its newest. Ids are never reused, because posted buttons carry them.
CREATE TABLE club_events (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  guild_id TEXT NOT NULL,
  channel_id TEXT NOT NULL,
  name TEXT
) STRICT;
CREATE INDEX club_events_by_channel ON club_events (channel_id, id);
CREATE INDEX club_events_by_guild ON club_events (guild_id);

CREATE TRIGGER club_event_added AFTER INSERT ON club_events BEGIN
  INSERT INTO post_owners VALUES ('club ' || new.id, new.channel_id);
END;
CREATE TRIGGER club_event_deleted AFTER DELETE ON club_events BEGIN
  DELETE FROM post_owners WHERE key = 'club ' || old.id;
END;

-- The record: one row for each action that changed an event.
CREATE TABLE club_moves (
  event_id INTEGER NOT NULL REFERENCES club_events ON DELETE CASCADE,
  seq INTEGER NOT NULL,
  player INTEGER,
  interaction_id TEXT NOT NULL,
  at INTEGER NOT NULL,
  version INTEGER NOT NULL,
  changes TEXT NOT NULL,
  PRIMARY KEY (event_id, seq)
) STRICT, WITHOUT ROWID;

-- Users and their names stand apart from the moves, so that they can be erased.
CREATE TABLE club_people (
  event_id INTEGER NOT NULL REFERENCES club_events ON DELETE CASCADE,
  id INTEGER NOT NULL,
  user_id TEXT,
  name TEXT,
  PRIMARY KEY (event_id, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX club_people_by_user ON club_people (user_id);

-- Where each table is played, and all that the event knows of how its game is going.
CREATE TABLE club_tables (
  event_id INTEGER NOT NULL REFERENCES club_events ON DELETE CASCADE,
  round INTEGER NOT NULL,
  number INTEGER NOT NULL,
  game_id INTEGER UNIQUE REFERENCES games ON DELETE SET NULL,
  channel_id TEXT,
  turn INTEGER NOT NULL DEFAULT 0,
  outcome TEXT CHECK (outcome IN ('attacker', 'defender', 'draw', 'abandoned')),
  wants_thread INTEGER NOT NULL DEFAULT 1,
  -- When Discord was asked for its thread, while it is not known whether one was made.
  asked_at INTEGER,
  PRIMARY KEY (event_id, round, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX club_tables_by_channel ON club_tables (channel_id);
CREATE INDEX club_tables_wanting_threads ON club_tables (event_id) WHERE wants_thread;
