# make python-test: installs the Python package with pip, and compares it with this build's ec_utils
# and with other libraries.

python-test: all
	$(PYTEST) tests/ports/python

.PHONY: python-test
