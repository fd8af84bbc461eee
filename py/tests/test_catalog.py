import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

import posname
from posname import Catalog
from posname.chess import Game, Position

MARSHALL = "Marshall Club Blitz Competition, 1997"


def pgn(*games, event="Marshall Club Blitz Competition"):
    return "".join(f'[Event "{event}"]\n[Date "1997.05.01"]\n\n{game} *\n\n' for game in games)


@pytest.fixture
def catalog(tmp_path):
    (path := tmp_path / "club.pgn").write_text(pgn("1. a4", "1. b4", "1. c4 c5"))
    with Catalog(tmp_path / "names.sqlite", user="joe") as catalog:
        catalog.import_files(path)
        yield catalog


@pytest.mark.parametrize(
    "address",
    [
        "go/461GA-YZMMI",
        "go/461GA-YZMMI.b.kill",
        "chess/8/13",
        "chess/rnbqkbnrpp2pppp10ppP19PPPP1PPPRNBQKBNRcdCDv",
        "burr/50501135442002201133442622226060",
        "burr/256-551-928-960-992-992.8",
    ],
)
def test_any_address_stands_alone_and_can_be_named(catalog, address):
    catalog.alias("Favourite", address)
    assert catalog[address].address == catalog["favourite"].address == address


def test_global_names_in_any_language_case_or_normal_form(catalog):
    evergreen = catalog["The Evergreen"]
    assert catalog["Die Immergrüne Partie"] == catalog["die  immergru\u0308ne PARTIE"] == evergreen
    catalog.alias("Die Immergrüne", evergreen, lang="de-AT")
    best = [catalog.names(evergreen, lang=lang)[0].text for lang in ("de-AT", "de-CH", "sv")]
    assert best == ["Die Immergrüne", "Die Immergrüne Partie", "The Evergreen"]


def test_groups(catalog, tmp_path):
    assert catalog.resolve(MARSHALL) == [Game("a4"), Game("b4"), Game("c4 c5")]
    catalog.remove(f"{MARSHALL}/2")
    assert catalog[f"{MARSHALL}/3"] == Game("c4 c5")
    assert [name.text for name in catalog.list(MARSHALL)] == [f"{MARSHALL}/1", f"{MARSHALL}/3"]
    with pytest.raises(posname.MalformedError, match="2 items"):
        catalog[MARSHALL]
    (path := tmp_path / "hastings.pgn").write_text(pgn("1. h4"))
    catalog.import_files([path], group="Hastings 1895/96")
    assert catalog["Hastings 1895%2F96/1"] == Game("h4")


def test_marks_and_nicknames():
    catalog = Catalog(":memory:", user="joe")
    special = {1: "d4", 1456: "c4", 1546: "e4 e5"}
    marks = [catalog.mark(special.get(number, "a3")) for number in range(1, 1547)]
    assert marks[-1] == "joe/1546"
    assert catalog.nick("myBestGame", "g4") == "joe/myBestGame"
    expected = {"1546": "e4 e5", "1456": "c4", "first": "d4", "last": "e4 e5", "myBestGame": "g4"}
    for name, moves in expected.items():
        assert catalog[name] == catalog[f"joe/{name}"] == Game(moves)
    assert catalog["joe/last/Nf3"] == Game("e4 e5 Nf3")


def test_a_nickname_hides_a_global_name_from_its_owner_only(catalog):
    catalog.alias("Best", "e4")
    catalog.nick("best", "d4")
    assert (catalog["best"], catalog["/best"]) == (Game("d4"), Game("e4"))
    assert Catalog(catalog.path, user="ann")["best"] == Game("e4")


@pytest.mark.parametrize("name", ["e4", "131W", "12", "go", "last", "shogi", "..", "_x"])
def test_names_that_are_kept_back(catalog, name):
    with pytest.raises(posname.Error):
        catalog.alias(name, "d4")


def test_a_taken_name_is_replaced_only_on_request(catalog):
    catalog.alias("Opening", "e4")
    with pytest.raises(posname.NameTakenError):
        catalog.alias("opening", "d4")
    catalog.alias("opening", "d4", replace=True)
    assert catalog["Opening"] == Game("d4")


def test_an_unknown_name_suggests_near_ones(catalog):
    assert "The Evergren" not in catalog
    assert "The Evergreen" in catalog
    with pytest.raises(KeyError, match="The Evergreen") as caught:
        catalog["The Evergren"]
    assert isinstance(caught.value, posname.UnknownNameError)


def test_a_name_keeps_the_address_that_the_value_has(catalog):
    board = posname.go.Board("131W", any_colour=True)
    assert catalog[catalog.mark(board)].address == board.address == "go/131P"


def test_imports_are_whole_and_add_nothing_twice(catalog, tmp_path):
    assert catalog.import_files(tmp_path / "club.pgn").added == 0
    (path := tmp_path / "bad.pgn").write_text(pgn("1. g4", "1. e5", event="Other"))
    with pytest.raises(posname.IllegalMoveError):
        catalog.import_files(path)
    assert catalog.find("g4") == []
    imported = catalog.import_files(path, errors="none")
    assert (imported.added, [error.line for error in imported.errors]) == (1, [9])
    catalog.remove(Game("g4"))
    assert catalog.find("g4") == []


def test_find_by_position_or_by_placement(catalog):
    position = Position("c4")
    (found,) = catalog.find(position)
    assert (found.name, found.ply, found.tags["Date"]) == (f"{MARSHALL}/3", 1, "1997.05.01")
    assert catalog.find(position.placement) == [found]


def test_reachability(catalog):
    assert catalog.check(Position("c4 c5")).witness == Game("c4 c5")
    assert catalog.check(Position("h3 h6"), effort=0).status == "unknown"
    assert catalog.check(Position("h3 h6")).witness == Game("h3 h6")
    assert "pawn" in catalog.check("4k3/8/8/8/8/P7/PP6/4K3 w - -").reason
    strict = Catalog(catalog.path, known_only=True)
    assert strict[Position("c4").address] == Position("c4")
    with pytest.raises(posname.UnknownNameError):
        strict[Position("h3").address]


def test_export_then_restore_gives_the_same_catalogue(catalog, tmp_path):
    catalog.nick("mine", catalog.mark("131W"))
    catalog.export(first := tmp_path / "first.jsonl")
    twin = Catalog(":memory:", user="joe")
    twin.restore(first)
    twin.export(second := tmp_path / "second.jsonl")
    assert second.read_text() == first.read_text()
    assert twin["mine"].address == "go/131W"
    with pytest.raises(posname.NameTakenError):
        twin.restore(first)
    with pytest.raises(posname.CatalogError, match="itself"):
        catalog.export(catalog.path)


def test_threads_and_pickled_copies_share_the_file(catalog):
    copies = [catalog, pickle.loads(pickle.dumps(catalog))] * 10
    with ThreadPoolExecutor(4) as pool:
        marks = set(pool.map(lambda copy: copy.mark("e4"), copies))
    assert marks == {f"joe/{number}" for number in range(1, 21)}


def test_files_are_left_alone(catalog, tmp_path):
    assert "The Immortal" in (default := Catalog())
    assert default.path == tmp_path / "default.sqlite"
    assert not default.path.exists()
    with pytest.raises(posname.CatalogError):
        Catalog(tmp_path / "club.pgn")
    with pytest.raises(posname.CatalogError):
        Catalog(catalog.path, read_only=True).mark("e4")
    catalog.close()
    with pytest.raises(posname.CatalogError, match="closed"):
        catalog.mark("e4")


def test_variations_are_found_and_go_is_named_in_either_colour(catalog, tmp_path):
    (path := tmp_path / "study.pgn").write_text(pgn("1. h4 e5 (1... c5)", event="Study"))
    catalog.import_files(path)
    (found,) = catalog.find("1. h4 c5")
    assert (found.name, found.ply, found.line) == ("Study, 1997/1", 2, 1)
    catalog.alias("Contact", "(;AB[cc][cd]AW[dc])")
    swapped = "(;AW[cc][cd]AB[dc])"
    assert [name.text for name in catalog.names(swapped)] == ["Contact"]
    assert [found.name for found in catalog.find(swapped)] == ["Contact"]
