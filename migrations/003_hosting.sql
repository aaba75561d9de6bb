-- "Void" in ASCII. It tells this file from another program's.
PRAGMA application_id = 0x566f6964;

-- Servers that have removed the bot, and when it first noticed.
CREATE TABLE removals (
  guild_id TEXT PRIMARY KEY,
  at INTEGER NOT NULL
) STRICT;
