"""Getting one request answered: endpoints, keys, retries and rate control."""
