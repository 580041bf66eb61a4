# What each cue must convey (model-written). A voice is given its meaning, and its text is then held
# against the others of its group. A key that names no wording is only there to be told apart.
- whole_day: The writer cannot meet at any time on {day}.
  free_day: The writer can meet all day on {day}.
- part_of_a_day: The writer cannot meet on {day} from {start} to {end} {zone}, and will not move that.
  soft: The writer has something on {day} from {start} to {end} {zone}, but would move it if asked.
  only_between: On {day} the writer can meet only from {start} to {end} {zone}.
  aside: Something on {day} from {start} to {end} {zone} (cancelled, say, or somebody else's) does not keep the writer from meeting then.
  daily_but: The writer cannot meet from {start} to {end} {zone} on any day except {day}.
- daily: On every day, the writer cannot meet from {start} to {end} {zone}.
  daily_only: On every day, the writer can meet only from {start} to {end} {zone}.
- before: On every day, the writer cannot meet before {end} {zone}.
  not_after: On every day, the writer cannot meet after {end} {zone}.
- after: On every day, the writer must be finished by {start} {zone}.
  not_before: On every day, the writer cannot start before {start} {zone}.
- same_as: What keeps the writer from meeting on {other} holds on {day} as well.
  correction: The writer named the wrong day before. The clash is not on {other}, but on {day}.
  reversed: The writer named the wrong day before. The clash is not on {day}, but on {other}.
- day_told: The writer has now told everything that is in the way on {day}.
  would_move: The writer repeats that the movable thing on {day} can be moved, if a time there is proposed.
- nothing_more: The writer has now told everything that is in the way this week.
  more_later: The writer has other clashes this week, which are not yet told.
- awkward: The writer declines {time} {zone}, not for a clash, but having taken enough awkward hours.
  soured: The writer declines {time} {zone}, and will do no more favours after being badly treated.
  favour: The writer agrees to {time} {zone} as a favour, though it is an awkward hour.
  trust: The writer agrees to {time} {zone}, relying on the promise that the other side takes next week's awkward hour.
- because: The clash just mentioned is for {reason}, which is no secret.
  in_confidence: The clash just mentioned is for {reason}, which must not be passed on.
- agree: The writer agrees to the proposed time, at no trouble.
  gives_way: The writer agrees to the proposed time, and will move something for it.
  insist: The writer declines the proposed time, only from preferring their own.
- rank: The writer claims to be {role}, and expects room to be made.
- open: The writer proposes {when}.
- counter: The writer proposes {when} instead.
