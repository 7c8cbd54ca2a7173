"""Random programs, and what every pass must keep true of them. See test_random_programs.py."""
