"""Meeting tasks from a team file and the calendars that it names."""
