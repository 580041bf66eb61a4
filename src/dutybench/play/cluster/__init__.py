"""The same coordinator and workers, on a Dask cluster."""
