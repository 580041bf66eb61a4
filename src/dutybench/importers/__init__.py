"""Other people's files, read into our values: calendars, sheets and the original's formats."""
