"""The protocols, events, tools and the loop. It knows no game."""
