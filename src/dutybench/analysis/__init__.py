"""From rows to figures: intervals, summaries, comparisons and the gate."""
