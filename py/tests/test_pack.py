"""Packing decks."""

import io

import pytest

import posname

PROBLEMS = b"(;GN[One]AB[cc]AW[dd];B[cd])\n(;AB[cc])\n"


def test_a_deck_reads_back_with_its_titles():
    deck = posname.pack(io.BytesIO(PROBLEMS), title="GN", errors="none")
    assert (deck.count, deck.is_full, [error.line for error in deck.left_out]) == (1, False, [2])
    [item] = posname.read(io.BytesIO(deck.data))
    assert (item.address, item.tags) == (posname.name("(;AB[cc]AW[dd])"), {"Title": "One"})
    assert f"cards[{len(deck.data)}]" in deck.c_array("cards")
    with pytest.raises(posname.MalformedError):
        deck.c_array("x[]; int y")


def test_a_bad_item_raises():
    with pytest.raises(posname.Error, match="no solution"):
        posname.pack(io.BytesIO(PROBLEMS))


def test_as_many_as_fit_are_taken():
    deck = posname.pack(io.BytesIO(b"1. e4 e5 *\n" * 900), lead_in=True, fit=1200)
    assert deck.is_full
    assert deck.count > 0
    assert len(deck.data) <= 1200
    assert next(posname.read(io.BytesIO(deck.data))).tags == {"LeadIn": "1"}
