"""Jobs for the worker process: figures, and pictures of them. None imports Discord."""
