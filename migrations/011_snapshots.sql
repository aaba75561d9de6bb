-- A cache of a game as it stood every so many moves, so that an undo or a question reads only the end of a long one.
CREATE TABLE snapshots (
  game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  seq INTEGER NOT NULL,
  version INTEGER NOT NULL,
  -- A JSON list of the seqs, up to this one, of the moves that fair play may still ask about.
  abridged TEXT NOT NULL,
  state TEXT NOT NULL,
  PRIMARY KEY (game_id, seq)
) STRICT;
