"""`reader check`: the exam by which a user chooses a reader."""
