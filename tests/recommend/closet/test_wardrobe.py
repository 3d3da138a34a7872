import json

import pytest

from swatchery.errors import InputError, NotFoundError
from tests.garments import fill, made, worn


def test_a_funeral_gets_sober_clothes_and_reasons(closet):
    advice = fill(closet, "ann").suggest("funeral", 10)
    assert set(worn(advice)) == {("shirt", "slacks"), ("jumper", "slacks")}
    assert "black" in advice[0].reasons[1]
    assert advice.missing == ()


def test_with_nothing_suitable_it_says_what_is_missing(closet):
    advice = fill(closet, "ann", "shirt", "gymshorts", "jeans").suggest("funeral")
    assert worn(advice) == []
    assert advice.missing == ("dark trousers or a dark skirt to the knee",)


def test_each_occasion_gets_its_own_clothes(closet):
    wardrobe = fill(closet, "ann")
    assert worn(wardrobe.suggest("the gym")) == [("gymtop", "gymshorts"), ("tee", "gymshorts")]
    wedding = worn(wardrobe.suggest("wedding"))
    assert wedding[0] == ("gown",)
    assert ("bridal",) not in wedding
    first, second = worn(wardrobe.suggest("work", 2))
    assert not set(first) & set(second)


def test_the_cold_adds_a_coat_or_asks_for_one(closet):
    assert all(it[-1] == "coat" for it in worn(fill(closet, "ann").suggest("work", temperature=3)))
    assert all("coat" not in it for it in worn(closet.wardrobe("ann").suggest("work", temperature=20)))
    advice = fill(closet, "bo", "tee", "jeans", "gymshorts").pair("tee", cold=True)
    assert (worn(advice), advice.missing) == ([("tee", "jeans")], ("a coat or a warm jacket",))


def test_pairing_works_from_any_slot(closet):
    wardrobe = fill(closet, "ann")
    assert worn(wardrobe.pair("shirt", "conference"))[0] == ("shirt", "slacks")
    assert ("shirt", "gymshorts") not in worn(wardrobe.pair("shirt"))
    assert {it[1] for it in worn(wardrobe.pair("jeans"))} == {"jeans"}
    assert worn(wardrobe.pair("gown")) == [("gown", "coat")]
    assert {it[1:] for it in worn(wardrobe.pair("coat", "funeral"))} == {("slacks", "coat")}
    assert "may not suit a funeral" in wardrobe.pair(made("tee"), "funeral").notes[0]


def test_a_friend_lends_from_a_file_without_pictures(closet):
    shared = fill(closet, "bo", "slacks").share()
    assert json.loads(shared)["pictures"] == {}
    wardrobe = fill(closet, "ann", "shirt", "jeans")
    for content in (shared, shared.decode().encode("utf-16")):
        (outfit,) = wardrobe.pair("shirt", friend=content)
        assert [(it.id, it.source) for it in outfit.pieces] == [("shirt", "own"), ("slacks", "friend")]
    for damaged in (shared[:200], b"[]", shared.replace(b'"numbers":"', b'"numbers":"AAAA')):
        with pytest.raises(InputError, match="not a shared wardrobe"):
            wardrobe.pair("shirt", friend=damaged)


def test_an_outfit_turned_down_is_not_offered_again(closet):
    wardrobe = fill(closet, "ann")
    wardrobe.like(["slacks", "shirt"], "funeral", liked=False)
    assert worn(wardrobe.suggest("funeral")) == [("jumper", "slacks")]
    assert ("shirt", "slacks") in worn(wardrobe.suggest("conference", 10))
    with pytest.raises(InputError, match="not an outfit"):
        wardrobe.like(["shirt", "tee"])


def test_corrections_add_up_and_can_be_dropped(closet):
    wardrobe = fill(closet, "ann")
    wardrobe.edit("tee", category="kaftan", name="Holiday")
    piece = wardrobe.edit("tee", color="gray")
    assert (piece.name, piece.garment.slot, piece.garment.color) == ("Holiday", "full", "grey")
    assert wardrobe.edit("tee", slot="upper").garment.category == "t-shirt"
    assert wardrobe.edit("tee", reset=True).garment.color == "red"


def test_a_wardrobe_is_private_and_can_be_exported_and_deleted(closet):
    ann, bo = fill(closet, "ann"), fill(closet, "bo", "tee")
    for reach in (bo.piece, bo.picture, bo.remove, lambda id: bo.edit(id, color="red")):
        with pytest.raises(NotFoundError):
            reach("gown")
    with pytest.raises(NotFoundError):
        ann.remove("tee", "nothing")
    ann.like(["gown"], "wedding")
    exported = json.loads(ann.export())
    assert [len(exported[part]) for part in ("garments", "pictures", "likes")] == [10, 10, 1]
    assert ann.forget() == 10
    assert (ann.pieces(), ann.likes(), len(bo.pieces())) == ([], [], 1)
    files = closet.store.database.path.parent.glob("shop.db*")  # still open, as a server's would be
    assert not any(b"picture of gown" in file.read_bytes() for file in files)
