"""What only the editor needs. Nothing here runs the code that it reads."""
