"""Busy times from the exports of Google Calendar, Outlook and Apple Calendar."""
