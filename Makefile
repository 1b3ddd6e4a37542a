PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check --quiet
SITE := $(VENV)/lib/python*/site-packages
EXTRA := import sys, tomllib; project = tomllib.load(open("pyproject.toml", "rb"))["project"]; \
    print(*project["optional-dependencies"][sys.argv[1]], sep="\n")
KERNELS := $(shell find query -name '*.pyx' -o -name '*.pxi' -o -name '*.[ch]')
CORE := $(patsubst query/core/%.c,build/core/%.o,$(filter query/core/%.c,$(KERNELS)))
# A worker takes whole files, so that their fixtures are made once.
PARALLEL := --numprocesses auto --maxprocesses 8 --dist loadfile
TESTS_asan := $(PARALLEL) tests/core tests/test_questions.py \
    $(patsubst %,tests/query/test_%.py,boggle bounds choosing judging ladders optimal proof store sure variants weights wordle words) \
    $(patsubst %,tests/pipeline/test_%.py,damage nonsense stages structure)
TESTS_tsan := tests/query/test_threads.py
TESTS_arm := $(patsubst %,tests/query/test_%.py,boggle judging ladders optimal proof weights wordle words) \
    tests/pipeline/test_stages.py -k "(twin or brute_force or path_may or queue) and not portable"
NATIVE_WHEEL := dist/*-$(if $(filter Darwin,$(shell uname)),macosx,manylinux)*.whl
FUZZ ?= fuzz
NODE_TOOLS := node_modules/.package-lock.json
# Tests have cache folders of their own. With this one, they share what the compiler has done.
export ZIG_GLOBAL_CACHE_DIR ?= $(CURDIR)/build/zig

.PHONY: all artifacts core serve site npm test test-slow lint lint-js fuzz asan tsan arm wheel check-wheel wheel-windows test-windows macos bench clean

all: artifacts
	$(BIN)/wq ladder ruby gold

artifacts: $(VENV)/.compiled
	$(BIN)/python -m compileall -q query pipeline
	$(BIN)/wq build

core: build/core/libwordquery.a

build/core/libwordquery.a: $(CORE)
	rm -f $@ && $(AR) rcs $@ $^

build/core/%.o: query/core/%.c $(filter %.h,$(KERNELS))
	@mkdir -p $(@D)
	$(CC) -std=c11 -O3 -Iquery/core $(CFLAGS) -c $< -o $@

serve: artifacts $(VENV)/.serve
	$(BIN)/wq serve $(OPTIONS)

site: artifacts $(VENV)/.site
	$(BIN)/wq site dist/site $(OPTIONS)

npm: $(VENV)/.serve $(VENV)/.site
	$(BIN)/python -m npm pack dist

test: $(VENV)/.dev
	$(BIN)/python -m pytest $(PARALLEL)

test-slow: $(VENV)/.dev $(VENV)/.site $(NODE_TOOLS)
	$(BIN)/python -m pytest $(PARALLEL) -m slow

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32 query pipeline
	$(BIN)/lint-imports --no-cache

lint-js: $(VENV)/.dev $(NODE_TOOLS)
	$(BIN)/python -m npm declare build/js
	npm run --silent lint

fuzz: $(VENV)/.dev
	$(BIN)/python -m pytest $(PARALLEL) tests/test_fuzz.py tests/pipeline/test_list_fuzz.py --hypothesis-profile $(FUZZ)

asan tsan: $(VENV)/.dev
	.ci/sanitize $@ $(BIN)/python $(or $(TESTS),$(TESTS_$@))

arm: $(VENV)/.tools
	.ci/build-arm vector
	cd build/arm/vector && "$$PWD/python" -m pytest $(or $(TESTS),$(TESTS_arm))

# It is made from the sdist. On Linux, auditwheel gives the wheel the oldest manylinux tag that its symbols allow.
wheel: $(VENV)/.tools
	rm -rf $(NATIVE_WHEEL) build/wheel && mkdir -p build
	$(PIP) install build
	$(BIN)/python -m build --no-isolation --outdir build/wheel . >build/wheel.log 2>&1 || { cat build/wheel.log; exit 1; }
ifeq ($(shell uname),Linux)
	$(PIP) install auditwheel patchelf
	PATH="$(CURDIR)/$(BIN):$$PATH" auditwheel repair --wheel-dir dist build/wheel/*.whl
else
	mkdir -p dist && cp build/wheel/*.whl dist
endif

check-wheel: wheel
	.ci/check-wheel $(BIN)/python

wheel-windows: $(VENV)/.site
	$(PIP) install build wheel
	.ci/build-windows $(CURDIR)/$(BIN)/python

test-windows: wheel-windows
	.ci/test-windows $(CURDIR)/$(BIN)/python $(TESTS)

macos: $(VENV)/.site
	.ci/link-macos $(BIN)/python

# A venv of its own, so that no development tool slows the interpreter that we are compared with.
bench: wheel
	$(PYTHON) -m venv build/bench
	build/bench/bin/python -m pip --quiet install --upgrade pip
	build/bench/bin/python -m pip --quiet install "$$(ls $(NATIVE_WHEEL))[bench,serve,site]"
	build/bench/bin/python -m pip --quiet install --force-reinstall --no-deps $(NATIVE_WHEEL)
	build/bench/bin/python -m pip --quiet uninstall --yes setuptools
	build/bench/bin/python -m benchmarks $(ONLY)

clean:
	rm -rf $(VENV) build dist node_modules *.egg-info
	find query pipeline -name '*.so' -delete

# An old pip writes a `wq` script that imports `re`, which takes longer than a query does.
$(VENV)/.tools:
	$(PYTHON) -m venv $(VENV)
	$(PIP) install --upgrade pip "setuptools>=77" "Cython>=3.1"
	touch $@

# setuptools' import hook for editable installs would double a query's time. Plain paths add nothing.
$(VENV)/.installed: $(VENV)/.tools pyproject.toml
	PYTHONWARNINGS='ignore:Editable installation' $(PIP) install --no-build-isolation --editable .
	printf '%s\n' "$(CURDIR)/query" "$(CURDIR)/pipeline" > $$(ls $(SITE)/__editable__.wordquery-*.pth)
	touch $@ $(VENV)/.compiled

$(VENV)/.compiled: setup.py $(KERNELS) | $(VENV)/.installed
	@[ -f $@ -a -z "$$(find $^ -newer $@)" ] || $(BIN)/python setup.py --quiet build_ext --inplace
	touch $@

$(VENV)/.dev: $(VENV)/.serve

$(VENV)/.dev $(VENV)/.serve $(VENV)/.site: $(VENV)/.%: $(VENV)/.tools pyproject.toml | $(VENV)/.compiled
	$(BIN)/python -c '$(EXTRA)' $* | $(PIP) install --requirement /dev/stdin
	touch $@

$(NODE_TOOLS): package-lock.json
	npm ci --no-audit --no-fund --loglevel=error
