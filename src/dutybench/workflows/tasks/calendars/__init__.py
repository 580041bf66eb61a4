"""Busy entries from iCalendar exports, and calendar tasks from those."""
