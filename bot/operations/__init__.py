"""Looking after a bot: its health, a clean stop, backups and pruning."""
