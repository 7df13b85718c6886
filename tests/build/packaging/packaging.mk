# make packaging-test: tries each way of adding ecc99 to a user's build, from the tarball and
# outside the checkout.

packaging-test:
	$(PYTEST) tests/build/packaging

.PHONY: packaging-test

tidy/zephyr/% tidy/tests/build/packaging/stand_ins/%: TIDY_FLAGS = \
    -Itests/build/packaging/stand_ins/zephyr
