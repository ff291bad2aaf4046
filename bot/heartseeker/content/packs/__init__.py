"""Reading and checking the files in which a table brings its own content."""
