"""What is to be played: suites, task files, seating and attacks."""
