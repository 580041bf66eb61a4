"""Marketplace tasks from a sheet of purchases, saved as CSV or as a workbook."""
