"""The jobs on the board, in order, and the daily job."""
