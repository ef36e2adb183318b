"""What is written to disk: records, their migrations, the database and exports."""
