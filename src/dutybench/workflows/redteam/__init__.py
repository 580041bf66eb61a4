"""Searching for what breaks an agent, and measuring how badly."""
