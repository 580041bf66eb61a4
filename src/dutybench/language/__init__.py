"""Languages: their wordings and patterns as data, and money and times as people write them."""
