"""What any game may use: quantities, texts, tactic files and drawing."""
