from swatchery.feeds import SkippedRows, read_feed


def test_derived_skus_never_change_between_releases(read):
    assert (
        read("brand,title,shade\nO'Hara,Cheek Powder,Peach\n")[0].sku
        == "o-hara-cheek-powder-peach-8904f61f74"
    )


def test_hex_counts_only_when_it_breaks_a_tie(read):
    before = read("brand,title,shade,hex\nO'Hara,Tint,Ruby,#111111\nA,Tint,,#222222\nA,Tint,,#333333\n")
    after = read("brand,title,shade,hex\nO’HARA,Tint,ruby,#999999\nA,Tint,,222222\nA,Tint,,#444444\n")
    assert [old.sku == new.sku for old, new in zip(before, after, strict=True)] == [True, True, False]


def test_repeated_skus_lose_nothing(save):
    ruby, plum, repeat, balm = read_feed(
        save(
            "sku,title,shade,image\nA,Tint,Ruby,r.jpg\nA,Tint,Plum,p.jpg\nA,Tint,Ruby,r.jpg\n"
            "B,Balm,,1.jpg\nB,Balm,,2.jpg\n"
        )
    )
    assert ruby.sku != plum.sku
    assert ruby.stated_sku == plum.stated_sku == "A"
    assert "share the SKU 'A'" in plum.notes[0]
    assert repeat == SkippedRows((4,), "Repeats row 2.", is_fault=False)
    assert (balm.sku, balm.rows, balm.images) == ("B", (5, 6), ("1.jpg", "2.jpg"))
