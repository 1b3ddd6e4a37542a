PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check --quiet
SOURCES := $(shell find query pipeline raw -name __pycache__ -prune -o ! -name '*.so' -print)
KERNEL_TESTS := tests/query tests/pipeline/test_stages.py tests/pipeline/test_damage.py

.PHONY: all artifacts test test-slow lint fuzz asan wheel check-wheel bench clean

all: artifacts
	$(BIN)/wq ladder ruby gold

artifacts: $(VENV)/.installed
	$(BIN)/wq build

test: $(VENV)/.dev
	$(BIN)/python -m pytest

test-slow: $(VENV)/.dev
	$(BIN)/python -m pytest -m slow

# mypy needs the folders under their import names.
lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	rm -rf build/typed && mkdir -p build/typed
	cp -R query build/typed/wordquery && cp -R pipeline raw build/typed/wordquery
	cp -R benchmarks docs/example_reader.py build/typed
	cd build/typed && ../../$(BIN)/mypy --config-file ../../pyproject.toml --cache-dir ../mypy .

fuzz: $(VENV)/.dev
	$(BIN)/python -m pytest tests/test_fuzz.py --hypothesis-profile fuzz

asan: $(VENV)/.dev
	rm -rf build/asan && mkdir -p build/asan/source
	cp -R query pipeline raw setup.py pyproject.toml README.md LICENSE build/asan/source
	CFLAGS="-fsanitize=address,undefined -fno-sanitize-recover=all -fwrapv" LDFLAGS=-fsanitize=address,undefined \
	    $(PIP) install --no-build-isolation --no-deps --target build/asan/site build/asan/source
	LD_PRELOAD=$$($(CC) -print-file-name=libasan.so) ASAN_OPTIONS=detect_leaks=0 PYTHONMALLOC=malloc \
	    PYTHONPATH=$(CURDIR)/build/asan/site $(BIN)/python -m pytest --capture=sys $(KERNEL_TESTS)

wheel: $(VENV)/.installed
	rm -f dist/*.whl
	$(PIP) wheel --no-build-isolation --no-deps --wheel-dir dist .

check-wheel: $(VENV)/.dev
	.ci/check-wheel $(BIN)/python

# A venv of its own, so that no development tool slows the interpreter that we are compared with.
bench: wheel
	$(PYTHON) -m venv build/bench
	build/bench/bin/python -m pip --quiet install --upgrade pip
	build/bench/bin/python -m pip --quiet install "$$(ls dist/*.whl)[bench]"
	build/bench/bin/python -m pip --quiet install --force-reinstall --no-deps dist/*.whl
	build/bench/bin/python -m pip --quiet uninstall --yes setuptools
	build/bench/bin/python -m benchmarks $(ONLY)

clean:
	rm -rf $(VENV) build dist *.egg-info

# An old pip writes a `wq` script that imports `re`, which takes longer than a query does.
$(VENV)/.tools:
	$(PYTHON) -m venv $(VENV)
	$(PIP) install --upgrade pip "setuptools>=77" "Cython>=3.1"
	touch $@

# A plain install, so that tests see what users get. Only the kernels that changed are recompiled.
$(VENV)/.installed: $(VENV)/.tools pyproject.toml setup.py $(SOURCES)
	@mkdir -p build && find build -path 'build/lib*' -type f ! -name '*.so' -delete
	$(PIP) install --no-build-isolation .
	touch $@

$(VENV)/.dev: $(VENV)/.tools pyproject.toml | $(VENV)/.installed
	$(PIP) install --no-build-isolation ".[dev]"
	touch $@
