"""The reader's free back end. The words that it looks for are in each language's folder."""
