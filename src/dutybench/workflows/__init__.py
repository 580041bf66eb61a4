"""What users ask for, put together: one module or folder a command."""
