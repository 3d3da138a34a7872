import pytest

from swatchery.errors import FeedError
from swatchery.images.save import save_image
from swatchery.recommend.creators.roster import import_roster
from tests.people import HEAD, film, stranger, tilted

TABLE = """Our creators
Creator;Consent;Photos;Traits;Tutorial;Link;SKUs;Look
Créatrice;signed;one.jpg|gone.jpg;Hooded, blue;Smoky;https://example.com/1;BLUE|SEA;one.jpg
créatrice;;"one.avi, one.jpg";;Halo;https://example.com/2;;
Créatrice;;;;Broken;ftp://example.com/3;;
Unasked;;two.jpg;;;;;
Changed;yes;two.jpg;;;;;
Changed;no;;;;;;
Outside;yes;../two.jpg;;;;;
Linked;yes;https://example.com/two.jpg;;;;;
;yes;two.jpg;;;;;
"""


def test_imports_what_it_can_and_says_why_not_the_rest(library, tmp_path):
    folder = tmp_path / "roster"
    folder.mkdir()
    for path, photo in (
        (folder / "one.jpg", HEAD),
        (folder / "two.jpg", stranger()),
        (tmp_path / "two.jpg", HEAD),
    ):
        save_image(photo, path)
    film(folder / "one.avi", [tilted(HEAD, 6)])
    (folder / "creators.csv").write_text(TABLE, "utf-8-sig")

    report = import_roster(library, folder / "creators.csv")
    assert (report.creators, report.tutorials) == (1, 2)
    causes = {(3, 4, 5): "gone.jpg", (5,): "https://", (6,): "consent", (7, 8): "consent", (9,): "outside"}
    causes |= {(10,): "is a link", (11,): "no name"}
    assert {fault.rows: causes[fault.rows] in fault.reason for fault in report.faults} == dict.fromkeys(
        causes, True
    )
    (record,) = library.records()
    assert (record.creator.name, record.photos, record.labels) == ("Créatrice", 2, ("hooded", "blue_grey"))
    assert [(each.skus, bool(each.look)) for each in record.creator.tutorials] == [
        (("BLUE", "SEA"), True),
        ((), False),
    ]

    assert import_roster(library, folder / "creators.csv") == report
    assert list(library.records()) == [record]


def test_a_table_needs_a_consent_column(library, tmp_path):
    (tmp_path / "creators.csv").write_text("name,photos\nA,a.jpg\n")
    with pytest.raises(FeedError, match="consent"):
        import_roster(library, tmp_path / "creators.csv")
