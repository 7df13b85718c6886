"""What single_file.py needs to join C sources into one."""
