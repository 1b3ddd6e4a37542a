import signal

import pytest
from hypothesis import HealthCheck, settings

import wordquery
from support import ON_WINDOWS, REFERENCE, ROOT, needed
from wordquery import pipeline

COMMON = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=40, derandomize=True, **COMMON)
settings.register_profile("fuzz", max_examples=10_000, derandomize=False, **COMMON)
settings.register_profile("seeded", max_examples=500, derandomize=True, **COMMON)
settings.register_profile("thorough", max_examples=400, derandomize=False, **COMMON)
settings.register_profile("few", max_examples=8, derandomize=True, **COMMON)
settings.load_profile("quick")

# A shell starts a background job with Ctrl-C ignored, which the commands under test would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)

collect_ignore = [] if ON_WINDOWS else ["windows"]

REFERENCE_RECIPES = {
    "enable": {"files": "enable2k.txt"},
    "alpha": {"files": "dwyl-words_alpha.txt"},
    "2021": {"files": "wordle-2021-guesses.txt", "answers": "wordle-2021-answers.txt"},
    "2022": {"files": "wordle-2022-guesses.txt", "answers": "wordle-2022-answers.txt"},
    "2023": {"files": "wordle-2022-guesses.txt", "answers": "wordle-2023-answers.txt"},
    "2021-all": {"files": "wordle-2021-guesses.txt"},
    "2022-all": {"files": "wordle-2022-guesses.txt"},
}


@pytest.fixture(scope="session", autouse=True)
def home(tmp_path_factory):
    """Keep every test out of the real data folder, and away from the caller's settings."""
    folder = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        for name in ("WQ_DICT", "WQ_ARTIFACTS", "WQ_SIMD", "WQ_DEBUG", "NO_COLOR"):
            patch.delenv(name, raising=False)
        # Without bytecode, each command would compile the package again.
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        for name in ("HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"):
            patch.setenv(name, str(folder))
        if not ON_WINDOWS:  # where commands run from the wheel, with the system's code page
            patch.setenv("PYTHONUTF8", "1")
            patch.setenv("PYTHONPATH", f"{ROOT / 'query'}:{ROOT / 'pipeline'}")
        patch.chdir(tmp_path_factory.mktemp("cwd"))
        yield folder


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def english(home):
    """The bundled dictionary, in the data folder where commands find it too."""
    return wordquery.open()


@pytest.fixture(scope="session")
def lists():
    for recipe in REFERENCE_RECIPES.values():
        for file in recipe.values():
            needed(REFERENCE / file)
    return REFERENCE


@pytest.fixture(scope="session")
def reference(lists, tmp_path_factory):
    """Opens a dictionary of reference lists by name, building it on first use."""
    folder = tmp_path_factory.mktemp("reference")

    def open_reference(name):
        if not (folder / name).exists():
            recipe = {key: lists / file for key, file in REFERENCE_RECIPES[name].items()}
            pipeline.build(**recipe, name=name, artifacts=folder)
        return wordquery.open(name, folder)

    return open_reference


@pytest.fixture(params=["vector", "portable"])
def simd(request, monkeypatch):
    monkeypatch.setenv("WQ_SIMD", request.param)


def pytest_make_parametrize_id(val, argname):
    """Parallel workers must name the tests alike, and an archive's bytes hold the time."""
    return argname if isinstance(val, bytes) else None
