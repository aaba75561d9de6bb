-- So that an undo on a gravity field finds the few moves that it needs without reading them all.
ALTER TABLE field_events ADD COLUMN type TEXT;
-- The revision that took this change back, or NULL while it stands. A move that is no change has its own revision here.
ALTER TABLE field_events ADD COLUMN stands_until INTEGER;

UPDATE field_events SET type = event ->> 'type' WHERE json_valid(event);
UPDATE field_events SET stands_until = revision WHERE type IN ('changeUndone', 'undoAnswered');
UPDATE field_events SET stands_until = undos.revision
FROM (SELECT revision, event ->> 'revision' AS undone FROM field_events WHERE type = 'changeUndone') AS undos
WHERE field_events.revision = undos.undone;

CREATE INDEX field_events_standing ON field_events (channel_id, revision, pilot) WHERE stands_until IS NULL;
CREATE INDEX field_events_by_type ON field_events (channel_id, type, revision, pilot);
CREATE INDEX field_events_by_pilot ON field_events (pilot, revision);

-- A cache of a field as it stood after a change that still stands.
CREATE TABLE field_snapshots (
  revision INTEGER PRIMARY KEY REFERENCES field_events ON DELETE CASCADE,
  channel_id TEXT NOT NULL,
  state TEXT NOT NULL
) STRICT;
CREATE INDEX field_snapshots_by_channel ON field_snapshots (channel_id, revision);
