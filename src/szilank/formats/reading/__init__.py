"""From bytes to checked values: files, workbooks, keys and lenient numbers."""
