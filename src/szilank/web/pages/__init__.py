"""The routes of the pages, and the buttons and forms that they show."""
