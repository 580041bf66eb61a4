"""A real conversation: audited as it happened, or cut short for an agent to go on with."""
