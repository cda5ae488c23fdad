# Importing, backups, best lists and the history's filters.
