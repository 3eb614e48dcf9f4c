"""What is kept between runs, and how it reaches the disk safely."""
