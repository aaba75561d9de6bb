-- One courier delivers the posts of every kind of game.

-- Whatever has posts. Its key is its kind of game and its id there. A new kind of game adds a pair of triggers.
CREATE TABLE post_owners (
  key TEXT PRIMARY KEY,
  channel_id TEXT NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO post_owners SELECT 'boarding ' || id, channel_id FROM games;
INSERT INTO post_owners SELECT 'gravity ' || channel_id, channel_id FROM fields;

CREATE TRIGGER game_added AFTER INSERT ON games BEGIN
  INSERT INTO post_owners VALUES ('boarding ' || new.id, new.channel_id);
END;
CREATE TRIGGER game_deleted AFTER DELETE ON games BEGIN
  DELETE FROM post_owners WHERE key = 'boarding ' || old.id;
END;
CREATE TRIGGER field_added AFTER INSERT ON fields BEGIN
  INSERT INTO post_owners VALUES ('gravity ' || new.channel_id, new.channel_id);
END;
CREATE TRIGGER field_deleted AFTER DELETE ON fields BEGIN
  DELETE FROM post_owners WHERE key = 'gravity ' || old.channel_id;
END;

ALTER TABLE posts RENAME TO old_posts;
-- Messages that the bot sends by itself or must keep up to date. A row says what one is about, never its words.
CREATE TABLE posts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  owner TEXT NOT NULL REFERENCES post_owners ON DELETE CASCADE,
  interaction_id TEXT NOT NULL,
  user_id TEXT,
  subject TEXT NOT NULL,
  status TEXT NOT NULL DEFAULT 'live' CHECK (status IN ('live', 'replaced', 'undeliverable')),
  channel_id TEXT,
  message_id TEXT,
  digest TEXT,
  names TEXT,
  picture TEXT,
  -- When the message was last sent or edited, for a post that must not be edited too often.
  written_at INTEGER
) STRICT;
INSERT INTO posts (id, owner, interaction_id, user_id, subject, status, channel_id, message_id, digest, names, picture)
SELECT id, 'boarding ' || game_id, interaction_id, user_id, subject, status, channel_id, message_id, digest, names, picture
FROM old_posts;
DROP TABLE old_posts;
CREATE INDEX posts_by_owner ON posts (owner);
CREATE INDEX posts_by_user ON posts (user_id) WHERE user_id IS NOT NULL;
CREATE INDEX posts_by_message ON posts (message_id) WHERE message_id IS NOT NULL;

ALTER TABLE outbox RENAME TO old_outbox;
-- Owners whose posts may be out of date.
CREATE TABLE outbox (
  owner TEXT PRIMARY KEY REFERENCES post_owners ON DELETE CASCADE,
  interaction_id TEXT NOT NULL,
  due_at INTEGER NOT NULL,
  tries INTEGER NOT NULL
) STRICT;
INSERT INTO outbox SELECT 'boarding ' || game_id, interaction_id, due_at, tries FROM old_outbox;
DROP TABLE old_outbox;

-- A gravity field's notices, its question and its chart become posts, in the order in which they are to be sent.
INSERT INTO posts (owner, interaction_id, subject, names)
SELECT 'gravity ' || channel_id, 'upgrade ' || channel_id,
  json_object(
    'kind', 'fieldNotice', 'revision', revision,
    'dice', json(iif(dice, 'true', 'false')),
    'calls', json(iif(calls, 'true', 'false')),
    'fromMap', json(iif(untold, 'true', 'false'))),
  '[]'
FROM field_notices ORDER BY revision;

INSERT INTO posts (owner, interaction_id, subject, names)
SELECT 'gravity ' || channel_id, 'upgrade ' || channel_id,
  json_object('kind', 'undoQuestion', 'revision', revision, 'asker', asker), '[]'
FROM field_questions WHERE untold;

-- A chart that was due to move down the channel, or to give way to the next round's, is followed by a new one.
CREATE TEMP TABLE charts AS
SELECT channel_id, message_id, buried, round AS shown,
  iif(json_valid(state), iif(state ->> '$.battle.victor' IS NULL, state ->> '$.battle.round', NULL), round) AS round
FROM field_charts JOIN fields USING (channel_id);

INSERT INTO posts (owner, interaction_id, subject, status, channel_id, message_id, names)
SELECT 'gravity ' || channel_id, 'upgrade ' || channel_id,
  CASE
    WHEN round IS NULL THEN json_object('kind', 'lastChart')
    WHEN round > shown THEN json_object('kind', 'pastChart', 'until', 0)
    ELSE json_object('kind', 'chart', 'round', round)
  END,
  iif(round <= shown AND buried > 0, 'replaced', 'live'), channel_id, message_id, '[]'
FROM charts WHERE message_id IS NOT NULL;

INSERT INTO posts (owner, interaction_id, subject, names)
SELECT 'gravity ' || channel_id, 'upgrade ' || channel_id, json_object('kind', 'chart', 'round', round), '[]'
FROM charts WHERE round IS NOT NULL AND (message_id IS NULL OR round > shown OR buried > 0);

INSERT INTO outbox
SELECT 'gravity ' || channel_id, 'upgrade ' || channel_id, 0, 0 FROM fields
WHERE channel_id IN (SELECT channel_id FROM field_charts WHERE owed > 0)
  OR EXISTS (SELECT 1 FROM posts WHERE owner = 'gravity ' || fields.channel_id AND message_id IS NULL);

DROP TABLE charts;
DROP TABLE field_charts;
DROP TABLE field_notices;
ALTER TABLE field_questions DROP COLUMN untold;
