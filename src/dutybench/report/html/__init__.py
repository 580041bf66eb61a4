"""The HTML report, its charts, and the templates that the viewer shares."""
