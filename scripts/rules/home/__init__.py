"""The rules of the home: its spaces, its furniture, its cats and their visitors."""
