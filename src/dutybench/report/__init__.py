"""Figures and episodes as people read them. It only reads."""
